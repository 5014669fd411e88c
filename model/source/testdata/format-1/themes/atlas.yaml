# A hand-drawn campaign map on warm paper.
background: "#f4ead2"
grid: {color: "#4a382040", width: 1}
lettering: {serif: true, color: "#33261a", water: "#24516b", halo: "#f4ead2"}
fog: "#d9ceb4"
palette: {ink: "#33261a", fill: "#fbf4e0", shade: "#c9b592", accent: "#b9523a"}
coast: {color: "#3f5a66", width: 2.6, shallows: "#f4fbf052", ripple: transparent}
terrains:
  inaccessible: {color: "#57504b", icon: crosses, count: 7, size: 24, palette: {ink: "#756c65"}}
  water: {color: "#9dc0cc", icon: wave, count: 2, size: 32, palette: {ink: "#6b97aa"}}
  land: {color: "#e9e0b9", icon: tuft, count: 2, size: 24, palette: {ink: "#b5a875"}}
  forest: {color: "#adbf88", icon: tree, count: 7, size: 32, palette: {ink: "#35482a", fill: "#8fae68", shade: "#65884e"}}
  mountain: {color: "#bfb29b", icon: mountain, count: 3, size: 54, palette: {ink: "#463a2e", fill: "#e4dbc6", shade: "#94846f"}}
  city: {color: "#dcbf96", icon: roofs, count: 5, size: 34, palette: {ink: "#4a3524", fill: "#f6edd6", shade: "#cdb995", accent: "#b8674a"}}
  desert: {color: "#f2dda0", icon: dune, count: 3, size: 44, palette: {ink: "#a67f3e", shade: "#dfc07a"}}
  ocean: {color: "#83adc0", icon: swell, count: 2, size: 40, palette: {ink: "#5a869e"}}
  lake: {color: "#abcdd3", icon: ripple, count: 2, size: 32, palette: {ink: "#729fae"}}
  coast: {color: "#b9d6d3", icon: shoal, count: 2, size: 32, palette: {ink: "#7fa8ab"}}
  plains: {color: "#e0d89e", icon: prairie, count: 3, size: 32, palette: {ink: "#968c4c"}}
  grass: {color: "#cbd59b", icon: grass, count: 4, size: 24, palette: {ink: "#72884a"}}
  scrub: {color: "#d1c794", icon: bush, count: 4, size: 28, palette: {ink: "#625d32", fill: "#b4b574", shade: "#90955a"}}
  farmland: {color: "#e2d395", icon: field, count: 3, size: 42, palette: {ink: "#8c7634", fill: "#f0e2a0", accent: "#c4c983"}}
  hills: {color: "#d6c393", icon: hill, count: 3, size: 44, palette: {ink: "#66502e", fill: "#e5d6aa", shade: "#b59c68"}}
  forested-hills: {color: "#b9bd85", icon: wooded-hill, count: 3, size: 44, palette: {ink: "#434a29", fill: "#d3d09a", shade: "#9c9f66", accent: "#7f9f5c"}}
  pines: {color: "#9bb495", icon: pine, count: 7, size: 32, palette: {ink: "#263f35", fill: "#729a7c", shade: "#4b7460"}}
  jungle: {color: "#88ad76", icon: palm, count: 4, size: 40, palette: {ink: "#24401f", fill: "#a9cb74", shade: "#5f9150"}}
  dead-forest: {color: "#bdb7a1", icon: dead-tree, count: 5, size: 32, palette: {ink: "#554b3f"}}
  swamp: {color: "#adbca0", icon: reeds, count: 4, size: 32, palette: {ink: "#425c4b"}}
  tundra: {color: "#d7dac8", icon: lichen, count: 4, size: 28, palette: {ink: "#858f80"}}
  ice: {color: "#e9f0ee", icon: floe, count: 3, size: 36, palette: {ink: "#7798aa", fill: "#ffffff", shade: "#c2d8e2"}}
  badlands: {color: "#d8ac84", icon: mesa, count: 3, size: 44, palette: {ink: "#653a22", fill: "#e8c39b", shade: "#b57b52"}}
  peaks: {color: "#b9b8b4", icon: peak, count: 3, size: 52, palette: {ink: "#3b3c44", fill: "#d2d0ca", shade: "#8a8b94", accent: "#ffffff"}}
  volcano: {color: "#a8968a", icon: volcano, count: 1, size: 76, palette: {ink: "#33261f", fill: "#c4b5a8", shade: "#7a685e", accent: "#d9582e"}}
icons:
  lake: {palette: {fill: "#abcdd3", shade: "#83adc0"}}
regions: ["#a63d40", "#3f5f9c", "#b87716", "#7a4a94", "#267a68", "#bd5f86", "#6f7a22", "#7a4e2a"]
lines:
  river: {color: "#b9d3d8", casing: "#446675", width: 12}
  stream: {color: "#b9d3d8", casing: "#446675", width: 4.5}
  road: {color: "#8a5a33", casing: "#f4ead2", width: 4}
  trail: "#6e4a2a"
  rail: {color: "#33261a", width: 2.6}
  wall: {color: "#a39684", casing: "#33261a", width: 5.5}
  cliff: {color: "#54402c", width: 2.6}
  border: {color: "#8e2f3c", casing: none, width: 4}
  route: {color: "#b3261e", casing: "#f4ead2", width: 4.5}
tower:
  base: "#6b4a2f"
  peg: "#b08d62"
  discs: ["#b5483c", "#b87d1e", "#62874a", "#47789c", "#8a5f96", "#c26a45", "#3a857e", "#8c6d3f", "#858a2e", "#56608f"]
