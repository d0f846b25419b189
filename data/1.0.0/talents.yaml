# The pet's talents, two to a species: see data/pet/species.yaml. They are meant to be worth about
# the same, which tests/pet/test_talents.c holds them to.
statuses:
  - name: Pounce
    description: Quick, and seldom misses.
    color: orange
    attack: 4
    haste: 50

  - name: Feral
    description: All claws and no caution.
    color: orange
    power: 2
    armor: -1
    scripts: [{on: kill, effects: [{do: heal, to: self, amount: 2}]}]

  - name: Good Listener
    description: You explain the problem, and feel better.
    color: yellow
    scripts:
      - {on: turn, if: sees_foe, every: 3, effects: [{do: heal, to: allies, radius: 3, amount: 1}]}

  - name: Loud Quack
    description: Nobody can think with that going on.
    color: yellow
    scripts: [{on: hit, chance: 80, effects: [{do: status, status: Stun}]}]

  - name: Hard Shell
    description: Takes criticism well.
    color: red
    armor: 3
    defense: 1

  - name: Crabby
    description: Pinches back.
    color: red
    scripts: [{on: struck, if: adjacent, effects: [{do: damage, amount: 1d2}]}]

  - name: Many Arms
    description: One of them always connects.
    color: purple
    scripts:
      - {on: hit, chance: 50, effects: [{do: damage, amount: 1}]}
      - {on: miss, effects: [{do: damage, amount: 1d2}]}

  - name: Ink Cloud
    description: Sulks in a cloud that spoils every foe's aim.
    color: purple
    scripts:
      - on: hit
        chance: 35
        effects: [{do: status, to: foes, radius: 2, status: Weakness, turns: 3}]

  - name: Chill Touch
    description: What it touches starts to lag.
    color: sky
    scripts: [{on: hit, effects: [{do: status, status: Slow, turns: 4}]}]

  - name: Haunting
    description: Will not let anything go.
    color: sky
    scripts: [{on: hit, effects: [{do: damage, amount: 1}, {do: heal, to: self, amount: 1}]}]
