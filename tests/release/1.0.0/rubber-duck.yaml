# An example mod: two monsters, a status, an item and a ruleset. To play it:
#
#     dungeon --mod rubber-duck.yaml
#     dungeon --mod rubber-duck.yaml --rules sprint
#
# Copy it into ~/.config/dungeon/mods to have it in every run. Edit it while you play, and the game
# takes each change as you save.
monsters:
  - name: Rubber Duck
    description: It has heard enough about your problems.
    token: D
    color: yellow
    hp: 5
    strength: 1
    damage: 1d3
    experience_value: 10
    carries: [Duck Call]
    epitaph: Halfway through explaining it, you saw the problem.
    scripts:
      - on: struck
        chance: 30
        says: "{self} squeaks."
        effects: [{do: alarm, amount: 8}]

  - name: Rubber Drake
    like: Rubber Duck
    description: The senior duck.
    color: green
    hp: 14
    strength: 2
    damage: 1d6
    experience_value: 25
    first_floor: 3

statuses:
  - name: Insight
    description: You have said it out loud, and now it is obvious.
    color: sky
    turns: 12
    attack: 4
    traits: [keen]

items:
  - name: Duck Call
    kind: scroll
    description: Read it aloud, slowly, line by line.
    color: yellow
    weight: 0 # never lying about: only ducks have it
    effects: [{do: status, status: Insight}]

rulesets:
  - name: sprint
    like: quest
    description: Quest on two small floors.
    floors: 2
    map: {width: 64, height: 32, depth: 3}
    threat: [120, 280]
