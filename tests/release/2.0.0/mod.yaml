format: 2
monsters:
  - name: Gremlin
    like: Bug
    token: g
terrains:
  - name: moss
    like: grass
    color: lime
