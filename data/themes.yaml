# A theme is a palette, a bias, monsters of its own, and one rule, which is a status of the player's.
themes:
  - name: Working Tree
    description: Overgrown. The grass grows back, and things wait in it.
    color: green
    walls: green
    rule: Overgrowth
    doors: -30
    terrain: [{what: grass, share: 16}, {what: water, share: 4}]

  - name: Staging Area
    description: Flooded, and the water is rising. Mind where you stand when sparks fly.
    color: blue
    walls: blue
    rule: Rising Water
    aspect: 300
    terrain: [{what: water, share: 16}, {what: grass, share: 3}]

  - name: Pipeline
    description: Currents and turrets. Ride a current, and you are twice as quick.
    color: cyan
    walls: teal
    rule: Continuous
    aspect: 380
    loops: 2
    doors: -50
    terrain: [{what: current, share: 9, wild: 7}, {what: grass, share: 4}, {what: water, share: 3}]
    scatter: [{what: Runner}]

  - name: Legacy Code
    description: Dark and crumbling. You see only what is near, and the chasms widen.
    color: purple
    walls: purple
    rule: Crumbling
    dark: true
    first_floor: 2
    aspect: 160
    loops: -1
    doors: 50
    terrain: [{what: chasm, share: 7, wild: 14}, {what: water, share: 4}, {what: grass, share: 5}]

  - name: Production
    description: On fire, as usual. The grass catches by itself; the water is your friend.
    color: orange
    walls: red
    rule: Incident
    first_floor: 2
    loops: 1
    terrain: [{what: grass, share: 13}, {what: water, share: 5}]

  - name: Cold Storage
    description: Frozen over. Whatever is pushed slides across the ice, and water does not stay wet.
    color: sky
    walls: sky
    rule: Archived
    aspect: 200
    terrain:
      - {what: ice, share: 15, wild: 4}
      - {what: water, share: 2}
      - {what: grass, share: 3}
      - {what: pillar, share: 2, wild: 50}

statuses:
  - name: Overgrowth
    color: green
    scripts: [{on: turn, every: 3, effects: [{do: spread, what: grass, amount: 1}]}]

  - name: Rising Water
    color: blue
    scripts: [{on: turn, every: 3, effects: [{do: spread, what: water, amount: 1}]}]

  - name: Continuous
    color: cyan
    scripts: [{on: turn, if: carried, effects: [{do: status, status: Haste, turns: 3}]}]

  - name: Crumbling
    color: purple
    scripts: [{on: turn, every: 5, effects: [{do: spread, what: chasm, amount: 1}]}]

  - name: Incident
    color: orange
    scripts:
      - {on: turn, every: 14, says: Something catches fire., effects: [{do: outbreak, what: Fire}]}

  - name: Archived
    color: sky
    scripts:
      - on: turn
        if: {is: stands_on, what: water}
        says: The water freezes around you.
        effects: [{do: place, what: ice}]

monsters:
  - name: Untracked File
    description: Nobody knows that it is there, until it is.
    token: U
    color: pink
    hp: 9
    damage: 1d4+1
    attack: 3
    experience_value: 12
    traits: [lurking]
    vulnerable: [fire]
    weight: 25
    themes: [Working Tree, Production]
    rulesets: [quest]
    epitaph: It was not even in .gitignore.

  - name: Live Wire
    description: Its touch runs through the water, to friend and foe alike.
    token: e
    color: yellow
    hp: 6
    damage: 1d3
    element: shock
    attack: 2
    attack_range: 3
    experience_value: 12
    immune: [shock]
    weight: 25
    themes: [Staging Area]
    rulesets: [quest]
    epitaph: You were staged, and then you were committed.

  - name: Runner
    description: A turret. It cannot shoot past a pillar, or at what it cannot see.
    token: J
    color: cyan
    hp: 6
    damage: 1d3
    attack: 1
    attack_range: 6
    movement: stationary
    speed: 0.5
    experience_value: 10
    immune: [poison]
    weight: 10
    themes: [Pipeline]
    rulesets: [quest]
    epitaph: Job failed.

  - name: Spaghetti
    description: It drags you in, over whatever lies between.
    token: G
    color: yellow
    hp: 14
    damage: 1d6
    attack: 4
    speed: 0.7
    experience_value: 20
    first_floor: 2
    carries: [Entangle]
    weight: 25
    themes: [Legacy Code]
    rulesets: [quest]
    epitaph: Everything depended on everything.

  - name: Pager
    description: It sets alight whatever it touches.
    token: a
    color: orange
    hp: 10
    damage: 1d4+1
    element: fire
    attack: 4
    speed: 1.3
    experience_value: 18
    first_floor: 2
    immune: [fire]
    vulnerable: [cold]
    weight: 25
    themes: [Production]
    rulesets: [quest]
    epitaph: It was three in the morning.

  - name: Tarball
    description: Its blows send you sliding. So would yours.
    token: j
    color: brown
    hp: 10
    damage: 1d4
    attack: 2
    speed: 0.8
    experience_value: 11
    immune: [cold]
    weight: 25
    themes: [Cold Storage]
    rulesets: [quest]
    epitaph: You have been archived.
    scripts: [{on: hit, effects: [{do: push, amount: 1}]}]

spells:
  - name: Entangle
    cost: 2
    cooldown: 5
    aim: beam
    range: 5
    windup: true
    weight: 0
    effects: [{do: pull, amount: 4}, {do: status, status: Held, turns: 2}]
