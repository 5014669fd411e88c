# For dark pages and slides.
extends: atlas
background: "#14181f"
grid: {color: "#ffffff2b", width: 1}
lettering: {serif: false, color: "#eef1f5", water: "#a5d4f5", halo: "#14181f"}
fog: "#20252e"
palette: {ink: "#f3ead6", fill: "#39404d", shade: "#1b1f27", accent: "#c9683f"}
coast: {color: "#8fbcd9", width: 2.2, shallows: "#8fd0ff1f"}
terrains:
  inaccessible: {color: "#08090c", palette: {ink: "#30343d"}}
  water: {color: "#1b3f5e", palette: {ink: "#5c8095"}}
  land: {color: "#414a3c", palette: {ink: "#95957a"}}
  forest: {color: "#244a33", palette: {ink: "#718f62", fill: "#365b3c", shade: "#193424"}}
  mountain: {color: "#504e58", palette: {ink: "#aea9a2", fill: "#69666b", shade: "#38373e"}}
  city: {color: "#6b4f30", palette: {ink: "#c2b39b", fill: "#836a4c", shade: "#4b3722", accent: "#865739"}}
  desert: {color: "#6e633c", palette: {ink: "#b0a06e", shade: "#584f30"}}
  ocean: {color: "#14304b", palette: {ink: "#4c6e86"}}
  lake: {color: "#22506f", palette: {ink: "#668ea1"}}
  coast: {color: "#28596b", palette: {ink: "#70989f"}}
  plains: {color: "#545636", palette: {ink: "#9a976a"}}
  grass: {color: "#3d5536", palette: {ink: "#849568"}}
  scrub: {color: "#4a4a31", palette: {ink: "#939368", fill: "#5c5c3c", shade: "#343422"}}
  farmland: {color: "#5c5331", palette: {ink: "#b9ae7e", fill: "#756b44", accent: "#807c4e"}}
  hills: {color: "#574b37", palette: {ink: "#b2a586", fill: "#6f634b", shade: "#3d3426"}}
  forested-hills: {color: "#37482d", palette: {ink: "#9ca17a", fill: "#525f40", shade: "#263220", accent: "#50663d"}}
  pines: {color: "#1e4039", palette: {ink: "#5f816f", fill: "#2c4f44", shade: "#152d28"}}
  jungle: {color: "#1b4427", palette: {ink: "#7b9d64", fill: "#335b34", shade: "#13301b"}}
  dead-forest: {color: "#423f3b", palette: {ink: "#807b6e"}}
  swamp: {color: "#2f4642", palette: {ink: "#6e8171"}}
  tundra: {color: "#4b5556", palette: {ink: "#91988f"}}
  ice: {color: "#546877", palette: {ink: "#bec6cb", fill: "#71828e", shade: "#3b4953"}}
  badlands: {color: "#64412f", palette: {ink: "#b8977b", fill: "#7a5741", shade: "#462e21"}}
  peaks: {color: "#4d5364", palette: {ink: "#a4a5a8", fill: "#646875", shade: "#363a46", accent: "#e4e5e8"}}
  volcano: {color: "#4a3434", palette: {ink: "#9b8b84", fill: "#5f4a48", shade: "#342424", accent: "#c4532f"}}
icons:
  lake: {palette: {fill: "#22506f", shade: "#14304b"}}
regions: ["#f27a7a", "#7aa8f7", "#f2b451", "#bd93f0", "#4fcfa8", "#f59ccb", "#b9cf5e", "#6fcbe0"]
lines:
  river: {color: "#295071", casing: "#8fbcd9"}
  stream: {color: "#295071", casing: "#8fbcd9"}
  road: {color: "#e0bd85", casing: "#14181f", width: 4}
  trail: "#e0bd85"
  rail: "#dfe3e8"
  wall: {color: "#c3c8d0", casing: "#14181f"}
  cliff: "#d8c7ae"
  border: "#f08bb5"
  route: {color: "#ff6b5e", casing: "#14181f"}
tower:
  base: "#566074"
  peg: "#7d879b"
  discs: ["#ff6b6b", "#ffb938", "#4cc38a", "#52a8ff", "#b68cff", "#ff8fc7", "#35c9d6", "#d19a5c", "#b2d63c", "#8592f0"]
