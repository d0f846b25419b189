# A role adds to the hero's kit. Each is meant to win a hard fight in a way of its own.
roles:
  - name: Hacker
    description: Sneaks, hides in comments, and kills with the first blow.
    token: "Ω"
    color: lime
    traits: [stealthy]
    carries: [Letter Opener, comment]
    scripts: [{on: kill, effects: [{do: status, to: self, status: Haste, turns: 2}]}]

  - name: Firefighter
    description: Does not burn, and hardens with every level. Fights from inside the fire.
    token: "Ω"
    color: orange
    hp: -4
    immune: [fire]
    carries: [Soldering Iron, Hot Patch, Flask of Hotfix]
    scripts:
      - {on: level, effects: [{do: grow, to: self, amount: 4}]}
      - {on: kill, effects: [{do: heal, to: self, amount: 1}]}

  - name: Architect
    description: Keeps a distance, and turns every pool into a weapon.
    token: "Ω"
    color: sky
    mana: 4
    carries: [Pointer, Code Freeze, Flask of Coffee]
    scripts: [{on: kill, effects: [{do: mana, to: self, amount: 2}]}]

  - name: Manager
    description: Pushes people around, and has the pet do the work.
    token: "Ω"
    color: magenta
    hp: 7
    carries: [Org Chart, delegate]
    scripts:
      - {on: turn, every: 4, effects: [{do: status, to: allies, radius: 6, status: Empowered}]}

statuses:
  - {name: Empowered, adjective: true, color: magenta, turns: 12, attack: 3, power: 2, defense: 1}

items:
  - name: Org Chart
    kind: weapon
    description: Everyone that it touches is moved somewhere else.
    color: magenta
    damage: 1d6
    price: 45
    weight: 6
    scripts: [{on: hit, chance: 75, effects: [{do: push, amount: 2}]}]

spells:
  - name: Hot Patch
    description: Straight to production.
    color: orange
    cost: 4
    aim: place
    range: 6
    radius: 1
    weight: 8
    effects: [{do: damage, amount: 1d3, per_floor: 1, element: fire}, {do: place, what: Fire}]

verbs:
  - name: comment
    description: Comments out the ground around you, and those who knew where you were lose track.
    color: green
    cooldown: 25
    weight: 0
    radius: 1
    upgrade: comment --all
    effects:
      - {do: place, what: grass}
      - {do: place, to: self, what: grass}
      - {do: status, to: foes, radius: 1, status: Dazed}
  - name: comment --all
    like: comment
    cooldown: 15
    radius: 2
    upgrade:
    effects:
      - {do: place, what: grass}
      - {do: place, to: self, what: grass}
      - {do: status, to: foes, radius: 2, status: Dazed}

  - name: delegate
    description: Trades places with anyone, friend or foe.
    color: magenta
    cooldown: 12
    aim: place
    weight: 0
    upgrade: delegate --force
    effects: [{do: swap}]
  - name: delegate --force
    like: delegate
    description: Trades places with anyone, who is left reeling.
    upgrade:
    effects: [{do: status, status: Stun, turns: 2}, {do: swap}]
