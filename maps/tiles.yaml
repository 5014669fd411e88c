# Pixel art from one sheet. Its tiles are 32 pixels wide, so a width of 64 keeps them crisp.
title: The Isle of Harrow
description: An island in pixel art, with a castle, two villages, woods and a range of mountains.
width: 64
coordinates: offset
grid: "#1f443426"
legend: true
terrains:
  land:
    name: Meadow
    tile:
      - {file: art/tiles.png, rect: [0, 0, 32, 52]}
      - {file: art/tiles.png, rect: [32, 0, 32, 52]}
  water:
    name: Sea
    tile:
      - {file: art/tiles.png, rect: [64, 0, 32, 52]}
      - {file: art/tiles.png, rect: [96, 0, 32, 52]}
  forest:
    tile:
      - {file: art/tiles.png, rect: [128, 0, 32, 52]}
      - {file: art/tiles.png, rect: [160, 0, 32, 52]}
  hills: {tile: {file: art/tiles.png, rect: [192, 0, 32, 52]}}
  mountain:
    tile:
      - {file: art/tiles.png, rect: [224, 0, 32, 52]}
      - {file: art/tiles.png, rect: [256, 0, 32, 52]}
  fields: {tile: {file: art/tiles.png, rect: [288, 0, 32, 52]}}
lines:
  river: {color: "#4f93c4", casing: none, width: 16}
  road: {color: "#ead9a6", casing: "#8a6e44", width: 5, dash: none}
key: {n: hills, f: fields}
rows: |
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ T T ^ ^ ~ ~ T ~ ~
  ~ ~ T T n ^ ^ ^ T T ~
   ~ . f . . n ^ n . ~ ~
  ~ . . . . . . . n f ~
   ~ ~ ~ f . . T . . ~ ~
  ~ ~ ~ ~ . . T T ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
hexes:
  4,4: {tiles: {file: art/tiles.png, rect: [352, 0, 32, 52], nudge: [0, -31.25]}, label: Harrow Keep}
  1,4: {tiles: {file: art/tiles.png, rect: [320, 0, 32, 52], nudge: [0, -25]}, label: Westwick}
  8,5: {tiles: {file: art/tiles.png, rect: [320, 0, 32, 52], flip: x, nudge: [0, -25]}, label: Tern}
  1,6: {tiles: {file: art/tiles.png, rect: [384, 0, 32, 52]}}
  9,7: {tiles: {file: art/tiles.png, rect: [384, 0, 32, 52], flip: x}}
paths:
  - {kind: river, through: [[5, 3], [5, 4], [5, 5], [5, 6], [5, 7]]}
  - {kind: road, through: [[1, 4], [6, 4], [7, 4], [7, 5], [8, 5]]}
