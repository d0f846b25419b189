# An item with one is "Keyboard of Embers".
affixes:
  # On a hit.
  - {name: Embers, fits: weapon,
     scripts: [{on: hit, chance: 35, effects: [{do: status, status: Burn}]}]}
  - {name: Frost, fits: weapon,
     scripts: [{on: hit, chance: 30, effects: [{do: status, status: Slow, turns: 4}]}]}
  - {name: Venom, fits: weapon,
     scripts: [{on: hit, chance: 40, effects: [{do: status, status: Poison}]}]}
  - {name: Leeching, fits: weapon, first_floor: 2,
     scripts: [{on: hit, chance: 40, effects: [{do: heal, to: self, amount: 30, of: damage}]}]}
  - {name: Pushback, fits: weapon,
     scripts: [{on: hit, chance: 30, effects: [{do: push, amount: 2}]}]}
  - {name: Closure, fits: weapon,
     scripts: [{on: hit, if: other_wounded, effects: [{do: damage, amount: 1d4}]}]}
  - {name: Broadcast, fits: weapon, first_floor: 2,
     scripts: [{on: hit, chance: 30,
                effects: [{do: damage, to: foes, radius: 2, amount: 1d4, element: shock}]}]}
  - {name: Caching, fits: [weapon, ring],
     scripts: [{on: kill, effects: [{do: mana, to: self, amount: 2}]}]}

  # On being hit.
  - {name: Thorns, fits: armor,
     scripts: [{on: struck, if: adjacent, effects: [{do: damage, amount: 1d3}]}]}
  - {name: Static, fits: armor,
     scripts: [{on: struck, if: adjacent, chance: 20, effects: [{do: status, status: Stun}]}]}
  - {name: Deadlines, fits: [armor, ring],
     scripts: [{on: struck, if: wounded, chance: 30,
                effects: [{do: status, to: self, status: Haste, turns: 3}]}]}
  - {name: Retorts, fits: armor,
     scripts: [{on: dodge, if: adjacent, chance: 40, effects: [{do: damage, amount: 1d4}]}]}

  # While worn.
  - {name: Precision, fits: [weapon, ring], attack: 3}
  - {name: Padding, fits: armor, defense: 1, first_floor: 2}
  - {name: Insulation, fits: [armor, ring], immune: [fire, cold]}
  - {name: Silence, fits: [armor, ring], traits: [stealthy]}
  - {name: Mending, fits: [armor, ring],
     scripts: [{on: move, chance: 12, effects: [{do: heal, amount: 1}]}]}
  - {name: Onboarding, fits: [armor, ring],
     scripts: [{on: arrive, effects: [{do: status, status: Telepathy, turns: 100}]},
               {on: level, effects: [{do: heal, amount: 100, of: max_hp}]}]}
