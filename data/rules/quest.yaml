# The default game. `make soak` holds its balance, so run that after changing any number.
rulesets:
  - name: quest
    description: Five floors, a pet, a pack and one life.
    goal: Reach the last floor, and kill what guards the way out.
    hero: Developer
    companion: Byte
    roster: quest
    screen: sidebar
    floors: 5
    files: central
    sight: 7
    map:
      width: 136
      height: 60
      depth: 4
      room_min_width: 14
      room_max_width: 56
      room_min_height: 5
      room_max_height: 18
      loops: 2
      doors: 50
      themed: true
      passes: [functions, hallways, doors, set_piece, stairs, arena, terrain]

    threat: [95, 235, 330, 265, 280]
    composed: 85
    marker_monsters: [TODO, FIXME, HACK]
    asleep: 45
    veterancy: 58
    routes:
      - {danger: the usual, prize: Any Supply}
      - {danger: a third more foes, threat: 135, prize: Prize}
    scatter:
      - {what: Dev Shop, floors: [2, 4]}
      - {what: Altar, floors: [1, 3]}
      - {what: Merge Conflict}
      - {what: Any Trap, floors: [2, 3, 4]}
      - {what: Any Food, floors: [3]}
      - {what: Any Equipment, floors: [1, 2, 3, 4]}
      - {what: Potion of Healing, floors: [1, 3, 5]}
      - {what: Scroll of Study, floors: [1, 3]}
      - {what: Scroll of Refactoring}
      - {what: Any Flask}
      - {what: Gold, on: number}
    merge_marker: Merge Marker
    merge_monsters: [Ours, Theirs]
    grave: Grave
    fix_reward: Prize
    flame: Fire
    affixed: 35

    timer: 280
    wave: Linter
    wave_turns: 50
    difficulties:
      - name: -Wall
        description: Three Linters are on your trail from the start of every floor.
        scatter: [{what: Linter, count: 3}]
      - name: -Wextra
        description: Whoever falls spurs on the foes around it.
        foes: Avenged
      - name: -Werror
        description: Each floor's build times out 70 turns sooner.
        timer: -70
      - name: -pedantic
        description: Every foe has its wits about it, and keeps off traps.
        foes: Pedantic

    fair: true
    worst_blow: 40
    notice: 7
    notice_asleep: 3
    awakening: 3
    critical: 2
    levels: [45, 170, 400, 720, 1130, 1650, 2300, 3100]
    level_hp: 4
    level_mana: 2
    heal_turns: 180
    mana_turns: 240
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
    floor: [boss, uniques, set_piece, merge_marker, threat, theme, scatter, roles, graves, companion]
    intents: [helpless, rally, watch, notice, listen, cower, cast, erratic, bump, flee, dodge, obey,
              engage, trace, detour, pursue, wander]
    effects: [wait, dig, thrust, unbar, walk, d20_combat, stairs, enter, dive, pick_up, fetch, drop,
              equip, use, throw, shop, worship, pray, order, cheats, fix]
    cleanup: [expire, hunger, regenerate, level_up, search, timer, trail]
    triggers: [set_timer, fall, take_role, gather, thing_scripts, creature_scripts, elements,
               abilities, provoke, fade, death, spoils]

    # A walk through a change has no boss, timer or hunger, and nothing that hides a line.
    review:
      goal: Every hunk of this change is a room. Explore goes to the next one; a bookmark takes a note.
      foes: [Bug, Bug, Nitpick]
      rooms_per_foe: 4
      stake: 1000
      death_cost: 100
      floor: [chart, merge_marker, sleepers, roles, companion]
      cleanup: [expire, regenerate, level_up, trail]
      triggers: [gather, thing_scripts, creature_scripts, elements, abilities, provoke, fade,
                 respawn, death, spoils]

statuses:
  - name: Avenged
    color: red
    scripts: [{on: death, effects: [{do: status, to: allies, radius: 5, status: Flow, turns: 8}]}]
  - {name: Pedantic, adjective: true, color: white, attack: 2, power: 1, traits: [smart]}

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
    carries: [Potion of Healing, Any Food, Any Equipment, Any Equipment, Any Flask,
              Any Supply, Any Supply, Scroll of Refactoring]
