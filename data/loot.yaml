# Tables that floors, shops and monsters draw from. An `any` entry takes in what mods add.
loot:
  - name: Any Equipment
    entries:
      - {any: weapon, weight: 40}
      - {any: armor, weight: 35}
      - {any: ring, weight: 15}
      - {any: ring, weight: 20, first_floor: 3}

  - name: Any Supply
    entries:
      - {any: potion, weight: 45}
      - {any: scroll, weight: 35}
      - {any: wand, weight: 12}
      - {any: wand, weight: 8, first_floor: 3}

  - name: Any Food
    entries: [{any: food}]

  - name: Any Trap
    entries: [{any: trap}]

  - name: Treasure
    entries:
      - {what: Any Equipment}
      - {what: Any Supply}
      - {what: Scroll of Refactoring, weight: 5}

  - name: Any Flask
    entries:
      - {what: Flask of Hotfix}
      - {what: Flask of Coffee}
      - {what: Flask of Coolant}
      - {what: Flask of Whitespace, weight: 6}
      - {what: Any Supply, weight: 20}
