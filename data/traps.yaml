traps:
  - name: Merge Conflict
    token: "="
    color: red
    hidden: true
    traits: [hazard, ominous]
    warning: merge conflict detected
    weight: 0
    scripts:
      - on: step
        if: player
        effects:
          - {do: place, what: Unresolved Conflict}
          - {do: erupt, what: Conflict Fire}
          - {do: redden}
          - {do: remove}

  - name: Arrow Function
    description: A tripwire, and a very concise arrow.
    token: ^
    color: cyan
    hidden: true
    traits: [hazard]
    epitaph: It had an implicit return.
    scripts: [{on: step, effects: [{do: damage, amount: 1d4+1}]}]

  - name: Spike Pit
    description: Timeboxed, they said.
    token: ^
    color: gray
    hidden: true
    traits: [hazard]
    epitaph: It was meant to be a quick spike.
    scripts: [{on: step, effects: [{do: damage, amount: 1d3}, {do: status, status: Held}]}]

  - name: Pager Plate
    description: A pressure plate that pages everyone on call.
    token: ^
    color: yellow
    hidden: true
    traits: [hazard]
    scripts:
      - {on: step, says: A pager shrieks!}
      - {on: step, effects: [{do: alarm, amount: 16}, {do: remove}]}

  - name: Goto
    description: Considered harmful.
    token: ^
    color: magenta
    hidden: true
    traits: [hazard]
    first_floor: 2
    scripts: [{on: step, effects: [{do: teleport}]}]

  - name: Hotfix
    description: A pressure plate over something very warm.
    token: ^
    color: orange
    hidden: true
    traits: [hazard]
    first_floor: 2
    scripts: [{on: step, effects: [{do: place, to: near, what: Fire}, {do: remove}]}]

  - name: Stink Vent
    description: Something was left to rot under this plate.
    token: ^
    color: lime
    hidden: true
    traits: [hazard]
    first_floor: 2
    scripts: [{on: step, effects: [{do: place, to: near, radius: 2, what: Code Smell}, {do: remove}]}]

  - name: Breakpoint
    description: Whoever steps here stops.
    token: ^
    color: red
    hidden: true
    traits: [hazard]
    first_floor: 3
    scripts: [{on: step, effects: [{do: status, status: Sleep, turns: 4}]}]
