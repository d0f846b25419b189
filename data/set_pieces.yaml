# Each floor has one: a prize in plain view, and its price beside it.
set_pieces:
  - name: Private Function
    description: Locked. Its Code Owner is somewhere on this floor, with the key.
    color: gold
    function: private
    gate: locked door
    key_holder: Code Owner
    blueprint: |
      O...O...O
      ..*...$..
      O...O...O
    legend:
      - {token: O, terrain: pillar}
      - {token: "*", things: Prize}
      - {token: $, things: Scroll of Refactoring}

  - name: Three Options
    description: Take one. The other two will be closed as not planned.
    color: sky
    blueprint: |
      .O.....O.....O.
      .a.....b.....c.
    legend:
      - {token: O, terrain: pillar}
      - {token: a, things: [Pedestal, Any Weapon]}
      - {token: b, things: [Pedestal, Any Wand]}
      - {token: c, things: [Pedestal, Potion of Vitality]}

  - name: Dead Code
    description: Sealed in the rock, with what it never freed. Digging in wakes the dead.
    color: brown
    function: uncalled
    gate: rubble
    blueprint: |
      ,,,z,,,,,z,,,
      ,,,,,*,$,,,,,
      ,,,,,,z,,,,,,
    legend:
      - {token: ",", terrain: ash}
      - {token: z, terrain: ash, things: Zombie}
      - {token: "*", things: Prize}
      - {token: $, things: [Gold, Any Supply]}

  - name: Buffer Overflow
    description: Lift the prize and the room floods, with live wires in it.
    color: blue
    blueprint: |
      ..~~~...~~~..
      e~~~..*..~~~e
      ..~~~...~~~..
    legend:
      - {token: "~", terrain: water}
      - {token: e, terrain: water, things: Live Wire}
      - {token: "*", things: [Valve, Prize]}

  - name: Blocked Intern
    description: Bend the bars and they will follow you. The gatekeepers will hear.
    color: lime
    blueprint: |
      ...|||||...
      .g.|.i.|.g.
      ...|||||...
    legend:
      - {token: "|", terrain: bars}
      - {token: i, things: Captive}
      - {token: g, things: Gatekeeper}

  - name: Deadline
    description: The fuse lights as you come near, and the prize burns. Run.
    color: orange
    blueprint: |
      b"""""""""
      OOOOOOOOO"
      *"""""""""
      ...g......
    legend:
      - {token: '"', terrain: grass}
      - {token: O, terrain: pillar}
      - {token: b, terrain: grass, things: Fuse}
      - {token: "*", terrain: grass, things: Deliverable}
      - {token: g, things: Gatekeeper}

  - name: Exception Handler
    description: One safe way through the traps, and two turrets that know it.
    color: red
    blueprint: |
      .^^^^^^^^^^^^^.
      ...^...^...^.*J
      .^...^...^...^.
      J^^^^^^^^^^^^^.
    legend:
      - {token: ^, terrain: trap}
      - {token: J, things: Runner}
      - {token: "*", things: Prize}

  - name: Singleton
    description: One island, one bridge, and one who likes to push.
    color: purple
    blueprint: |
      :::::::::::::
      :::::::::...:
      .........q.*:
      :::::::::...:
      :::::::::::::
    legend:
      - {token: ":", terrain: chasm}
      - {token: q, things: Tarball}
      - {token: "*", things: Prize}

  - name: Technical Loan
    description: Two prizes now. The interest comes for you at once.
    color: magenta
    blueprint: |
      O.....O
      ...*...
      O.....O
    legend:
      - {token: O, terrain: pillar}
      - {token: "*", things: [Contract, Prize, Any Supply]}

loot:
  - name: Prize
    entries:
      - {any: weapon, weight: 15}
      - {any: armor, weight: 15}
      - {any: ring, weight: 20}
      - {any: wand, weight: 20}
      - {what: Potion of Vitality, weight: 15}
      - {what: Scroll of Study, weight: 15}
  - {name: Any Weapon, entries: [{any: weapon}]}
  - {name: Any Wand, entries: [{any: wand}]}

items:
  - {name: Access Token, kind: key, token: "¬", color: gold, price: 5, weight: 0,
     description: It opens a private function.}

features:
  - name: Pedestal
    description: Take what is on it, and the others sink.
    token: _
    color: sky
    traits: [prize]
    scripts:
      - {on: step, if: player, says: The other two sink., effects: [{do: withdraw, what: Pedestal}]}

  - name: Valve
    description: What lies on it is all that keeps it shut.
    token: _
    color: blue
    traits: [prize]
    scripts:
      - on: step
        if: player
        says: The buffer overflows!
        effects: [{do: place, what: Flood}, {do: alarm, amount: 10}, {do: remove}]

  - name: Flood
    token: "~"
    color: sky
    turns: 10
    scenery: true
    scripts: [{on: tick, effects: [{do: spread, what: water, amount: 12}]}]

  - name: Captive
    description: An intern, blocked on a review since June.
    token: i
    color: lime
    traits: [prize]
    scripts:
      - {on: step, if: player, says: The intern is unblocked!,
         effects: [{do: recruit, what: Intern}, {do: remove}]}

  - name: Fuse
    description: It lights when you come within 9 cells.
    token: "*"
    color: orange
    scripts:
      - on: tick
        if: {is: player_within, amount: 9}
        says: The fuse catches!
        effects: [{do: ignite, what: Fire}, {do: remove}]

  - name: Deliverable
    description: Two prizes, if you reach it before the fire does.
    token: "("
    color: gold
    traits: [prize, flammable]
    scripts:
      - {on: step, if: player, says: Delivered., effects: [{do: place, what: Prize},
         {do: place, what: Any Supply}, {do: remove}]}

  - name: Contract
    description: Take what lies on it, and Compound Interest is due.
    token: _
    color: magenta
    traits: [prize]
    scripts:
      - on: step
        if: player
        says: The interest is due.
        effects: [{do: summon, what: Compound Interest}, {do: remove}]

monsters:
  - name: Code Owner
    description: It has the key to this floor's private function.
    token: C
    color: gold
    hp: 10
    damage: 1d4+1
    attack: 2
    experience_value: 16
    traits: [smart]
    weight: 0
    epitaph: Changes were requested.

  - name: Gatekeeper
    description: It has concerns.
    token: y
    color: red
    hp: 8
    damage: 1d4
    attack: 2
    experience_value: 12
    weight: 0
    epitaph: Not approved.

  - name: Compound Interest
    description: It hits harder every turn that you leave it.
    token: E
    color: magenta
    hp: 16
    damage: 1d3
    attack: 3
    experience_value: 30
    traits: [smart, telepathic]
    weight: 0
    epitaph: You were going to pay it back next sprint.
    scripts: [{on: turn, every: 3, limit: 4, effects: [{do: empower, amount: 1}]}]

  - name: Intern
    description: Keen, and with you until it falls.
    token: i
    color: lime
    hp: 8
    damage: 1d4
    attack: 2
    traits: [smart]
    weight: 0
