# Six days on the road. The players' fog lifts as they go; the game master sees who is following.
title: The Road to Greywatch
theme: atlas
natural: true
frame: true
orientation: flat
coordinates: offset
shift: even
origin: 0101
width: 56
distance: 6 miles
legend: {hide: [plains, water]}

key: {p: plains, h: hills, s: swamp, f: farmland, P: peaks, l: lake}
rows: |
  ~ ~ p T T T T h h ^ ^ P ^
  ~ f f p T T p p h h ^ ^ ^
  ~ f f p p T p l p h h ^ h
  ~ ~ f p p p p l p p h h h
  ~ ~ p p s s p p T p p h p
  ~ ~ ~ s s s p T T T p p p
  ~ ~ ~ ~ s p p T T T T p p
hexes:
  0203: {icon: town, label: Eelmouth}
  0603: {icon: stones, label: The Nine}
  0806: {icon: ruin, label: Old Tarn}
  1005: {icon: village, label: Ashby}
  1203: {icon: castle, label: Greywatch}
paths:
  - {kind: river, through: [0804, 0705, 0605, 0506, 0407]}
secrets:
  hexes:
    0502: {icon: lair, label: Wolf den}

steps:
  - caption: "Day 1: the party leaves Eelmouth"
    reveal: {around: 0203, radius: 2}
    paths: [{kind: trail, through: [0203, 0304]}]
    marks: [{id: party, at: 0304, piece: disc, color: "#b3261e", text: P, size: 46}]
    secrets: {marks: [{id: wolves, at: 0602, piece: hex, color: "#3c3c46", text: W, size: 46}]}
  - caption: "Day 2: along the edge of the fens"
    reveal: {sight: 0504, radius: 2}
    paths: [{kind: trail, through: [0304, 0404, 0504]}]
    marks: [{id: party, at: 0504}]
  - caption: "Day 3: a camp by the mere"
    reveal: {sight: 0704, radius: 2}
    paths: [{kind: trail, through: [0504, 0604, 0704]}]
    marks: [{id: party, at: 0704}]
    secrets: {marks: [{id: wolves, at: 0503}]}
  - caption: "Day 4: wolves at the ford"
    reveal: {around: 0805, radius: 1}
    paths: [{kind: trail, through: [0704, 0705, 0805]}]
    marks: [{id: party, at: 0805}, {at: 0705, icon: battle, keep: false}]
    secrets: {marks: [{id: wolves, at: 0604}]}
  - caption: "Day 5: a bed at Ashby"
    reveal: {sight: 1004, radius: 2}
    paths: [{kind: trail, through: [0805, 0905, 1004]}]
    marks: [{id: party, at: 1004}]
    secrets: {marks: [{id: wolves, remove: true}]}
  - caption: "Day 6: under the walls of Greywatch"
    reveal: {sight: 1204, radius: 3}
    paths: [{kind: trail, through: [1004, 1104, 1204]}]
    marks: [{id: party, at: 1204}]
    pace: 3s

outputs:
  - journey.gif
  - journey.html
  - {file: journey-gm.gif, view: gm}
  - {file: journey-day3.png, range: 3}
