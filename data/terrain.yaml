# What cells are made of. The game builds floors from the first eight, so they keep this order.
terrains:
  - {name: rock, blocks: [walking, sight, shots], hardness: 100}
  - {name: wall, blocks: [walking, sight, shots], hardness: 100}
  - {name: floor, token: "."}
  - {name: corridor, token: "#"}
  - {name: door, token: "+", blocks: [sight, shots], opens_to: open door, burns_to: corridor}
  - {name: open door, token: "'", burns_to: corridor}
  - {name: stairs down, token: ">"}
  - {name: stairs up, token: "<"}

  # What code makes. `share` is the budget: together they cover about a fifth of a floor.
  - name: grass
    description: Comments grow tall and dry.
    token: '"'
    color: green
    from: comment
    share: 7
    spill: 30
    wild: 3
    traits: [cover]
    burns_to: ash

  - {name: ash, description: This comment has been removed., token: ",", color: gray}

  - name: water
    description: A string, and more than a little overflow.
    token: "~"
    color: blue
    from: string
    share: 7
    spill: 60
    wild: 3
    walk_cost: 2
    traits: [wet, conductive]
    freezes_to: ice
    epitaph: You and the shock shared a string.
    scripts:
      - {on: step, effects: [{do: cure, status: Burn}]}
      - {on: stand, effects: [{do: cure, status: Burn}]}
      - {on: spawn, effects: [{do: cure, status: Burn}]}

  - name: ice
    description: A frozen string.
    token: "-"
    color: sky
    from: string
    share: 0
    spill: 60
    traits: [slick]
    melts_to: water
    scripts: [{on: spawn, effects: [{do: status, status: Freeze, turns: 3}]}]

  - name: pillar
    description: It holds a block up.
    token: "□"
    color: brown
    from: block
    share: 2
    least: 32  # A floor of tiny functions is as full of foes, and needs as much to push them into.
    wild: 40
    blocks: [walking, shots]
    hardness: 170
    epitaph: Unmatched brace.
    scripts:
      - on: struck
        effects: [{do: damage, amount: 1d4+7, per_floor: 7}, {do: status, status: Stun, turns: 2}]

  - name: chasm
    description: A blank line, all the way down.
    token: ":"
    color: purple
    from: blank
    share: 3
    wild: 10
    traits: [pit]

  - name: plate
    description: A branch, waiting for its condition.
    token: "≡"
    color: orange
    from: branch
    share: 1
    traits: [hazard]
    epitaph: The condition was true.
    scripts: [{on: step, effects: [{do: damage, to: row, amount: 1d4+4, per_floor: 4}]}]

  - name: current
    description: A loop, running. It carries whoever stands in it the way of its arrows.
    token: "→"
    color: cyan
    from: loop
    share: 3
    flows: east
    turns_to: current south
    traits: [wet, conductive]
    freezes_to: ice
    epitaph: You and the shock shared a loop.
    scripts: [{on: stand, effects: [{do: cure, status: Burn}, {do: carry, amount: 2}]}]
  - {name: current south, like: current, from: nothing, token: "↓", flows: south,
     turns_to: current west}
  - {name: current west, like: current south, token: "←", flows: west, turns_to: current north}
  - {name: current north, like: current south, token: "↑", flows: north, turns_to: current}

  - name: spring
    description: It returns you to the caller.
    token: "«"
    color: yellow
    from: return
    share: 1
    traits: [hazard]
    scripts: [{on: step, effects: [{do: eject}]}]

  - name: trap
    description: Something is thrown here.
    token: "^"
    color: red
    from: throw
    share: 1
    traits: [hazard]
    epitaph: Uncaught.
    scripts:
      - on: step
        effects: [{do: damage, amount: 1d4+4, per_floor: 4}, {do: status, status: Held, turns: 3}]

  - name: portal
    description: A call.
    token: "¤"
    color: magenta
    from: call
    share: 1
    traits: [portal]

  # The gates of set pieces.
  - name: locked door
    description: Private. Something on this floor has access.
    token: "§"
    color: gold
    blocks: [walking, shots]
    opens_to: open door
    key: Access Token

  - name: rubble
    description: Nothing has called this in years. Digging it out will be heard.
    token: "±"
    color: brown
    blocks: [walking, shots]
    hardness: 200
    walk_cost: 4
    opens_to: corridor
    scripts: [{on: use, effects: [{do: alarm, amount: 30}]}]

  - name: bars
    description: They will bend, and not quietly.
    token: "¦"
    color: white
    blocks: [walking]
    walk_cost: 3
    opens_to: floor
    scripts: [{on: use, effects: [{do: alarm, amount: 14}]}]
