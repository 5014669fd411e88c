package theme

// slate is classic for a dark page: flat colour, a light grid and no symbols.
func slate() *Theme {
	t := classic()
	t.Background, t.Fog, t.Grid = css("#1b2029"), css("#11141a"), Grid{css("#93a9d6b4"), 1}
	t.Lettering = Lettering{Serif: false, Color: css("#f2f5f9"), Water: css("#b5e0ff"), Halo: css("#1b2029")}
	t.Palette = paletteOf("#f2f5f9", "#39414f", "#1b2029", "#f0705a")
	t.Coast = Coast{Color: css("#9fd2f5"), Width: 2.2}
	t.Ornament = Ornament{Accent: css("#ff8573")}
	t.Regions = colors("#ff8585", "#85b4ff", "#ffc05c", "#c9a0ff", "#56dcb4", "#ffa3d4", "#c4db62", "#72d6ec")
	t.Tower = Tower{Base: css("#4a5568"), Peg: css("#8793a8"), Discs: colors(
		"#ff7a7f", "#ffb04d", "#57d18f", "#66b0ff", "#bf94ff", "#ff8ccd", "#45d0de", "#dba877", "#b5d94a", "#97a3f7")}
	for name, ground := range map[string]string{
		"inaccessible": "#000000", "land": "#3e444c", "city": "#94433a", "desert": "#7f6a26",
		"water": "#1c5f94", "ocean": "#173f78", "lake": "#256fa3", "coast": "#22717f",
		"plains": "#5a6136", "grass": "#47702f", "scrub": "#56512a", "farmland": "#6e5f3f",
		"forest": "#1f6b3c", "pines": "#14554b", "jungle": "#0f4a1f", "dead-forest": "#514b45", "swamp": "#3a5f5e",
		"hills": "#75512b", "forested-hills": "#3f5620", "mountain": "#68666e", "peaks": "#625c8c",
		"volcano": "#6e1f26", "badlands": "#8f4d20", "tundra": "#55665f", "ice": "#506e8a",
	} {
		t.recolorTerrain(name, ground)
	}
	t.recolorIcons(militaryIcons, "#1b2029", "#f2f5f9")
	t.recolorIcons("tree pine palm bush", "", "#3f8a55", "#235c38")
	t.recolorIcons("field wooded-hill", "", "", "", "#3f8a55")
	t.recolorIcons("lake", "", "#256fa3", "#173f78")
	t.restyleLine("river", "#62b8ff", "", 0)
	t.restyleLine("stream", "#62b8ff", "", 0)
	t.restyleLine("road", "#f0c384", "#1b2029", 0)
	t.restyleLine("trail", "#f0c384", "", 0)
	t.restyleLine("rail", "#e6eaf0", "", 0)
	t.restyleLine("wall", "#c5ccd6", "", 0)
	t.restyleLine("cliff", "#e0cdb2", "", 0)
	t.restyleLine("border", "#ff8fc4", "#1b2029", 0)
	t.restyleLine("route", "#ff7a6b", "#1b2029", 0)
	return t
}
