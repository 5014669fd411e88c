package theme

// board is a wargame's board: strong flat colours and centre dots. Open ground is bare, so that counters stand out.
func board() *Theme {
	t := classic()
	t.Background, t.Fog, t.Grid = css("#fbf8ef"), css("#b4b2aa"), Grid{css("#4a422c8c"), 1}
	t.Dots = Dots{Color: css("#2b2820"), Size: 5.5}
	t.Lettering = Lettering{Serif: false, Color: css("#1c1a16"), Water: css("#0d4478"), Halo: css("#fbf8ef")}
	t.Palette = paletteOf("#1c1a16", "white", "#c9c4b4", "#c8322b")
	t.Ornament = Ornament{Fill: css("#33402f"), Accent: css("#c8322b")}
	t.Coast = Coast{Color: css("#1d5f96"), Width: 3}
	t.Regions = colors("#c4262e", "#1f55b0", "#c46a00", "#7a3aa6", "#08785c", "#c8408c", "#74501f", "#3d5a73")
	t.Tower = Tower{Base: css("#33402f"), Peg: css("#a39b80"), Discs: colors(
		"#c8322b", "#b35c00", "#2f7d3a", "#1f63b5", "#7a44ad", "#bd3381", "#0a7787", "#8a5a28", "#5c7500", "#4750a8")}
	for name, ground := range map[string]string{
		"land": "#f1e9c6", "plains": "#e6e5ac", "grass": "#c6dc8c", "desert": "#f7d98a", "tundra": "#d3dccd",
		"ice": "#eaf4fa", "coast": "#aadcec", "lake": "#8ccaee", "water": "#74b9e6", "ocean": "#559fd8",
	} {
		t.recolorTerrain(name, ground)
	}
	// Symbols are in tones of their own ground, so each hex still reads as one colour.
	t.strew("inaccessible", "#262523", "crosses", 6, 24, "#57534e")
	t.strew("forest", "#7fb55a", "tree", 6, 28, "#3f7a38", "#559644", "#3f7a38")
	t.strew("pines", "#66a67c", "pine", 6, 28, "#27664a", "#3a805c", "#27664a")
	t.strew("jungle", "#4fa552", "palm", 4, 34, "#1c5f2a", "#2f8039", "#1c5f2a")
	t.strew("dead-forest", "#b5ad94", "dead-tree", 4, 28, "#6b6350")
	t.strew("scrub", "#cfcb7e", "bush", 4, 24, "#8f9245", "#a8ab58", "#8f9245")
	t.strew("farmland", "#f0dc8c", "field", 4, 27, "#c4a548", "#f0dc8c", "", "#c4b458")
	t.strew("swamp", "#a3cfb8", "reeds", 4, 28, "#2f7a78")
	t.strew("hills", "#ddb56e", "hill", 4, 30, "#96682a", "#e8c888", "#bd8f45")
	t.strew("forested-hills", "#a9b052", "wooded-hill", 4, 31, "#4f6624", "#c0c56e", "#8c9640", "#559644")
	t.strew("mountain", "#bd8f5e", "mountain", 4, 34, "#7a5230", "#d1a878", "#966a40")
	t.strew("peaks", "#aaa3ad", "peak", 4, 34, "#5c5666", "#c6c1c9", "#827b8a", "white")
	t.strew("volcano", "#b58272", "volcano", 1, 66, "#5c3328", "#c99c8c", "#8a5848", "#e0401f")
	t.strew("badlands", "#e39a62", "mesa", 4, 30, "#9c5226", "#edb383", "#bf733f")
	t.strew("city", "#cfc6bd", "roofs", 6, 28, "#57504a", "#efeae2", "#a39a90", "#b5483a")
	t.recolorIcons("lake", "", "#8ccaee", "#559fd8")
	t.restyleLine("river", "#74b9e6", "#1d5f96", 15)
	t.restyleLine("stream", "#2f86c9", "", 5)
	t.restyleLine("road", "#fff6dc", "#5c4020", 6)
	t.restyleLine("trail", "#5c4020", "", 0)
	t.restyleLine("rail", "#1c1a16", "", 2.6)
	t.restyleLine("wall", "#57504a", "#1c1a16", 5.5)
	t.restyleLine("cliff", "#5c3a18", "", 0)
	t.restyleLine("border", "#a3122f", "#fbf8ef", 0)
	t.restyleLine("route", "#d1201c", "white", 6)
	return t
}
