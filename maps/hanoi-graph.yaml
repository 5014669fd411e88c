# Someone's own moves, on the graph of all 27 positions.
title: Eleven moves where seven would do
description: A play of 11 moves strays from the shortest way, which runs along the base of the triangle.
hanoi:
  discs: 3
  graph: true
  play: AB AC BA CB AB AC BC BA CB AC BC
  pace: 800ms
  frames-per-move: 16
