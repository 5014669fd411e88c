# Four turns of a game: a GIF for a forum, and a storyboard for the rule book.
title: The Ford at Orle
theme: board
orientation: flat
coordinates: offset
shift: even
origin: 0101
width: 68

key: {p: plains, h: hills}
rows: |
  p T T p p h h
  p p T p p p h
  p p p p p p p
  h p p p T T p
paths:
  - {kind: river, along: [0401.NE, 0402.E, 0403.E, 0404.SE]}
  - {kind: road, through: [0003, 0103, 0202, 0303, 0402, 0503, 0602, 0703, 0803]}

steps:
  - caption: "Turn 1: Blue comes up the road"
    marks:
      - {id: foot, at: 0202, piece: square, color: steelblue, icon: infantry, text: 4-3, facing: SE}
      - {id: horse, at: 0204, piece: square, color: steelblue, icon: cavalry, text: 3-6, facing: NE}
      - {id: guard, at: 0503, piece: square, color: firebrick, icon: infantry, text: 3-3, facing: NW}
      - {id: guns, at: 0601, piece: square, color: firebrick, icon: artillery, text: 5-2, facing: SW}
  - caption: "Turn 2: the guns open fire"
    marks:
      - {id: foot, at: 0303, facing: NE}
      - {id: horse, at: 0304}
      - {line: [0601, 0303], heads: end, width: 7, color: firebrick, keep: false}
  - caption: "Turn 3: the horse turn the flank"
    marks:
      - {id: horse, at: 0603, facing: N}
      - {id: guard, facing: S}
      - {id: foot, at: 0402, facing: SE}
      - {line: [0304, 0404, 0504, 0603], curve: true, heads: end, width: 11, color: steelblue, keep: false}
  - caption: "Turn 4: the ford is taken"
    marks:
      - {id: guard, remove: true}
      - {id: foot, at: 0503, facing: NE}
      - {id: guns, at: 0701}
      - {at: 0402, icon: battle, keep: false}
    pace: 3s

outputs:
  - battle.gif
  - {file: battle-storyboard.png, storyboard: {columns: 2}}
