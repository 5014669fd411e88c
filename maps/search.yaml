# Two searches of one map. A step into a forest costs 2, and one into a mountain 4.
coordinates: offset
width: 44
legend: true
terrains:
  land: {color: "#fbfaf5", name: Plain (1)}
  forest: {color: "#8cc084", name: Forest (2)}
  mountain: {color: "#a39a8f", name: Mountain (4)}
  inaccessible: {color: "#3d3a38", name: Wall}
grid: "#8a867c"
rows: |
  . . . . . . . . . . . . .
   . . . . . # # . . T T . .
  . . . . . . # . . T T . .
   . . . T . . # . . . . . .
  . . . T T . # ^ . . . . .
   . . . T T . ^ ^ . . . . .
  . . . . T . ^ ^ . . T . .
   . . . . . . T T . . . . .
outputs:
  - {file: search-a-star.gif, steps: [{search: {from: [1, 4], to: [10, 3], by: a-star}}]}
  - {file: search-dijkstra.gif, steps: [{search: {from: [1, 4], to: [10, 3], by: dijkstra}}]}
