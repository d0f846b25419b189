# Each stairs offers three: new ones, and an upgrade of the latest that has one.
# They cost no mana, only time to be ready again.
verbs:
  - name: stash
    upgrade: stash --all
    description: Deal with it later.
    color: gray
    cooldown: 60
    aim: bolt
    effects: [{do: stash, what: Stash}]

  - name: revert
    upgrade: revert --hard
    description: That never happened.
    color: cyan
    cooldown: 120
    effects: [{do: revert}]

  - name: bisect
    description: The way down is in one half or the other.
    color: yellow
    cooldown: 10
    effects: [{do: bisect}, {do: status, status: Telepathy, turns: 3}]

  - name: cherry-pick
    description: Take just the part that you like.
    color: red
    cooldown: 150
    aim: bolt
    effects: [{do: copy}]

  - name: blame
    upgrade: blame -C
    description: It knows what it did.
    color: purple
    cooldown: 40
    aim: bolt
    effects:
      - {do: status, status: Weakness}
      - {do: status, status: Corrosion, turns: 10}

  - name: push --force
    description: Other people's work is in the way.
    color: orange
    cooldown: 6
    radius: 2
    weight: 0
    effects: [{do: damage, to: foes, radius: 2, amount: 1d3}, {do: push, to: foes, radius: 2, amount: 5}]

  - name: checkout
    upgrade: checkout -b
    description: Be somewhere else, with no uncommitted changes.
    color: magenta
    cooldown: 40
    aim: place
    effects: [{do: blink}]

  - name: squash
    upgrade: squash --fixup
    description: Many changes, one blow.
    color: red
    cooldown: 50
    aim: bolt
    range: 1
    effects: [{do: damage, amount: 3d6}, {do: status, status: Stun}]

  - name: commit
    upgrade: commit --amend
    description: Lock in what you have.
    color: sky
    cooldown: 100
    effects: [{do: status, status: Shield, turns: 12}, {do: cure}]

  - name: gc
    upgrade: gc --aggressive
    description: Reclaim what you are no longer using.
    color: blue
    cooldown: 120
    effects: [{do: mana, amount: 12}]

  - name: rebase
    description: Rewrite its history. It may come out worse.
    color: teal
    cooldown: 60
    aim: bolt
    effects: [{do: polymorph}]

  - name: push
    description: Everyone has it. Look at what is behind them first.
    color: sky
    cooldown: 4
    aim: bolt
    range: 1
    weight: 0
    upgrade: push --force
    effects: [{do: push, amount: 4}]

  # Upgrades.
  - name: stash --all
    like: stash
    upgrade:
    weight: 0
    radius: 1
  - name: checkout -b
    like: checkout
    upgrade:
    weight: 0
    cooldown: 15
  - name: squash --fixup
    like: squash
    upgrade:
    weight: 0
    cooldown: 20
  - name: commit --amend
    like: commit
    upgrade:
    weight: 0
    effects:
      [{do: status, status: Shield, turns: 12}, {do: cure}, {do: heal, amount: 30, of: max_hp}]
  - name: blame -C
    like: blame
    upgrade:
    weight: 0
    radius: 2
    cooldown: 25
  - name: gc --aggressive
    like: gc
    upgrade:
    weight: 0
    cooldown: 60
  - name: revert --hard
    like: revert
    upgrade:
    weight: 0
    cooldown: 60
