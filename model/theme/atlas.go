package theme

// atlas is a hand-drawn campaign map on warm paper.
func atlas() *Theme {
	t := classic()
	t.Background, t.Fog, t.Grid = css("#f4ead2"), css("#d9ceb4"), Grid{css("#6040004e"), 1}
	t.Lettering = Lettering{Serif: true, Color: css("#33261a"), Water: css("#24516b"), Halo: css("#f4ead2")}
	t.Palette = paletteOf("#33261a", "#fbf4e0", "#c9b592", "#b9523a")
	t.Ornament = Ornament{Engraved: true, Fill: css("#fbf4e0"), Accent: css("#b9523a")}
	t.Coast = Coast{Color: css("#3f5a66"), Width: 2.6, Shallows: css("#f4fbf052")}
	t.Regions = colors("#a63d40", "#3f5f9c", "#b87716", "#7a4a94", "#267a68", "#bd5f86", "#6f7a22", "#7a4e2a")
	t.Tower = Tower{Base: css("#6b4a2f"), Peg: css("#b08d62"), Discs: colors(
		"#b5483c", "#b87d1e", "#62874a", "#47789c", "#8a5f96", "#c26a45", "#3a857e", "#8c6d3f", "#858a2e", "#56608f")}
	t.strew("inaccessible", "#57504b", "crosses", 7, 24, "#756c65")
	t.strew("water", "#9dc0cc", "wave", 2, 32, "#6b97aa")
	t.strew("land", "#e9e0b9", "tuft", 2, 24, "#b5a875")
	t.strew("forest", "#adbf88", "tree", 7, 32, "#35482a", "#8fae68", "#65884e")
	t.strew("mountain", "#bfb29b", "mountain", 3, 54, "#463a2e", "#e4dbc6", "#94846f")
	t.strew("city", "#dcbf96", "roofs", 5, 34, "#4a3524", "#f6edd6", "#cdb995", "#b8674a")
	t.strew("desert", "#f2dda0", "dune", 3, 44, "#a67f3e", "", "#dfc07a")
	t.strew("ocean", "#83adc0", "swell", 2, 40, "#5a869e")
	t.strew("lake", "#abcdd3", "ripple", 2, 32, "#729fae")
	t.strew("coast", "#b9d6d3", "shoal", 2, 32, "#7fa8ab")
	t.strew("plains", "#e0d89e", "prairie", 3, 32, "#968c4c")
	t.strew("grass", "#cbd59b", "grass", 4, 24, "#72884a")
	t.strew("scrub", "#d1c794", "bush", 4, 28, "#625d32", "#b4b574", "#90955a")
	t.strew("farmland", "#e2d395", "field", 3, 42, "#8c7634", "#f0e2a0", "", "#c4c983")
	t.strew("hills", "#d6c393", "hill", 3, 44, "#66502e", "#e5d6aa", "#b59c68")
	t.strew("forested-hills", "#b9bd85", "wooded-hill", 3, 44, "#434a29", "#d3d09a", "#9c9f66", "#7f9f5c")
	t.strew("pines", "#9bb495", "pine", 7, 32, "#263f35", "#729a7c", "#4b7460")
	t.strew("jungle", "#88ad76", "palm", 4, 40, "#24401f", "#a9cb74", "#5f9150")
	t.strew("dead-forest", "#bdb7a1", "dead-tree", 5, 32, "#554b3f")
	t.strew("swamp", "#adbca0", "reeds", 4, 32, "#425c4b")
	t.strew("tundra", "#d7dac8", "lichen", 4, 28, "#858f80")
	t.strew("ice", "#e9f0ee", "floe", 3, 36, "#7798aa", "#ffffff", "#c2d8e2")
	t.strew("badlands", "#d8ac84", "mesa", 3, 44, "#653a22", "#e8c39b", "#b57b52")
	t.strew("peaks", "#b9b8b4", "peak", 3, 52, "#3b3c44", "#d2d0ca", "#8a8b94", "#ffffff")
	t.strew("volcano", "#a8968a", "volcano", 1, 76, "#33261f", "#c4b5a8", "#7a685e", "#d9582e")
	t.recolorIcons("lake", "", "#abcdd3", "#83adc0")
	t.restyleLine("river", "#b9d3d8", "#446675", 12)
	t.restyleLine("stream", "#b9d3d8", "#446675", 4.5)
	t.restyleLine("road", "#8a5a33", "#f4ead2", 4)
	t.restyleLine("trail", "#6e4a2a", "", 0)
	t.restyleLine("rail", "#33261a", "", 2.6)
	t.restyleLine("wall", "#a39684", "#33261a", 5.5)
	t.restyleLine("cliff", "#54402c", "", 2.6)
	t.restyleLine("border", "#8e2f3c", "transparent", 4)
	t.restyleLine("route", "#b3261e", "#f4ead2", 4.5)
	return t
}
