# What cells are made of. The game builds floors from the first eight, so they keep this order.
terrains:
  - {name: rock, blocks: [walking, sight, shots], hardness: 100}
  - {name: wall, blocks: [walking, sight, shots], hardness: 100}
  - {name: floor, token: "."}
  - {name: corridor, token: "#"}
  - {name: door, token: "+", blocks: [sight, shots], opens_to: open door, burns_to: corridor}
  - {name: open door, token: "'", burns_to: corridor}
  - {name: stairs down, token: ">"}
  - {name: stairs up, token: "<"}
