statuses:
  - name: Poison
    color: lime
    turns: 5
    harmful: true
    element: poison
    epitaph: It was only a small dependency.
    scripts: [{on: tick, effects: [{do: damage, amount: 100, of: potency, element: poison}]}]

  - name: Burn
    color: orange
    turns: 3
    harmful: true
    element: fire
    epitaph: This is fine.
    scripts:
      - on: tick
        effects: [{do: damage, amount: 1d2, per_floor: 1, element: fire}, {do: ignite, what: Fire}]

  - name: Stun
    color: yellow
    turns: 1
    harmful: true
    traits: [helpless]

  - name: Freeze
    color: sky
    turns: 3
    harmful: true
    element: cold
    traits: [helpless]
    scripts: [{on: hurt, if: by_blow, effects: [{do: remove}]}]

  - name: Sleep
    color: blue
    turns: 15
    harmful: true
    traits: [helpless, dozing]
    scripts: [{on: hurt, effects: [{do: remove}]}]

  - {name: Dazed, like: Sleep, adjective: true, color: green, turns: 2}

  - {name: Slow, color: blue, turns: 6, harmful: true, haste: -50}
  - {name: Confusion, color: magenta, turns: 6, harmful: true, traits: [erratic]}
  - {name: Fear, color: purple, turns: 10, harmful: true, traits: [afraid]}
  - {name: Held, adjective: true, color: brown, turns: 3, harmful: true, traits: [rooted]}
  - {name: Silence, color: gray, turns: 8, harmful: true, traits: [silenced]}
  - {name: Weakness, color: gray, turns: 10, harmful: true, attack: -2, power: -2}
  - {name: Corrosion, color: brown, turns: 15, harmful: true, armor: -4}

  - name: Regeneration
    color: pink
    turns: 12
    scripts: [{on: tick, effects: [{do: heal, amount: 100, of: potency}]}]

  - {name: Haste, color: cyan, turns: 8, haste: 100}
  - {name: Flow, color: red, turns: 20, attack: 3, power: 3}
  - {name: Shield, color: sky, turns: 15, armor: 3, defense: 2}
  - {name: Invisibility, color: gray, turns: 20, traits: [invisible]}
  - {name: Telepathy, color: magenta, turns: 150, traits: [telepathic]}
  - {name: Levitation, color: sky, turns: 80, traits: [flying], armor: 2}
  - {name: Fireproof, adjective: true, color: orange, turns: 100, immune: [fire]}

  - name: Backup
    color: gold
    scripts:
      - on: death
        says: The backup works. Nobody is more surprised than you.
        effects: [{do: revive, amount: 50, of: max_hp}, {do: remove}]

  # What some monsters are born with, and `cherry-pick` can take from them.
  - name: Spikes
    color: gray
    epitaph: You should not have taken it personally.
    scripts: [{on: struck, if: adjacent, effects: [{do: damage, amount: 1d2}]}]

  - name: Self-Healing
    color: pink
    scripts: [{on: turn, every: 3, limit: 12, effects: [{do: heal, amount: 8, of: max_hp}]}]

  # The stages of hunger.
  - {name: Hungry, adjective: true, color: yellow, harmful: true, attack: -1}
  - {name: Weak, adjective: true, color: orange, harmful: true, attack: -2, power: -1}
  - name: Starving
    adjective: true
    color: red
    harmful: true
    attack: -3
    power: -2
    epitaph: You were going to eat after just one more fix.
    scripts: [{on: tick, every: 8, effects: [{do: damage, amount: 1}]}]
