# A hexcrawl. The players' map and the game master's come from this one file.
title: The Saltmarch
description: A coast of marsh and farmland, between the Grey Sea and the Wolfteeth mountains.
theme: atlas
natural: true
frame: true
compass: true
orientation: flat
coordinates: offset
shift: even
width: 72
origin: 0101
numbers: true
legend: true
distance: 6 miles

key: {O: ocean, p: plains, f: farmland, h: hills, P: pines, s: swamp, M: peaks, V: volcano, b: badlands, L: lake}
rows: |
  O O O O ~ ~ P P P P P ^ ^ M M M M ^ ^ ^
  O O O ~ ~ ~ p P P P h h ^ ^ M M ^ ^ V ^
  O O ~ ~ ~ p p p P P P h h ^ ^ M ^ b b b
  O ~ h ~ ~ ~ p p p T T h h h ^ ^ h b b b
  O ~ h ~ ~ ~ f p T T T T p h h ^ h h b :
  O O ~ ~ ~ f f f T T T p p L h h ^ h : :
  O O O ~ ~ ~ f f p T p p L L p h ^ h : :
  O O ~ ~ ~ ~ p f f p p p p p p h h : : :
  O O ~ ~ ~ p f f f f p p p T T h h p : :
  O O O ~ ~ s p p f p p h T T T T h p p :
  O O ~ ~ s s s p p p h h T T T T p p p p
  O O ~ ~ ~ s s s p p p h h T T T p f p p
  O ~ p ~ ~ ~ s s s s p p p p T p f f f p
  O O ~ ~ ~ ~ ~ s s ~ ~ p p p p p f f p h
  O O O O ~ ~ ~ ~ ~ ~ ~ ~ p p p p p p h h

hexes:
  - {at: 0609, icon: capital, label: Saltgate}
  - {at: 0606, icon: port, label: Herring Quay}
  - {at: 0603, icon: lighthouse, label: Northlight}
  - {at: 0304, icon: temple, label: Isle of Bells}
  - {at: 0313, icon: tower, label: Last Watch}
  - {at: 0804, icon: village, label: Tarwick}
  - {at: 0807, icon: village, label: Barley End}
  - {at: 1009, icon: town, label: Kingsford}
  - {at: 1207, icon: village, label: Eelby}
  - {at: 1304, icon: castle, label: Highkeep}
  - {at: 1202, icon: mine, label: Tinner's Deep}
  - {at: 0902, icon: camp, label: Loggers' Rest}
  - {at: 1005, icon: stones, label: The Nine}
  - {at: 0811, icon: house, label: Reed Inn}
  - {at: 1214, icon: port, label: Southhaven}
  - {at: 1211, icon: battle, label: Crowfield}
  - {at: 1608, icon: keep, label: Eastwatch}
  - {at: 1813, icon: town, label: Amberley}
  - {at: 1514, icon: village, label: Oxlow}
  - {at: 1908, icon: camp, label: Last Well}
  - {at: 1902, label: Old Smoke}
  - {at: 1013, icon: house, label: Saltings}
  - {area: [0511, 0611, 0612, 0613, 0711, 0712, 0713], label: The Sinks}
  - {area: {from: 0106, to: 0411}, label: The Grey Sea}
  - {area: [1307, 1406, 1407], label: Mirror Mere}
  - {area: [1310, 1311, 1409, 1509, 1410, 1510, 1411], label: Elder Wood}
  - {area: {from: 1401, to: 1703}, label: The Wolfteeth}

paths:
  - {kind: river, through: [1307, 1108, 1009, 0910, 0710, 0510], label: Greenwater}
  - {kind: stream, through: [1503, 1505, 1406]}
  - {kind: stream, through: [1103, 1106, 1108], label: Tin Beck}
  - {kind: river, through: [1710, 1511, 1413, 1314, 1215], label: Otter}
  - {kind: road, through: [0609, 0808, 1009, 1309, 1508, 1608], label: King's Road}
  - {kind: road, through: [0808, 0807, 0606]}
  - {kind: road, through: [1009, 1112, 1214, 1514, 1813, 2112], label: Amber Way}
  - {kind: trail, through: [0807, 0804, 0902]}
  - {kind: trail, through: [1009, 1207, 1304, 1202]}
  - {kind: trail, through: [1608, 1908]}
  - {kind: trail, through: [0609, 0811]}

regions:
  - name: Crownlands
    color: "#9c3548"
    fill: none
    outline: dashed
    area: [{around: 0808, radius: 1}, 0609, 0606, 0707, 0710, 0910, 1008, 1009, 0806, 0706]

revealed: [{from: 0101, to: 1315}, {from: 1404, to: 1609}, {around: 1414, radius: 2}, {around: 1713, radius: 1}]

secrets:
  hexes:
    - {at: 0813, icon: ruin, label: Drowned Abbey}
    - {at: 1410, icon: lair, label: Owlbear Den}
    - {at: 1602, icon: cave, label: Rime Hall}
    - {at: 2005, icon: pyramid, label: Lich's Tomb}
    - {at: 1804, icon: graveyard, label: Ashen Kings}
    - {at: 0405, icon: ship, label: The Petrel}
  paths:
    - {kind: route, from: 1608, to: 2005}

outputs:
  - {file: saltmarch.png}
  - {file: saltmarch-gm.png, view: gm}
  - {file: saltmarch-gm.pdf, view: gm, width: 12mm, dpi: 135}
