# Black on white, for a laser printer. Terrains differ by symbol alone.
extends: atlas
background: white
grid: {color: "#00000059", width: 1}
lettering: {serif: true, color: black, water: black, halo: white}
fog: "#e4e4e4"
palette: {ink: black, fill: white, shade: white, accent: black}
coast: {color: black, width: 4, shallows: transparent, ripple: black}
terrains:
  inaccessible: &plain {color: white, palette: {ink: black, fill: white, shade: black, accent: white}}
  water: *plain
  land: {color: white, icon: none, palette: {ink: black}}
  forest: *plain
  mountain: *plain
  city: {color: white, palette: {ink: black, fill: white, shade: white, accent: black}}
  desert: {color: white, palette: {ink: black, shade: white}}
  ocean: *plain
  lake: *plain
  coast: *plain
  plains: *plain
  grass: *plain
  scrub: *plain
  farmland: *plain
  hills: *plain
  forested-hills: *plain
  pines: *plain
  jungle: *plain
  dead-forest: *plain
  swamp: *plain
  tundra: *plain
  ice: *plain
  badlands: *plain
  peaks: *plain
  volcano: *plain
icons:
  tree: &woodcut {palette: {fill: white, shade: black, accent: white}}
  pine: *woodcut
  palm: *woodcut
  bush: *woodcut
  field: *woodcut
  wooded-hill: *woodcut
  lake: {palette: {fill: white, shade: white}}
regions: ["#505050", "#9a9a9a", black, "#747474"]
lines:
  river: {color: white, casing: black}
  stream: {color: white, casing: black, width: 4}
  road: {color: black, casing: white, width: 2.6}
  trail: black
  rail: black
  wall: {color: "#8c8c8c", casing: black}
  cliff: black
  border: black
  route: {color: black, casing: white, width: 5, dash: [0, 9]}
tower:
  base: black
  peg: "#777777"
  discs: ["#ffffff", "#333333"]
