spells:
  - name: Spark
    description: A small, dependable jolt.
    color: yellow
    cost: 3
    aim: bolt
    weight: 0
    effects: [{do: damage, amount: 1d4+2, per_floor: 1, element: shock}]

  - name: Fireball
    description: Ship it. Mind that you, and your pet, are not standing too close.
    color: orange
    cost: 7
    aim: bolt
    radius: 1
    first_floor: 2
    weight: 20
    epitaph: It worked on your machine.
    effects: [{do: damage, amount: 3d4, per_floor: 1, element: fire}, {do: place, what: Fire, turns: 2}]

  - name: Lightning
    description: A lightning talk, for everyone in the row.
    color: yellow
    cost: 5
    aim: beam
    range: 8
    weight: 20
    effects: [{do: damage, amount: 2d6, per_floor: 1, element: shock}]

  - name: Heal
    description: Turn yourself off and on again.
    color: pink
    cost: 6
    weight: 20
    effects: [{do: heal, amount: 35, of: max_hp}]

  - name: Code Freeze
    description: No further changes will be accepted.
    color: sky
    cost: 4
    aim: bolt
    effects: [{do: status, status: Freeze, turns: 5}, {do: damage, amount: 1d4, element: cold}]

  - name: Jump
    description: An unconditional one.
    color: magenta
    cost: 4
    aim: place
    range: 6
    effects: [{do: blink}]

  - name: Sandbox
    description: Whatever happens out there, happens out there.
    color: sky
    cost: 5
    effects: [{do: status, status: Shield, turns: 10}]

  - name: Suspend
    description: Control-Z, for other people.
    color: blue
    cost: 4
    aim: place
    radius: 1
    range: 6
    effects: [{do: status, status: Sleep, turns: 10}]

  - name: Backpressure
    description: Clears some room, and sends them over whatever lies behind.
    color: cyan
    cost: 3
    radius: 1
    effects: [{do: damage, amount: 1d4}, {do: status, status: Stun}, {do: push, amount: 3}]

  - name: Obfuscate
    description: Now nobody knows what is going on.
    color: magenta
    cost: 3
    aim: bolt
    effects: [{do: status, status: Confusion, turns: 8}, {do: status, status: Silence}]

  - name: Leech
    description: Mine a little life on their hardware.
    color: purple
    cost: 5
    aim: bolt
    range: 3
    first_floor: 2
    effects: [{do: damage, amount: 2d4+1}, {do: heal, to: self, amount: 4}]

  - name: Overclock
    description: It voids the warranty.
    color: cyan
    cost: 7
    first_floor: 3
    effects: [{do: status, status: Haste, turns: 5}]

  - name: Lint
    description: Tidies away whatever is wrong with you, and shows what else is about.
    color: white
    cost: 2
    weight: 5
    effects: [{do: cure}, {do: status, status: Telepathy, turns: 10}]

  # Monsters' spells. No scroll teaches them, but `cherry-pick` can take them.
  - name: Core Dump
    color: red
    cost: 5
    cooldown: 3
    radius: 1
    windup: true
    weight: 0
    effects: [{do: damage, amount: 3d4}, {do: push, amount: 2}]

  - name: Flame
    color: orange
    cost: 5
    cooldown: 5
    aim: place
    range: 6
    radius: 1
    windup: true
    weight: 0
    effects: [{do: damage, amount: 2d4, element: fire}, {do: place, what: Fire, turns: 3}]

  - name: Dereference
    color: white
    cost: 5
    cooldown: 3
    aim: beam
    range: 8
    windup: true
    weight: 0
    effects: [{do: damage, amount: 3d4}]

  - name: Spin Web
    color: gray
    cost: 2
    cooldown: 7
    aim: place
    range: 5
    radius: 1
    weight: 0
    effects: [{do: place, what: Web}]

  - name: Phish
    color: teal
    cost: 2
    cooldown: 5
    aim: bolt
    range: 6
    weight: 0
    effects: [{do: pull, amount: 5}]

  - name: Patch
    casts: 4
    color: pink
    cost: 5
    cooldown: 3
    aim: place
    weight: 0
    effects: [{do: heal, amount: 2d4+2}]

  - name: Pep Talk
    color: red
    cost: 4
    cooldown: 12
    weight: 0
    effects: [{do: status, to: allies, radius: 5, status: Flow, turns: 6}]

  - name: Context Switch
    color: magenta
    cost: 2
    cooldown: 8
    aim: bolt
    weight: 0
    effects: [{do: swap}]

  - name: Breaking Change
    color: red
    cost: 8
    cooldown: 6
    aim: place
    radius: 1
    windup: true
    weight: 0
    first_floor: 3
    effects: [{do: damage, amount: 4d4+2}, {do: status, status: Corrosion, turns: 8}]
