# A three-minute run with no inventory and no dice.
rulesets:
  - name: arcade
    description: Five quick floors. Bump things, drink things, take the stairs.
    hero: Arcade Hero
    roster: arcade
    screen: bar
    floors: 5
    sight: 7
    map:
      width: 80
      height: 21
      depth: 4
      room_min_width: 6
      room_max_width: 15
      room_min_height: 6
      room_max_height: 15
    monsters: 3
    monsters_per_floor: 2
    scatter:
      - {what: Health Potion, count: 1d2+1, per_floor: 1}
      - {what: Merge Conflict}
    merge_marker: Merge Marker
    fix_reward: Health Potion

    floor: [uniques, merge_marker, headcount, scatter]
    intents: [helpless, notice, forget, erratic, bump, flee, engage, pursue]
    effects: [wait, dig, walk, flat_combat, cheats, fix]
    cleanup: [expire]
    triggers: [chute, consume, sweep, pounce, thing_scripts, fade, death, spoils]

monsters:
  - {name: Arcade Hero, token: "@", hp: 20, strength: 2, weight: 0}

items:
  - {name: Health Potion, kind: potion, token: "+", color: pink, weight: 0,
     effects: [{do: heal, amount: 3}]}
