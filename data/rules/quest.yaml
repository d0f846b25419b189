# The default game. `make soak` holds its balance, so run that after changing any number.
rulesets:
  - name: quest
    description: Five floors, a pet, a pack and one life.
    hero: Developer
    companion: Byte
    roster: quest
    screen: sidebar
    floors: 5
    files: central
    sight: 8
    map:
      width: 150
      height: 72
      depth: 4
      room_min_width: 14
      room_max_width: 56
      room_min_height: 5
      room_max_height: 18
      loops: 2
      doors: 50
      themed: true
      passes: [functions, hallways, doors, set_piece, stairs, terrain]

    threat: [170, 450, 700, 760, 960]
    marker_monsters: [TODO, FIXME, HACK]
    asleep: 40
    veterancy: 50
    scatter:
      - {what: Dev Shop, floors: [2, 4]}
      - {what: Altar, floors: [1, 3, 5]}
      - {what: Merge Conflict}
      - {what: Any Trap, count: 1}
      - {what: Any Food}
      - {what: Any Equipment, count: 2}
      - {what: Potion of Healing, floors: [1, 3, 5]}
      - {what: Scroll of Study}
      - {what: Any Supply, count: 1d2+2}
      - {what: Gold, count: 3, on: number}
    merge_marker: Merge Marker
    merge_monsters: [Ours, Theirs]
    grave: Grave
    flame: Fire
    affixed: 35

    critical: 2
    levels: [50, 200, 500, 930, 1480, 2230, 3100, 4200]
    level_hp: 4
    level_mana: 2
    heal_turns: 80
    mana_turns: 120
    food: 1300
    hunger:
      - {below: 250, status: Hungry}
      - {below: 80, status: Weak}
      - {below: 1, status: Starving}
    verbs: 3
    prayer_turns: 100
    resale: 40
    win_bonus: 2000

    # What is personal comes last, so that it shifts nothing.
    floor: [uniques, set_piece, merge_marker, threat, theme, scatter, graves, companion]
    intents: [helpless, sleep, notice, listen, cast, erratic, bump, flee, obey, engage, trace, detour,
              pursue, wander]
    effects: [wait, dig, unbar, walk, d20_combat, stairs, enter, dive, pick_up, fetch, drop, equip,
              use, shop, worship, pray, order, cheats]
    cleanup: [expire, hunger, regenerate, level_up, search, trail]
    triggers: [fall, gather, thing_scripts, creature_scripts, elements, abilities, provoke, fade,
               death, spoils]

monsters:
  - name: Developer
    description: You. You only came in to fix one thing.
    token: "@"
    hp: 20
    mana: 8
    damage: 1d2
    attack: 3
    weight: 0
    carries: [Keyboard, Hoodie, Potion of Healing, Cold Pizza, Spark, push]

  - name: Byte
    description: Your repo's pet. If it is knocked out, it is back on the next floor.
    token: d
    color: lime
    hp: 10
    damage: 1d3
    attack: 1
    armor: 2
    traits: [smart]
    weight: 0

  - name: Dev Shop
    description: Buys and sells. Walk into it to trade; its licence terms are enforced in person.
    token: "&"
    color: gold
    hp: 60
    damage: 2d4
    attack: 5
    armor: 4
    speed: 0.8
    experience_value: 60
    traits: [peaceful, smart, vigilant]
    weight: 0
    epitaph: It was not free as in beer.
    carries: [Potion of Healing, Any Food, Any Equipment, Any Equipment, Any Equipment, Any Supply,
              Any Supply, Any Supply, Scroll of Refactoring]
