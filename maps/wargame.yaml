# A board for counters. The PDF prints with hexes of exactly 19 mm.
title: The Bridges at Varenne
description: A river with two bridges runs between a ridge and a walled town.
theme: board
frame: true
compass: 30
coordinates: offset
shift: even
origin: A1
width: 72
numbers: true
distance: 400 m
legend: {hide: [flag, village, house, castle, tower, Blue sets up, Red sets up]}

key: {p: plains, f: farmland, h: hills, s: swamp, H: forested-hills}
rows: |
  H H h p p p s s p p T T T
   H h h p f p s p p p p T T
  h h p p f f p p p f f p T
   h p p T p p p p f C C p p
  p p p T T p p p p C C f p
   f f p T p p p p p f f p p
  f f p p p p s p p p p h h
   f p p h p s s p T T p h H
  p p h h p p s p T T p h H

hexes:
  - {at: B2, icon: flag, label: Hill 212}
  - {at: B6, icon: village, label: Ste-Aude}
  - {at: E2, icon: house, label: La Ferme}
  - {at: G4, icon: bridge, label: Pont Neuf}
  - {at: F7, icon: bridge, label: Pont Vieux}
  - {at: J4, icon: castle, label: Varenne}
  - {at: L8, icon: tower, label: Signal Post}
  - {area: [C2, C3], edges: {E: cliff}}
  - {at: C2, edges: {SE: cliff, NE: cliff}}

paths:
  - {kind: river, through: [H0, H1, G2, G4, G5, F6, F7, F9], label: Aisle}
  - {kind: road, through: [[0, 5], A5, C4, E3, G4, I4, J4, N4]}
  - {kind: road, through: [[0, 7], A7, B6, D7, F7, H6, J5, J4]}
  - {kind: rail, through: [J0, K1, L3, L6, K9, J10]}
  - {kind: wall, along: [J4.N, J4.NW, J5.NW, J5.SW, J5.S, K5.S]}

regions:
  - {name: Blue sets up, color: royalblue, area: {from: A8, to: D9}}
  - {name: Red sets up, color: firebrick, area: [{from: I1, to: J2}, H2, I3, J3]}

outputs:
  - wargame.png
  - {file: wargame.pdf, width: 19mm}
