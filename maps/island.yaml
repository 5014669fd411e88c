theme: atlas
natural: true
frame: true
compass: true
coordinates: offset
width: 64
key: {M: peaks, h: hills, P: pines, g: grass, f: farmland, s: swamp}
rows: |
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ P P P h ~ h g ~ ~ ~
  ~ ~ ~ P P ^ M ^ ^ h ~ ~ ~
   ~ ~ T P ^ ^ M ^ h g g g ~
  ~ ~ T T T h ^ h g g T ~ ~
   ~ g T T g g g g T T ~ ~ ~
  ~ ~ f f f g g g T T ~ ~ ~
   ~ ~ g ~ s s ~ ~ g ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
hexes:
  2,7: {icon: town, label: Harbour}
  11,3: {icon: lighthouse, label: Gull Point}
  7,5: {icon: castle, label: Highkeep}
  10,7: {icon: ship}
paths:
  - {kind: river, through: [[5, 4], [5, 5], [5, 6], [4, 7]]}
  - {kind: road, through: [[2, 7], [3, 6], [6, 6], [7, 5]]}
  - {kind: trail, through: [[7, 5], [9, 3], [11, 3]]}
