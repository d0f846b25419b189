# The last floor has one of these. Like the rest it gains a level a floor, so a short dungeon has a
# lesser one. Each phase changes the ground, and asks for something else.
monsters:
  - name: Monolith
    description: Everything depends on it. It raises pillars, then modules, then the floor gives way.
    token: M
    color: red
    hp: 84
    damage: 2d6+2
    attack: 7
    armor: 2
    speed: 0.8
    experience_value: 150
    traits: [boss, smart, vigilant]
    immune: [poison]
    phases: 3
    carries: [Core Dump, Breaking Change]
    rulesets: [quest]
    epitaph: The rewrite is planned for next quarter.
    scripts:
      - on: wake
        limit: 1
        says: "{self} throws up pillars. Push it into them."
        effects: [{do: strew, what: pillar, amount: 12}]
      - on: phase
        if: {is: phase, amount: 2}
        says: "{self} splits into modules, and cannot be hurt until you cut one dependency!"
        effects:
          - {do: strew, what: water, amount: 8}
          - {do: spread, what: water, amount: 15}
          - {do: spread, what: water, amount: 15}
          - {do: summon, what: Cache Module}
          - {do: summon, what: Logging Module}
          - {do: summon, what: Auth Module}
          - {do: status, to: self, status: Linked}
      - on: phase
        if: {is: phase, amount: 3}
        says: "{self} cracks the floor, and starts shoving. Keep your back clear."
        effects: [{do: strew, what: chasm, amount: 14}, {do: status, to: self, status: Collapsing}]

  - name: Cache Module
    description: While it lives, it patches the Monolith up.
    token: "0"
    color: pink
    hp: 7
    damage: 1d3
    attack: 3
    experience_value: 20
    traits: [smart, skirmisher]
    carries: [Patch]
    named_for_file: true
    rulesets: [quest]
    weight: 0
    epitaph: It was stale.
  - name: Logging Module
    like: Cache Module
    description: While it lives, it shoots sparks, and the floor is wet.
    color: yellow
    element: shock
    attack_range: 5
    immune: [shock]
    carries: []
    epitaph: It was all in the logs.
  - name: Auth Module
    like: Cache Module
    description: While it lives, it holds you in place for the Monolith.
    color: cyan
    traits: [smart]
    abilities: [Held]
    carries: []
    epitaph: Access denied.

  - name: Garbage Collector
    description: It marks a line and sweeps it. Then it burns the heap, and then it stops the world.
    token: H
    color: gold
    hp: 66
    damage: 2d4+2
    attack: 6
    armor: 1
    experience_value: 150
    traits: [boss, smart, vigilant]
    immune: [poison]
    phases: 3
    brood: 2
    carries: [Mark and Sweep]
    rulesets: [quest]
    epitaph: Nothing referred to you any more.
    scripts:
      - on: wake
        limit: 1
        says: "{self} heaps up garbage. Keep out of its row."
        effects:
          - {do: strew, what: grass, amount: 20}
          - {do: spread, what: grass, amount: 15}
          - {do: spread, what: grass, amount: 15}
      - on: phase
        if: {is: phase, amount: 2}
        says: "{self} burns the heap, and runs its finalizers! Find water, or bare floor."
        effects:
          - {do: strew, what: water, amount: 4}
          - {do: strew, what: grass, amount: 30}
          - {do: status, to: self, status: Incinerating}
          - {do: summon, what: Finalizer, amount: 2}
      - on: phase
        if: {is: phase, amount: 3}
        says: "{self} compacts itself. Push it into a pillar to crack its shell!"
        effects:
          - {do: cure, to: self, status: Incinerating}
          - {do: strew, what: pillar, amount: 14}
          - {do: strew, what: ice, amount: 40}
          - {do: status, to: self, status: Compacted}
          - {do: learn, to: self, what: Stop the World}

  - name: Finalizer
    description: It goes off when it dies. Push it away first, or onto the Collector.
    token: "0"
    color: orange
    hp: 4
    damage: 1d3
    attack: 3
    experience_value: 10
    immune: [fire]
    weight: 0
    rulesets: [quest]
    epitaph: Finalized.
    scripts:
      - {on: death, says: "{self} goes off!", effects: [{do: damage, to: near, amount: 2d4}]}

statuses:
  - name: Linked
    adjective: true
    color: cyan
    traits: [shielded]
    scripts:
      - on: turn
        unless: {is: brood, amount: 3}
        says: A dependency is cut.
        effects: [{do: remove}]

  - name: Collapsing
    adjective: true
    color: purple
    scripts:
      - {on: turn, every: 2, effects: [{do: spread, what: chasm, amount: 2}]}
      - {on: hit, effects: [{do: push, amount: 2}]}

  - name: Incinerating
    adjective: true
    color: orange
    immune: [fire]
    scripts: [{on: turn, every: 3, effects: [{do: outbreak, what: Fire}]}]

  - name: Compacted
    adjective: true
    color: white
    defense: 5
    scripts:
      - on: hurt
        if: {is: by, what: pillar}
        says: The shell cracks.
        effects: [{do: remove}]

spells:
  - name: Mark and Sweep
    description: Everything in its row.
    color: lime
    cost: 6
    cooldown: 3
    windup: true
    weight: 0
    effects: [{do: damage, to: row, amount: 3d4, per_floor: 2}]

  - name: Stop the World
    description: Everything that is near it.
    color: sky
    cost: 8
    cooldown: 5
    radius: 2
    windup: true
    weight: 0
    effects: [{do: damage, amount: 2d4, per_floor: 2}, {do: status, status: Slow, turns: 4}]
