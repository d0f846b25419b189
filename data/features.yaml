features:
  - name: Fire
    description: It spreads to grass, doors, webs and gas. Water puts it out.
    element: fire
    frames: "^^*"
    colors: [red, orange, yellow]
    turns: 4
    scenery: true
    traits: [hazard]
    scripts:
      - {on: stand, effects: [{do: status, status: Burn}]}
      - {on: tick, chance: 80, effects: [{do: ignite, to: near, what: Fire}]}

  - name: Cruft
    description: Dry, dead code. It does no harm until someone brings a flame.
    token: '"'
    color: brown
    scenery: true
    traits: [flammable]

  - name: Web
    description: Sticky, and it burns.
    token: "#"
    color: gray
    turns: 25
    scenery: true
    traits: [hazard, flammable]
    scripts: [{on: step, effects: [{do: status, status: Held, turns: 2}, {do: remove}]}]

  - name: Code Smell
    description: A poisonous cloud, and it burns.
    frames: "~:"
    color: lime
    turns: 6
    scenery: true
    traits: [hazard, flammable]
    scripts: [{on: stand, effects: [{do: status, status: Poison, turns: 3}]}]

  - name: Altar
    description: Stand here to choose a deity.
    token: _
    color: gold
    traits: [altar]

  - name: Grave
    description: Here lies a marker that you met, and then really fixed.
    token: "+"
    color: white

  - name: Stash
    description: Someone is in here, and will be back.
    token: "Ø"
    color: gray
    turns: 20
    scripts: [{on: expire, effects: [{do: release}]}]

  # A sprung Merge Conflict leaves its centre and its fire.
  - name: Unresolved Conflict
    description: The heart of the fire.
    token: "="
    color: red
    traits: [hazard, ominous]
    warning: merge conflict detected
    epitaph: Both sides were right, and you were in between.
    scripts:
      - {on: stand, if: player, effects: [{do: damage, amount: 1}]}
      - {on: tick, limit: 7, effects: [{do: creep, what: Conflict Fire}]}

  - name: Conflict Fire
    description: It burns monsters, and spares you. Lead them in.
    frames: "<=>"
    colors: [red, orange, yellow]
    scenery: true
    scripts: [{on: stand, if: hostile, effects: [{do: damage, amount: 1}]}]

  - name: Merge Marker
    description: Where two branches meet.
    token: X
    color: red
    traits: [hazard, beacon]
    epitaph: Automatic merge failed; so did you.
    scripts:
      - {on: step, if: player, effects: [{do: damage, amount: 2}]}
      - on: step
        if: player
        limit: 1
        says: The code tears apart under you!
        effects: [{do: place, to: near, what: Torn Code}]

  - name: Torn Code
    frames: "<>="
    color: red
    scenery: true
