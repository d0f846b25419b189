# Prayer is answered kindly while favour is above 0, and each answer costs some.
deities:
  - name: Velocity
    description: Move fast and break things. Loves kills and crits; scorns reading.
    color: red
    epitaph: You did not meet expectations this sprint.
    scripts:
      - {on: kill, effects: [{do: favor, amount: 2}]}
      - {on: critical, effects: [{do: favor, amount: 2}]}
      - {on: use, if: scroll, effects: [{do: favor, amount: -5}]}
      - on: pray
        if: favored
        says: Velocity roars approval.
        effects:
          - {do: status, status: Flow, turns: 12}
          - {do: heal, amount: 25, of: max_hp}
          - {do: favor, amount: -25}
      - {on: pray, if: devout, effects: [{do: status, status: Haste}]}
      - {on: pray, unless: favored, says: Velocity finds you a blocker.,
         effects: [{do: status, status: Slow, turns: 10}]}

  - name: Uptime
    description: Five nines. Loves those who endure and pay their bills; hates thieves.
    color: lime
    epitaph: Your outage has been noted.
    scripts:
      - {on: struck, chance: 50, effects: [{do: favor, amount: 1}]}
      - {on: buy, effects: [{do: favor, amount: 8}]}
      - {on: steal, says: Uptime saw that., effects: [{do: favor, amount: -60}]}
      - on: pray
        if: favored
        says: Uptime restores service.
        effects: [{do: heal, amount: 60, of: max_hp}, {do: cure}, {do: favor, amount: -30}]
      - {on: pray, if: devout, effects: [{do: status, status: Shield}]}
      - {on: pray, unless: favored, says: Uptime opens an incident.,
         effects: [{do: summon, amount: 2}]}

  - name: The Compiler
    description: Correctness above all. Loves spells and scrolls; frowns on potions and traps sprung.
    color: sky
    epitaph: One error generated.
    scripts:
      - {on: cast, effects: [{do: favor, amount: 2}]}
      - {on: use, if: scroll, effects: [{do: favor, amount: 4}]}
      - {on: use, if: potion, effects: [{do: favor, amount: -3}]}
      - {on: spring, effects: [{do: favor, amount: -8}]}
      - on: pray
        if: favored
        says: The Compiler rejects your foes.
        effects:
          - {do: damage, to: foes, radius: 5, amount: 3d4, element: shock}
          - {do: mana, amount: 10}
          - {do: favor, amount: -25}
      - {on: pray, if: devout, effects: [{do: status, to: foes, radius: 5, status: Stun, turns: 2}]}
      - {on: pray, unless: favored, says: The Compiler treats your warnings as errors.,
         effects: [{do: status, status: Silence, turns: 40}, {do: drain, amount: 20}]}

  - name: Entropy
    description: It all ends up as legacy. Loves theft, wands, verbs and traps sprung; hates paying.
    color: purple
    epitaph: You were undefined behaviour.
    scripts:
      - {on: steal, says: Entropy applauds., effects: [{do: favor, amount: 40}]}
      - {on: spring, effects: [{do: favor, amount: 8}]}
      - {on: use, if: wand, effects: [{do: favor, amount: 4}]}
      - {on: use, if: verb, effects: [{do: favor, amount: 3}]}
      - {on: buy, effects: [{do: favor, amount: -10}]}
      - on: pray
        if: favored
        says: Entropy shuffles the deck.
        effects:
          - {do: status, to: foes, radius: 6, status: Confusion, turns: 10}
          - {do: status, status: Regeneration, amount: 2, turns: 8}
          - {do: favor, amount: -25}
      - {on: pray, if: devout, limit: 5, effects: [{do: place, what: Treasure}]}
      - {on: pray, unless: favored, says: Entropy loses track of you.,
         effects: [{do: teleport}, {do: status, status: Confusion}]}
