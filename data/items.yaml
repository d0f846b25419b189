items:
  - {name: Gold, kind: gold, color: gold, count: 6d8+12}

  # Potions
  - {name: Potion of Healing, kind: potion, color: pink, price: 40, weight: 14,
     description: Tastes of a green build.,
     effects: [{do: heal, amount: 50, of: max_hp}, {do: cure, status: Poison}]}
  - {name: Potion of Mana, kind: potion, color: blue, price: 20,
     description: Downloads more RAM.,
     effects: [{do: mana, amount: 20}]}
  - {name: Espresso, kind: potion, color: brown, price: 35,
     description: A double.,
     effects: [{do: status, status: Haste}]}
  - {name: Potion of Flow, kind: potion, color: red, price: 25,
     description: Nobody talk to you.,
     effects: [{do: status, status: Flow}]}
  - {name: Potion of Hardening, kind: potion, color: sky, price: 25,
     description: All the flags at once.,
     effects: [{do: status, status: Shield}]}
  - {name: Herbal Tea, kind: potion, color: lime, price: 25,
     description: "Slow, but thorough.",
     effects: [{do: status, status: Regeneration, amount: 2}, {do: cure}]}
  - {name: Potion of Incognito, kind: potion, color: gray, price: 30, weight: 7,
     description: Your employer may still be able to see you.,
     effects: [{do: status, status: Invisibility}]}
  - {name: Potion of Telemetry, kind: potion, color: magenta, price: 15, weight: 7,
     description: They all opted in.,
     effects: [{do: status, status: Telepathy}]}
  - {name: Potion of Cloud, kind: potion, color: cyan, price: 15, weight: 6,
     description: Someone else's floor.,
     effects: [{do: status, status: Levitation}]}
  - {name: Potion of Firewall, kind: potion, color: orange, price: 25, weight: 6, first_floor: 2,
     description: You are fine. The room is not.,
     effects: [{do: status, status: Fireproof}, {do: place, to: near, what: Fire, turns: 6}]}
  - {name: Potion of Vitality, kind: potion, color: green, price: 70, weight: 6,
     description: Eight hours of sleep in a bottle.,
     effects: [{do: grow, amount: 4}]}
  - {name: Potion of Seniority, kind: potion, color: gold, price: 60, weight: 5,
     description: Tastes of old outages.,
     effects: [{do: experience, amount: 60}]}
  - {name: Protein Shake, kind: potion, color: white, price: 90, weight: 3, first_floor: 2,
     description: Strongly typed.,
     effects: [{do: empower, amount: 1}, {do: feed, amount: 150}]}
  - {name: Potion of Backup, kind: potion, color: teal, price: 120, weight: 2, first_floor: 3,
     description: Never tested. Drink it before you need it.,
     effects: [{do: status, status: Backup}]}

  # Potions to throw
  - {name: Flask of Hotfix, kind: potion, color: orange, price: 30, weight: 6, aim: bolt, radius: 1,
     description: Fixes one thing and sets fire to the rest.,
     effects: [{do: damage, amount: 2d4, per_floor: 1, element: fire}, {do: place, what: Fire}]}
  - {name: Flask of Coffee, kind: potion, color: blue, price: 20, weight: 6, aim: bolt, radius: 2,
     description: It was always going to be spilled. Follow it with a spark.,
     effects: [{do: place, what: water}]}
  - {name: Flask of Coolant, kind: potion, color: sky, price: 30, weight: 6, aim: bolt, radius: 1,
     description: Freezes whoever it splashes and any pool that it touches.,
     effects: [{do: damage, amount: 1d4, element: cold}, {do: status, status: Freeze, turns: 4}]}
  - {name: Flask of Whitespace, kind: potion, color: purple, price: 35, weight: 4, aim: place,
     range: 6, radius: 1, description: Opens a chasm around whoever is there.,
     effects: [{do: place, what: chasm}]}

  # Scrolls
  - {name: Scroll of Study, kind: scroll, color: cyan, price: 60, weight: 4,
     description: The manual. It was there all along.,
     effects: [{do: study}]}
  - {name: Scroll of Refactoring, kind: scroll, color: yellow, price: 70, weight: 10,
     description: "The same thing, only better. At +3 it gains an affix.",
     effects: [{do: improve, amount: 1}]}
  - {name: Scroll of Test Coverage, kind: scroll, color: sky, price: 55, weight: 6,
     description: Fewer things get through.,
     effects: [{do: harden, amount: 1}]}
  - {name: Scroll of Plugins, kind: scroll, color: purple, price: 60, weight: 8,
     description: There is an extension for that.,
     effects: [{do: affix}]}
  - {name: Architecture Diagram, kind: scroll, color: white, price: 25,
     description: "Accurate, for once.",
     effects: [{do: map}]}
  - {name: Scroll of Longjmp, kind: scroll, color: magenta, price: 30, weight: 12,
     description: Unwinds nothing.,
     effects: [{do: teleport}]}
  - {name: Scroll of Recharging, kind: scroll, color: blue, price: 40, weight: 6, first_floor: 2,
     description: Needs an adapter.,
     effects: [{do: recharge, amount: 2}]}
  - {name: Audit Notice, kind: scroll, color: red, price: 30, radius: 5,
     description: Everyone remembers somewhere else to be.,
     effects: [{do: status, to: foes, radius: 5, status: Fear}]}
  - {name: Meeting Invite, kind: scroll, color: gray, price: 30, radius: 5,
     description: No agenda.,
     effects: [{do: status, to: foes, radius: 5, status: Sleep}]}
  - {name: Scroll of Rm -rf, kind: scroll, color: orange, price: 50, weight: 8, radius: 3,
     description: It does not ask whether that one was your pet.,
     effects: [{do: damage, amount: 4d4}]}
  - {name: Invoice, kind: scroll, color: gold, price: 20, weight: 5,
     description: Getting paid attracts attention.,
     effects: [{do: gold, amount: 4d10+20}, {do: alarm, amount: 14}]}

  # Wands
  - {name: Wand of Flame, kind: wand, color: orange, price: 60, count: 1d2+2, aim: bolt,
     description: Starts a thread that is hard to stop.,
     effects: [{do: damage, amount: 2d6, element: fire}, {do: place, what: Fire}]}
  - {name: Wand of Piping, kind: wand, color: yellow, price: 70, count: 1d2+2, aim: beam, range: 8,
     description: Everyone in line gets the output.,
     effects: [{do: damage, amount: 3d4, element: shock}]}
  - {name: Wand of Caching, kind: wand, color: sky, price: 50, count: 1d2+2, aim: bolt,
     description: Cold storage.,
     effects: [{do: status, status: Freeze, turns: 8}]}
  - {name: Wand of Throttling, kind: wand, color: blue, price: 45, count: 1d3+2, aim: bolt,
     description: Too many requests.,
     effects: [{do: status, status: Slow, turns: 12}]}
  - {name: Wand of Delegation, kind: wand, color: magenta, price: 45, count: 1d2+1, aim: bolt,
     description: Makes it another room's problem.,
     effects: [{do: teleport}]}
  - {name: Wand of Casting, kind: wand, color: teal, price: 40, count: 1d3+1, aim: bolt, weight: 6,
     description: An unchecked cast.,
     effects: [{do: polymorph}]}
  - {name: Wand of Tunnelling, kind: wand, color: brown, price: 25, count: 1d3+3, aim: beam,
     weight: 6, description: Forwards you through the wall.,
     effects: [{do: dig, amount: 12}]}
  - {name: Wand of Miasma, kind: wand, color: lime, price: 50, count: 1d2+2, aim: place, radius: 1,
     description: Goes well with a match., first_floor: 2,
     effects: [{do: place, what: Code Smell, turns: 8}, {do: status, status: Poison, amount: 2}]}

  # Food
  - {name: Cold Pizza, kind: food, color: orange, price: 15, weight: 20,
     description: From the last release.,
     effects: [{do: feed, amount: 800}]}
  - {name: Instant Ramen, kind: food, color: yellow, price: 15,
     description: Profitable.,
     effects: [{do: feed, amount: 600}, {do: heal, amount: 8}]}
  - {name: Energy Bar, kind: food, color: cyan, price: 15,
     description: Mostly packaging.,
     effects: [{do: feed, amount: 500}, {do: mana, amount: 10}]}
  - {name: Team Lunch, kind: food, color: lime, price: 25, weight: 6,
     description: Filling. Do not have it in company.,
     effects: [{do: feed, amount: 1300}, {do: status, status: Sleep, turns: 5}]}
  - {name: Tracking Cookie, kind: food, color: brown, price: 15, weight: 6,
     description: You accept.,
     effects: [{do: feed, amount: 450}, {do: status, status: Telepathy, turns: 60}]}

  # Weapons
  - {name: Keyboard, kind: weapon, damage: 1d6, price: 15, weight: 0,
     description: Mechanical. Loud.}
  - {name: Letter Opener, kind: weapon, color: gray, damage: 1d4+1, attack: 2, price: 35,
     last_floor: 3, description: Small and exact., traits: [lunge],
     scripts: [{on: critical, effects: [{do: damage, amount: 1}]}]}
  - {name: Rubber Duck, kind: weapon, color: yellow, damage: 1d6, attack: 1, price: 35,
     last_floor: 3, description: Explain the problem to it.,
     scripts: [{on: miss, effects: [{do: status, to: self, status: Flow, turns: 1}]}]}
  - {name: Cable Whip, kind: weapon, color: blue, damage: 1d6+1, traits: [reach], price: 45,
     description: Gets tangled in everything.,
     scripts: [{on: hit, chance: 30, effects: [{do: status, status: Weakness, turns: 4}]}]}
  - {name: Soldering Iron, kind: weapon, color: orange, damage: 1d6, element: fire, price: 45,
     description: Hold the other end.,
     scripts: [{on: hit, chance: 30, effects: [{do: status, status: Burn}]}]}
  - {name: Ban Hammer, kind: weapon, color: red, damage: 2d6, attack: -2, price: 70, first_floor: 2,
     description: Hard to swing and hard to appeal.,
     scripts: [{on: hit, effects: [{do: push, amount: 2}]}]}
  - {name: Push Broom, kind: weapon, color: brown, damage: 1d8, price: 60, traits: [sweep],
     description: For sweeping changes.}
  - {name: Occam's Razor, kind: weapon, color: white, damage: 1d8+1, attack: 2, price: 90,
     traits: [lunge], first_floor: 3, description: The simplest solution.}
  - {name: Footgun, kind: weapon, color: purple, damage: 3d5, price: 80, first_floor: 3, weight: 7,
     description: Powerful and flexible., epitaph: It did exactly what you told it to.,
     scripts: [{on: miss, effects: [{do: damage, to: self, amount: 1d3}]}]}
  - {name: Pointer, kind: weapon, color: cyan, damage: 1d4+1, attack: 1, price: 50, traits: [reach],
     description: Each hit leaks a little magic your way.,
     scripts: [{on: hit, chance: 50, effects: [{do: mana, to: self, amount: 1}]}]}

  # Armour
  - {name: Hoodie, kind: armor, color: gray, armor: 1, price: 15, weight: 0,
     description: From a conference.}
  - {name: Fleece Vest, kind: armor, color: teal, armor: 2, immune: [cold], price: 35,
     last_floor: 3, description: Series A.}
  - {name: Dark Mode Cloak, kind: armor, color: purple, armor: 2, traits: [stealthy], price: 45,
     description: Easier on everyone's eyes.}
  - {name: Chain of Trust, kind: armor, color: white, armor: 4, attack: -1, price: 55,
     description: As strong as its weakest certificate.}
  - {name: Antistatic Coat, kind: armor, color: yellow, armor: 3, immune: [shock], price: 50,
     description: Well grounded.}
  - {name: Hazmat Suit, kind: armor, color: lime, armor: 3, immune: [poison], price: 60,
     first_floor: 2, description: For reading the old parts.}
  - {name: Bubble Wrapper, kind: armor, color: sky, defense: 2, vulnerable: [fire], price: 70,
     first_floor: 2, description: One more layer of indirection.}
  - {name: Boilerplate, kind: armor, color: brown, armor: 5, defense: 1, haste: -15, price: 90,
     first_floor: 3, description: Safe and slow.}

  # Rings
  - {name: Token Ring, kind: ring, color: gold, armor: 2, price: 50,
     description: They have to wait their turn.}
  - {name: Ring Buffer, kind: ring, color: blue, price: 60, description: Mana comes round again.,
     scripts: [{on: cast, chance: 50, effects: [{do: mana, amount: 2}]}]}
  - {name: Ring Zero, kind: ring, color: red, power: 2, armor: -1, price: 70, first_floor: 2,
     description: All the privileges and none of the protection.}
  - {name: Review Ring, kind: ring, color: cyan, attack: 1, traits: [keen], price: 40,
     description: Nothing gets past you.}
  - {name: Key Ring, kind: ring, color: yellow, price: 40, description: Every kill pays a bounty.,
     scripts: [{on: kill, effects: [{do: gold, to: self, amount: 1d4}]}]}
  - {name: Spin Ring, kind: ring, color: orange, haste: 15, price: 80, first_floor: 3,
     description: Busy waiting makes you hungry.,
     scripts: [{on: turn, every: 3, effects: [{do: feed, amount: -1}]}]}
