theme: atlas
coordinates: offset
rows: |
  - ~ ~ ~ ~ ~ ~ ~
   ~ T T T ^ ^ ~ ~
  ~ : . T ^ T . . ~
   ~ : . . . . ~ ~
  - ~ ~ ~ ~ ~ ~ ~
hexes:
  2,3: {icon: town, label: Harbour}
  7,2: {icon: lighthouse, label: Gull Point}
  5,4: {icon: ship}
paths:
  - {kind: river, through: [[5, 1], [4, 3], [4, 4]]}
  - {kind: trail, from: [2, 3], to: [7, 2]}
