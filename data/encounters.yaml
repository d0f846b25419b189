# Groups that are more than their members. Each floor draws one that is new to it first.
encounters:
  - name: Bug Report
    last_floor: 1
    members:
      - {what: Bug, count: 2}
      - {what: Nitpick, post: back}

  - name: Feature Request
    last_floor: 1
    members:
      - {what: Scope Creep}
      - {what: Nitpick, post: across}

  - name: Night Watch
    last_floor: 2
    members:
      - {what: Zombie}
      - {what: Watchdog, post: back}

  - name: Slow Leak
    last_floor: 2
    members:
      - {what: Memory Leak}
      - {what: Flaky Test, post: back}

  - name: Backlog
    last_floor: 1
    members:
      - {what: Issue Tracker, post: across}
      - {what: Code Rot}

  - name: Shakedown
    last_floor: 2
    members:
      - {what: Code Rot}
      - {what: Cryptominer, post: cover}

  - name: Lock Order
    first_floor: 2
    last_floor: 3
    members:
      - {what: Deadlock, count: 2}
      - {what: Nitpick, post: across}

  - name: Crash Site
    first_floor: 2
    last_floor: 3
    members:
      - {what: Segfault}
      - {what: Logic Bomb, post: back}

  - name: Review Queue
    first_floor: 2
    last_floor: 3
    members:
      - {what: Code Reviewer}
      - {what: Web Crawler, post: back}

  - name: Reopened
    first_floor: 2
    last_floor: 3
    members:
      - {what: Regression}
      - {what: Heisenbug, post: cover}

  - name: Process Table
    first_floor: 2
    last_floor: 3
    members:
      - {what: Fork Bomb}
      - {what: Logic Bomb}

  - name: Mailing List
    first_floor: 3
    last_floor: 4
    members:
      - {what: Troll}
      - {what: Maintainer, post: back}

  - name: Flame War
    first_floor: 3
    last_floor: 4
    members:
      - {what: Flame Warrior, post: across}
      - {what: Code Reviewer}

  - name: Dangling
    first_floor: 3
    last_floor: 4
    members:
      - {what: Off-by-One}
      - {what: Null Pointer, post: back}

  - name: Spear Phishing
    first_floor: 3
    last_floor: 4
    members:
      - {what: Phisher, post: across}
      - {what: Bit Rot}

  - name: Data Race
    first_floor: 3
    last_floor: 5
    members:
      - {what: Race Condition}
      - {what: Deadlock, count: 2, post: back}

  - name: Sprint Planning
    first_floor: 4
    members:
      - {what: Tech Debt}
      - {what: Scrum Master, post: back}

  - name: API Gateway
    first_floor: 4
    members:
      - {what: Rate Limiter, post: across}
      - {what: Bit Rot}
      - {what: Logic Bomb}

  - name: Supply Chain
    first_floor: 4
    members:
      - {what: Ghost Dependency}
      - {what: Maintainer, post: back}
      - {what: Nitpick, post: across}

  - name: Denial of Service
    first_floor: 4
    members:
      - {what: Botnet, post: across}
      - {what: Off-by-One}

  - name: Swap Storm
    first_floor: 5
    members:
      - {what: Memory Hog}
      - {what: Maintainer, post: back}

  - name: Disclosure
    first_floor: 5
    members:
      - {what: Zero-Day, post: cover}
      - {what: Regression}
      - {what: Zero-Day, post: across}

  # Each theme's own.
  - name: Ambush
    themes: [Working Tree, Production]
    weight: 30
    members:
      - {what: Untracked File, count: 2, post: cover}
      - {what: Nitpick}

  - name: Short Circuit
    themes: [Staging Area]
    weight: 30
    members:
      - {what: Live Wire, post: across}
      - {what: Memory Leak}
      - {what: Live Wire, post: back}

  - name: Build Matrix
    themes: [Pipeline]
    weight: 30
    members:
      - {what: Runner, post: across}
      - {what: Scope Creep}
      - {what: Runner, post: back}

  - name: Tangle
    first_floor: 2
    themes: [Legacy Code]
    weight: 30
    members:
      - {what: Spaghetti, post: across}
      - {what: Zombie, count: 2}

  - name: Escalation
    first_floor: 2
    themes: [Production]
    weight: 30
    members:
      - {what: Pager, count: 2}
      - {what: Logic Bomb, post: back}

  - name: Deep Freeze
    themes: [Cold Storage]
    weight: 30
    members:
      - {what: Tarball, count: 2}
      - {what: Nitpick, post: back}
