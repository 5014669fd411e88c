# Black on white, for a laser printer.
title: Skerrow
description: An island with a mountain in the north, and a port on its southern bay.
theme: ink
natural: true
coordinates: offset
width: 64
legend: true
distance: 2 leagues

key: {h: hills, P: pines, s: swamp, f: farmland}
rows: |
  - ~ ~ ~ ~ ~ ~ ~ ~ -
   ~ ~ P P ^ ^ ~ ~ ~ -
  ~ ~ P P ^ ^ ^ h ~ ~
   ~ . P h h ^ h . ~ ~
  ~ ~ . T T h . . s ~
   ~ . T T . f f s ~ ~
  ~ ~ . . ~ ~ f . ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ -

hexes:
  6,6: {icon: port, label: Kelpmouth}
  1,3: {icon: lighthouse, label: West Light}
  7,2: {icon: ruin, label: Old Skerrow}
  2,6: {icon: village, label: Netley}
  3,3: {icon: mine, label: Slatepit}

paths:
  - {kind: river, through: ["5,2", "5,4", "4,5", "4,6"], label: Skerry}
  - {kind: road, through: ["6,6", "6,4", "7,2"]}
  - {kind: trail, through: ["2,6", "2,4", "1,3"]}

outputs: [ink.png, ink.svg]
