theme: atlas
natural: true
coordinates: offset
width: 64
key: {O: ocean, M: peaks, h: hills, P: pines, g: grass, s: swamp}
rows: |
  O O O ~ ~ ~ ~ ~ ~ ~ ~ O O
   O ~ ~ P P P h ~ h g ~ ~ O
  O ~ ~ P P ^ M ^ ^ h ~ ~ O
   ~ ~ T P ^ ^ M ^ h g g . ~
  ~ ~ T T T h ^ h g g T ~ ~
   ~ g T T g g g g T T ~ ~ O
  O ~ . g g g g g T T ~ h ~
   ~ ~ . ~ s s ~ ~ g ~ ~ ~ O
  O O ~ ~ ~ ~ ~ ~ ~ ~ ~ O O
hexes:
  2,7: {icon: town, label: Harbour}
  11,3: {icon: lighthouse, label: Gull Point}
  7,5: {icon: castle, label: Highkeep}
  7,8: {icon: ship}
paths:
  - {kind: river, through: [[5, 4], [5, 5], [5, 6], [4, 7]]}
  - {kind: road, through: [[2, 7], [3, 6], [6, 6], [7, 5]]}
  - {kind: trail, through: [[7, 5], [9, 3], [11, 3]]}
