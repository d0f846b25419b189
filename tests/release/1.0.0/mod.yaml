monsters:
  - name: Gremlin
    token: g
    color: green
    hp: 4
    strength: 1
    speed: 1.5
    movement: diagonal
    experience_value: 7
    abilities: [poison]
    unique: true
