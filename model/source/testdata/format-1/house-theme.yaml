# Every key that a theme file can have, at every level.
extends: ink
background: "#fdf6e3"
fog: "#c8c0b0"
regions: [crimson, "#204080"]
lettering: {serif: false, color: "#302010", water: "#205070", halo: "#fffff0"}
tower: {base: "#604020", peg: "#806040", discs: [gold, teal]}
grid: {color: "#00000030", width: 1.5}
coast: {color: "#102030", width: 2.5, shallows: "#ffffff40", ripple: "#5a869e"}
palette: {ink: "#111111", fill: "#eeeeee", shade: "#999999", accent: "#3d5a8a"}
icons:
  inn: tankard.svg
  hospital:
    art: ["M2 0h2v2h2v2h-2v2h-2v-2h-2v-2h2z", flag]
    name: Field hospital
    color: "#aa0000"
    palette: {fill: "#aa0001", shade: "#aa0002", accent: "#aa0003"}
  ally: {art: flag, palette: {ink: "#0000aa"}}
terrains:
  forest: "#336633"
  mire:
    name: The Mire
    color: "#556644"
    cost: 4.5
    water: true
    icon: reeds
    count: 4
    size: 36
    palette: {ink: "#00aa00", fill: "#00aa01", shade: "#00aa02", accent: "#00aa03"}
lines:
  road: black
  tram: {name: Tramway, style: ties, color: "#444444", casing: white, width: 5, dash: [6, 3]}
