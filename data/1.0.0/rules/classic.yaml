# RLG327, the game of Iowa State's ComS 327 (Spring 2017).
rulesets:
  - name: classic
    description: One huge map after another. Whoever enters a cell kills what is in it.
    hero: Classic Hero
    roster: classic
    guests: false
    screen: plain
    floors: 0
    sight: 5
    map:
      width: 160
      height: 105
      depth: 5
      room_min_width: 7
      room_max_width: 24
      room_min_height: 5
      room_max_height: 14
      walls: false
      up_stairs: true

    floor: [stairways, uniques, room_count]
    intents: [notice, forget, erratic, pursue, wander]
    effects: [wait, dig, collide, walk, stairs, cheats]
    triggers: [death, spoils, last_alive]

# A monster's token is the sum of its traits: smart 1, telepathic 2, tunneling 4, erratic 8.
monsters:
  - {name: Classic Hero, token: "@", color: green, weight: 0}

  - name: Drone
    token: "0"
    color: white
    speed: 0.5
    top_speed: 2.0
    experience_value: 10
    rulesets: [classic]
    epitaph: One touch is all that it takes down here.
  - {name: Tracker, like: Drone, token: "1", color: red,
     traits: [smart]}
  - {name: Seeker, like: Drone, token: "2", color: lime,
     traits: [telepathic]}
  - {name: Stalker, like: Drone, token: "3", color: blue,
     traits: [smart, telepathic]}
  - {name: Mole, like: Drone, token: "4", color: yellow,
     traits: [tunneling]}
  - {name: Miner, like: Drone, token: "5", color: cyan,
     traits: [smart, tunneling]}
  - {name: Borer, like: Drone, token: "6", color: magenta,
     traits: [telepathic, tunneling]}
  - {name: Sapper, like: Drone, token: "7", color: orange,
     traits: [smart, telepathic, tunneling]}
  - {name: Drunkard, like: Drone, token: "8", color: purple,
     traits: [erratic]}
  - {name: Tipsy Tracker, like: Drone, token: "9", color: gray,
     traits: [smart, erratic]}
  - {name: Tipsy Seeker, like: Drone, token: "a", color: pink,
     traits: [telepathic, erratic]}
  - {name: Tipsy Stalker, like: Drone, token: "b", color: green,
     traits: [smart, telepathic, erratic]}
  - {name: Tipsy Mole, like: Drone, token: "c", color: teal,
     traits: [tunneling, erratic]}
  - {name: Tipsy Miner, like: Drone, token: "d", color: brown,
     traits: [smart, tunneling, erratic]}
  - {name: Tipsy Borer, like: Drone, token: "e", color: sky,
     traits: [telepathic, tunneling, erratic]}
  - {name: Tipsy Sapper, like: Drone, token: "f", color: gold,
     traits: [smart, telepathic, tunneling, erratic]}
