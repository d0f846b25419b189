# In quest a monster gains a level for each floor below its first (see `veterancy`), so these are
# its numbers where it is first met. Its experience_value is also what it costs a floor's budget.
monsters:
  # Arcade's four. Arcade reads `strength` and ignores dice, packs and scripts.
  - name: Bug
    description: Never just the one.
    token: b
    color: red
    hp: 1
    strength: 1
    experience_value: 5
    pack: 1d2+1
    rulesets: [arcade, quest]
    epitaph: It could not be reproduced, and nor can you.

  - name: Scope Creep
    description: It only needs one more small thing.
    token: s
    color: yellow
    hp: 3
    strength: 2
    experience_value: 10
    rulesets: [arcade, quest]
    epitaph: While it was in there, it finished you too.
    scripts:
      - {on: turn, if: sees_foe, every: 2, limit: 5, effects: [{do: grow, amount: 2}]}

  - name: Zombie
    description: A process whose parent never waited.
    token: z
    color: green
    hp: 3
    strength: 2
    speed: 0.5
    movement: straight
    experience_value: 15
    damage: 2d4
    defense: 2
    immune: [poison]
    vulnerable: [fire]
    rulesets: [arcade, quest]
    epitaph: You have been reaped.

  - name: Hermit Crab
    description: Lives in a shell that it did not write, and only moves sideways.
    token: H
    color: red
    hp: 2
    strength: 2
    movement: horizontal
    experience_value: 20
    unique: true
    armor: 7
    defense: 3
    carries: [Treasure]
    rulesets: [arcade]
    epitaph: You could have stepped up. Or down.

  # The repo's markers. They have no weight: only a real line of code brings one. They gain two
  # levels a floor.
  - name: TODO
    description: The longer it is left, the worse it gets.
    token: T
    color: yellow
    hp: 9
    damage: 1d6
    attack: 2
    experience_value: 10
    weight: 0
    rulesets: [quest]
    epitaph: You were going to get round to it.
    scripts:
      - on: turn
        if: sees_foe
        every: 4
        limit: 3
        effects: [{do: grow, amount: 2}, {do: empower, amount: 1}]

  - name: FIXME
    description: Touch it, and there are two things to fix.
    token: F
    color: orange
    hp: 12
    damage: 1d4+1
    attack: 2
    experience_value: 11
    weight: 0
    rulesets: [quest]
    epitaph: It fixed you.
    scripts: [{on: struck, limit: 1, effects: [{do: split, to: self}]}]

  - name: HACK
    description: It goes straight through the layers.
    token: K
    color: magenta
    hp: 11
    damage: 1d6+1
    attack: 2
    experience_value: 10
    traits: [tunneling, smart]
    weight: 0
    rulesets: [quest]
    epitaph: It was only temporary.

  # From floor 1.
  - name: Flaky Test
    description: Quick, and never the same twice.
    token: t
    color: lime
    hp: 5
    damage: 1d3
    armor: 2
    speed: 1.5
    experience_value: 8
    traits: [erratic, flying]
    last_floor: 3
    rulesets: [quest]
    epitaph: Try running it again.

  - name: Nitpick
    description: Comments from a safe distance.
    token: n
    color: cyan
    hp: 4
    damage: 1d3
    attack: 1
    attack_range: 4
    experience_value: 10
    traits: [skirmisher]
    last_floor: 3
    rulesets: [quest]
    epitaph: "Nit: you are dead."

  - name: Memory Leak
    description: It takes a little each time, and keeps it.
    token: m
    color: blue
    hp: 10
    damage: 1d4
    attack: 2
    speed: 0.8
    experience_value: 10
    last_floor: 4
    rulesets: [quest]
    epitaph: Out of memory. Killed.
    scripts: [{on: hit, effects: [{do: drain, amount: 3}, {do: grow, to: self, amount: 1}]}]

  - name: Code Rot
    description: Best finished off from a distance.
    token: r
    color: green
    hp: 8
    damage: 1d3
    speed: 0.7
    experience_value: 9
    abilities: [Poison]
    ability_chance: 30
    immune: [poison]
    vulnerable: [fire]
    last_floor: 3
    rulesets: [quest]
    epitaph: Nobody had touched it in years, for a reason.
    scripts: [{on: death, effects: [{do: place, to: near, what: Code Smell, turns: 3}]}]

  - name: Cryptominer
    description: It takes your gold and runs. Catch it, and the gold is yours again.
    token: c
    color: gold
    hp: 7
    damage: 1d2
    attack: 4
    experience_value: 9
    traits: [smart]
    weight: 6
    last_floor: 4
    rulesets: [quest]
    carries: [Gold]
    epitaph: Proof of work.
    scripts:
      - on: hit
        if: player
        effects: [{do: steal, amount: 2d8}, {do: status, to: self, status: Fear, turns: 12}]

  - name: Watchdog
    description: It barks first.
    token: w
    color: brown
    hp: 9
    damage: 1d4
    attack: 2
    experience_value: 12
    traits: [vigilant]
    weight: 7
    last_floor: 3
    rulesets: [quest]
    epitaph: You failed to check in.
    scripts: [{on: wake, limit: 1, says: "{self} barks for help!", effects: [{do: alarm, amount: 12}]}]

  - name: Issue Tracker
    description: It files Bugs until it is shut down.
    token: I
    color: red
    hp: 10
    strength: 0
    attack_range: 0
    movement: stationary
    experience_value: 22
    immune: [poison]
    traits: [vigilant]
    weight: 5
    last_floor: 3
    brood: 3
    carries: [Any Supply]
    rulesets: [quest]
    scripts: [{on: turn, if: sees_foe, every: 3, limit: 4, effects: [{do: summon, what: Bug}]}]

  # From floor 2.
  - name: Fork Bomb
    description: Every blow that does not kill it makes another. Spells do not.
    token: f
    color: orange
    hp: 36
    damage: 1d6+3
    attack: 7
    experience_value: 24
    first_floor: 2
    rulesets: [quest]
    epitaph: Resource temporarily unavailable.
    scripts: [{on: struck, limit: 1, effects: [{do: split, to: self}]}]

  - name: Heisenbug
    description: It holds still while you watch. Look away, and it closes in.
    token: h
    color: purple
    hp: 22
    damage: 2d4+3
    attack: 7
    experience_value: 20
    traits: [shy, telepathic, smart, vigilant]
    first_floor: 2
    weight: 7
    rulesets: [quest]
    epitaph: It never happened with the debugger attached.
    scripts: [{on: struck, chance: 50, effects: [{do: teleport, to: self}]}]

  - name: Regression
    description: You have fixed this one before, and it will get up once more.
    token: R
    color: gray
    hp: 25
    damage: 1d8+3
    attack: 7
    experience_value: 22
    first_floor: 2
    rulesets: [quest]
    epitaph: There was no test for it.
    scripts:
      - {on: death, limit: 1, says: "{self} is back!", effects: [{do: revive, amount: 100, of: max_hp}]}

  - name: Deadlock
    description: One of a pair. Kill either, and the other has nothing to hold you with.
    token: D
    color: teal
    hp: 25
    damage: 1d6+3
    attack: 7
    experience_value: 16
    traits: [smart]
    pack: 2
    first_floor: 2
    weight: 7
    rulesets: [quest]
    epitaph: Still waiting.
    scripts: [{on: hit, if: twinned, effects: [{do: status, status: Held}, {do: damage, amount: 1}]}]

  - name: Segfault
    description: Slow, and it tells you before it dumps. Step back.
    token: S
    color: red
    hp: 45
    damage: 1d8+3
    attack: 7
    speed: 0.8
    experience_value: 26
    first_floor: 2
    carries: [Core Dump]
    rulesets: [quest]
    epitaph: Core dumped.

  - name: Web Crawler
    description: It webs the floor, then takes its time. Webs burn.
    token: W
    color: gray
    hp: 26
    damage: 1d6+3
    attack: 7
    attack_range: 2
    experience_value: 20
    abilities: [Poison]
    ability_chance: 30
    traits: [smart]
    first_floor: 2
    weight: 7
    carries: [Spin Web]
    rulesets: [quest]
    epitaph: You have been indexed.

  - name: Logic Bomb
    description: It goes off when it dies, and does not care who is near.
    token: o
    color: orange
    hp: 5
    damage: 1d6+2
    attack: 6
    experience_value: 14
    first_floor: 2
    weight: 7
    rulesets: [quest]
    epitaph: The condition was met.
    scripts:
      - on: death
        says: "{self} goes off!"
        effects:
          - {do: damage, to: near, amount: 2d4, element: fire}
          - {do: ignite, to: near, what: Fire}

  - name: Code Reviewer
    description: Every change you make comes back with comments.
    token: v
    color: cyan
    hp: 39
    damage: 1d6+3
    attack: 7
    speed: 0.7
    experience_value: 18
    first_floor: 2
    weight: 7
    carries: [Spikes]
    rulesets: [quest]
    epitaph: Changes requested.

  # From floor 3.
  - name: Null Pointer
    description: It points, and a turn later everything in that line is gone.
    token: p
    color: white
    hp: 33
    damage: 1d8+4
    attack: 8
    experience_value: 30
    traits: [skirmisher]
    first_floor: 3
    carries: [Dereference]
    rulesets: [quest]
    epitaph: The billion-dollar mistake claims another.

  - name: Flame Warrior
    description: It sets the room alight, and is quite comfortable in it.
    token: Y
    color: orange
    hp: 39
    damage: 2d6+3
    element: fire
    attack: 8
    experience_value: 34
    immune: [fire]
    vulnerable: [cold]
    first_floor: 3
    carries: [Flame]
    rulesets: [quest]
    epitaph: Tabs. It was about tabs.

  - name: Race Condition
    description: It gets there first, and again before you have answered.
    token: x
    color: pink
    hp: 26
    damage: 1d6+1
    attack: 8
    armor: 3
    speed: 2.0
    experience_value: 32
    first_floor: 3
    rulesets: [quest]
    epitaph: died. You

  - name: Troll
    description: It heals as fast as you feed it. Finish it in one go.
    token: L
    color: green
    hp: 56
    damage: 2d6+4
    attack: 8
    experience_value: 40
    vulnerable: [fire]
    traits: [cowardly]
    first_floor: 3
    weight: 8
    carries: [Self-Healing]
    rulesets: [quest]
    epitaph: You replied.

  - name: Maintainer
    description: Keeps the others going, unpaid. Get to it first.
    token: u
    color: pink
    hp: 33
    damage: 1d6+3
    attack: 8
    experience_value: 22
    traits: [smart, skirmisher]
    pack: 2
    first_floor: 3
    weight: 5
    carries: [Patch]
    rulesets: [quest]
    epitaph: Closed as won't fix.

  - name: Phisher
    description: It never moves. It makes you come to it.
    token: P
    color: teal
    hp: 54
    damage: 3d4+2
    attack: 9
    movement: stationary
    experience_value: 28
    traits: [vigilant]
    first_floor: 3
    weight: 6
    carries: [Phish, Any Supply]
    rulesets: [quest]
    epitaph: It looked just like the real login page.

  - name: Off-by-One
    description: It moves on the diagonals, and its blows leave you a cell out.
    token: "1"
    color: yellow
    hp: 45
    damage: 2d4+4
    attack: 9
    movement: diagonal
    experience_value: 24
    first_floor: 3
    weight: 7
    rulesets: [quest]
    epitaph: You had one more hit point, by your count.
    scripts: [{on: hit, effects: [{do: push, amount: 1}]}]

  - name: Bit Rot
    description: It eats armour, for whoever comes next.
    token: B
    color: brown
    hp: 48
    damage: 1d8+3
    attack: 10
    experience_value: 24
    abilities: [Corrosion]
    ability_chance: 70
    traits: [tunneling]
    first_floor: 3
    weight: 7
    rulesets: [quest]
    epitaph: It still built last year.

  # From floor 4.
  - name: Ghost Dependency
    description: Not in the manifest. You see it only when it is next to you.
    token: g
    color: sky
    hp: 44
    damage: 3d4+2
    element: cold
    attack: 10
    experience_value: 38
    traits: [invisible, flying, smart]
    immune: [poison, cold]
    first_floor: 4
    weight: 8
    rulesets: [quest]
    epitaph: You never even imported it.

  - name: Scrum Master
    description: Harmless alone. It makes everyone else go harder, and you go elsewhere.
    token: A
    color: magenta
    hp: 47
    damage: 1d8+2
    attack: 9
    experience_value: 34
    traits: [smart, cowardly]
    first_floor: 4
    weight: 7
    carries: [Pep Talk, Context Switch]
    rulesets: [quest]
    epitaph: It will come up in the retro.
    scripts: [{on: wake, limit: 1, says: "{self} calls a stand-up!", effects: [{do: alarm, amount: 10}]}]

  - name: Tech Debt
    description: Slow and enormous, and each blow that lands compounds. You can walk away.
    token: O
    color: brown
    hp: 83
    damage: 3d4
    attack: 9
    defense: 1
    speed: 0.6
    experience_value: 55
    traits: [telepathic, smart]
    first_floor: 4
    weight: 6
    rulesets: [quest]
    epitaph: Paid in full.
    scripts: [{on: hit, effects: [{do: empower, to: self, amount: 2}]}]

  - name: Rate Limiter
    description: A turret. Its shots slow you down for everything else.
    token: Q
    color: blue
    hp: 39
    damage: 2d4+1
    element: shock
    attack: 9
    attack_range: 6
    movement: stationary
    experience_value: 32
    abilities: [Slow]
    ability_chance: 35
    immune: [poison, shock]
    first_floor: 4
    weight: 7
    rulesets: [quest]
    epitaph: Retry after never.

  - name: Botnet
    description: It keeps Race Conditions coming until it is taken down.
    token: N
    color: purple
    hp: 57
    strength: 0
    attack_range: 0
    movement: stationary
    experience_value: 55
    immune: [poison]
    vulnerable: [shock]
    traits: [vigilant]
    brood: 2
    first_floor: 4
    weight: 4
    carries: [Treasure]
    rulesets: [quest]
    scripts: [{on: turn, if: sees_foe, every: 6, limit: 2, effects: [{do: summon, what: Race Condition}]}]

  # With `--merge`, by the repo's real conflict.
  - name: Ours
    description: Your side of the conflict. It will not be overwritten.
    token: "{"
    color: red
    hp: 8
    damage: 1d4
    attack: 1
    defense: 1
    experience_value: 15
    weight: 0
    rulesets: [quest]
    epitaph: You were sure that it was yours.
    scripts: [{on: death, effects: [{do: status, to: allies, radius: 5, status: Flow, turns: 4}]}]

  - name: Theirs
    like: Ours
    description: Their side of the conflict. It comes in from a distance.
    token: "}"
    color: orange
    damage: 1d2
    defense: 0
    attack_range: 4
    epitaph: Incoming change accepted.

  # From floor 5.
  - name: Memory Hog
    description: It sweeps all who stand next to it, your pet included.
    token: V
    color: pink
    hp: 60
    damage: 2d6+1
    attack: 10
    speed: 0.8
    experience_value: 48
    traits: [sweep]
    first_floor: 5
    rulesets: [quest]
    epitaph: Out of memory.

  - name: Zero-Day
    description: It waits in the comments, and fires down the line.
    token: Z
    color: cyan
    hp: 31
    damage: 2d4
    attack: 10
    experience_value: 36
    traits: [lurking, skirmisher, smart]
    first_floor: 5
    carries: [Dereference]
    rulesets: [quest]
    epitaph: There was no patch.

  # What comes when a floor's build times out.
  - name: Linter
    description: It knows where you are, and has a list. There is nothing to be gained from it.
    token: l
    color: yellow
    hp: 7
    damage: 1d4+1
    attack: 3
    speed: 1.0
    experience_value: 0
    traits: [smart, telepathic]
    weight: 0
    rulesets: [quest]
    epitaph: Line too long.
