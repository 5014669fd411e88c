# A figure for a rule book: counters, an attack, a line of sight and a zone of control.
title: The attack on Hill 0603
subtitle: The wood hides the advance from the guns
theme: atlas
orientation: flat
coordinates: offset
shift: even
origin: 0101
width: 84
numbers: true

key: {p: plains, h: hills}
rows: |
  p p p T p p h
  p p p T p h h
  p p p p p h p
  p p p p p p p

regions:
  - {area: {around: 0603, radius: 1}, fill: hatch, outline: dashed, color: firebrick}

marks:
  - {line: [0701, 0203], dash: [5, 4], width: 2, text: blocked, size: 17, nudge: [-82, 47]}
  - {line: [0203, 0404, 0603], curve: true, width: 13, heads: end, color: steelblue}
  - {at: 0203, piece: square, color: steelblue, icon: infantry, text: 4-3}
  - {at: 0203, piece: square, color: steelblue, icon: armour, text: 6-8}
  - {at: 0603, piece: square, color: firebrick, icon: infantry, text: 3-3, facing: NW}
  - {at: 0701, piece: square, color: firebrick, icon: artillery, text: 5-2}
