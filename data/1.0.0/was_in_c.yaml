# The other files here are 1.0.0's, for its saves and replays, and never change. This one holds what
# that release had in C.
terrains:
  - {name: rock, blocks: [walking, sight, shots], hardness: 100}
  - {name: wall, blocks: [walking, sight, shots], hardness: 100}
  - {name: floor, token: "."}
  - {name: corridor, token: "#"}
  - {name: door, token: "+", blocks: [sight, shots], opens_to: open door, burns_to: corridor}
  - {name: open door, token: "'", burns_to: corridor}
  - {name: stairs down, token: ">"}
  - {name: stairs up, token: "<"}

statuses:
  - {name: Held, adjective: true}
  - {name: Hungry, adjective: true}
  - {name: Weak, adjective: true}
  - {name: Starving, adjective: true}
  - {name: Fireproof, adjective: true}

traps:
  - {name: Merge Conflict, warning: merge conflict detected}

features:
  - {name: Unresolved Conflict, warning: merge conflict detected}
