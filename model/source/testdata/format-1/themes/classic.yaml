# Flat colour with a thin black grid, on white. Every other theme starts from this one.
background: white
grid: {color: black, width: 1}
lettering: {serif: false, color: "#1a1a1a", water: "#0b3d91", halo: white}
fog: "#6e7480"
palette: {ink: "#1a1a1a", fill: white, shade: "#c4c4c4", accent: "#d8352a"}
terrains:
  inaccessible: {cost: 0}
  water: {cost: 6, water: true}
  forest: {cost: 2}
  mountain: {cost: 4}
  desert: {cost: 2}
  ocean: {color: "#2f8fe0", cost: 8, water: true}
  lake: {color: "#7fd4ff", cost: 6, water: true}
  coast: {color: "#b8f4f0", cost: 4, water: true}
  plains: {color: "#e6f0a0"}
  grass: {color: "#b0ee80"}
  scrub: {color: "#c4c878", cost: 1.5}
  farmland: {color: "#f0dca0"}
  hills: {color: "#d0b070", cost: 2}
  forested-hills: {color: "#78b040", cost: 3}
  pines: {color: "#109060", cost: 2}
  jungle: {color: "#087820", cost: 3}
  dead-forest: {color: "#98907c", cost: 2}
  swamp: {color: "#70a898", cost: 4}
  tundra: {color: "#d0dcd0", cost: 2}
  ice: {color: "#e0f0ff", cost: 3}
  badlands: {color: "#d87848", cost: 3}
  peaks: {color: "#9090a8", cost: 6}
  volcano: {color: "#a83020", cost: 6}
icons:
  tree: &leafy {palette: {fill: "#8fae68", shade: "#65884e"}}
  pine: *leafy
  palm: *leafy
  bush: *leafy
  field: &tilled {palette: {accent: "#8fae68"}}
  wooded-hill: *tilled
  peak: {palette: {accent: white}}
  lake: {palette: {fill: "#7fd4ff", shade: "#2f8fe0"}}
regions: ["#c8323c", "#3060c8", "#d98200", "#8a44b8", "#0c8c6c", "#dc5aa0", "#8a5a2c", "#4a6f8a"]
lines:
  river: {style: flowing, color: "#1f6fe0", width: 11}
  stream: {style: flowing, color: "#1f6fe0", width: 5}
  road: {color: "#9a5420", casing: white, width: 5}
  trail: {color: "#6b3a14", width: 3, dash: [7, 7]}
  rail: {style: ties, color: "#222222", width: 3}
  wall: {style: blocks, color: "#444444", width: 7}
  cliff: {style: hachure, color: "#4a2c12", width: 3}
  border: {color: "#b0126b", casing: white, width: 5, dash: [14, 9, 0, 9]}
  route: {style: arrow, color: "#d81e1e", casing: white, width: 5}
tower:
  base: "#4b5563"
  peg: "#9ca3af"
  discs: ["#e0424a", "#cf7000", "#2a9660", "#2b78d9", "#8e4ec6", "#d6409f", "#0e8f9d", "#a0692f", "#668e00", "#5563c1"]
