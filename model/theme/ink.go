package theme

// ink is black on white, for a laser printer. Terrains differ by symbol alone.
func ink() *Theme {
	t := atlas()
	t.Background, t.Fog, t.Grid = css("white"), css("#e4e4e4"), Grid{css("#4848487c"), 1}
	t.Lettering = Lettering{Serif: true, Color: css("black"), Water: css("black"), Halo: css("white")}
	t.Palette = paletteOf("black", "white", "white", "black")
	t.Ornament = Ornament{Engraved: true, Fill: css("white")}
	t.Coast = Coast{Color: css("black"), Width: 4, Ripple: css("black")}
	t.Regions = colors("#505050", "#9a9a9a", "black", "#747474")
	t.Tower = Tower{Base: css("black"), Peg: css("#777777"), Discs: colors("#ffffff", "#333333")}
	for name := range t.Terrains {
		if name != "land" && name != "desert" {
			t.recolorTerrain(name, "white", "black", "white", "black", "white")
		}
	}
	t.strew("land", "white", "", 1, 0, "black")
	t.recolorTerrain("city", "white", "black", "white", "white", "black")
	t.recolorTerrain("desert", "white", "black", "", "white")
	t.recolorIcons("tree pine palm bush field wooded-hill", "", "white", "black", "white")
	t.recolorIcons("lake", "", "white", "white")
	t.restyleLine("river", "white", "black", 0)
	t.restyleLine("stream", "white", "black", 4)
	t.restyleLine("road", "black", "white", 2.6)
	t.restyleLine("trail", "black", "", 0)
	t.restyleLine("rail", "black", "", 0)
	t.restyleLine("wall", "#8c8c8c", "black", 0)
	t.restyleLine("cliff", "black", "", 0)
	t.restyleLine("border", "black", "", 0)
	t.restyleLine("route", "black", "white", 5, 0, 9)
	return t
}
