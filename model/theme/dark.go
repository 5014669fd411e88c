package theme

// militaryIcons stay dark on light, as they are on printed counters.
const militaryIcons = "infantry cavalry armour artillery engineers airborne headquarters supply"

// dark is atlas for dark pages and slides.
func dark() *Theme {
	t := atlas()
	t.Background, t.Fog, t.Grid = css("#14181f"), css("#20252e"), Grid{css("#7488bc80"), 1}
	t.Lettering = Lettering{Serif: false, Color: css("#eef1f5"), Water: css("#a5d4f5"), Halo: css("#14181f")}
	t.Palette = paletteOf("#f3ead6", "#39404d", "#1b1f27", "#c9683f")
	t.Ornament = Ornament{Engraved: true, Color: css("#cfc7b4"), Fill: css("#20252e"), Accent: css("#c9683f")}
	t.Coast = Coast{Color: css("#8fbcd9"), Width: 2.2, Shallows: css("#8fd0ff1f")}
	t.Regions = colors("#f27a7a", "#7aa8f7", "#f2b451", "#bd93f0", "#4fcfa8", "#f59ccb", "#b9cf5e", "#6fcbe0")
	t.Tower = Tower{Base: css("#566074"), Peg: css("#7d879b"), Discs: colors(
		"#ff6b6b", "#ffb938", "#4cc38a", "#52a8ff", "#b68cff", "#ff8fc7", "#35c9d6", "#d19a5c", "#b2d63c", "#8592f0")}
	t.recolorTerrain("inaccessible", "#08090c", "#30343d")
	t.recolorTerrain("water", "#1b3f5e", "#5c8095")
	t.recolorTerrain("land", "#414a3c", "#95957a")
	t.recolorTerrain("forest", "#244a33", "#718f62", "#365b3c", "#193424")
	t.recolorTerrain("mountain", "#504e58", "#aea9a2", "#69666b", "#38373e")
	t.recolorTerrain("city", "#6b4f30", "#c2b39b", "#836a4c", "#4b3722", "#865739")
	t.recolorTerrain("desert", "#6e633c", "#b0a06e", "", "#584f30")
	t.recolorTerrain("ocean", "#14304b", "#4c6e86")
	t.recolorTerrain("lake", "#22506f", "#668ea1")
	t.recolorTerrain("coast", "#28596b", "#70989f")
	t.recolorTerrain("plains", "#545636", "#9a976a")
	t.recolorTerrain("grass", "#3d5536", "#849568")
	t.recolorTerrain("scrub", "#4a4a31", "#939368", "#5c5c3c", "#343422")
	t.recolorTerrain("farmland", "#5c5331", "#b9ae7e", "#756b44", "", "#807c4e")
	t.recolorTerrain("hills", "#574b37", "#b2a586", "#6f634b", "#3d3426")
	t.recolorTerrain("forested-hills", "#37482d", "#9ca17a", "#525f40", "#263220", "#50663d")
	t.recolorTerrain("pines", "#1e4039", "#5f816f", "#2c4f44", "#152d28")
	t.recolorTerrain("jungle", "#1b4427", "#7b9d64", "#335b34", "#13301b")
	t.recolorTerrain("dead-forest", "#423f3b", "#807b6e")
	t.recolorTerrain("swamp", "#2f4642", "#6e8171")
	t.recolorTerrain("tundra", "#4b5556", "#91988f")
	t.recolorTerrain("ice", "#546877", "#bec6cb", "#71828e", "#3b4953")
	t.recolorTerrain("badlands", "#64412f", "#b8977b", "#7a5741", "#462e21")
	t.recolorTerrain("peaks", "#4d5364", "#a4a5a8", "#646875", "#363a46", "#e4e5e8")
	t.recolorTerrain("volcano", "#4a3434", "#9b8b84", "#5f4a48", "#342424", "#c4532f")
	t.recolorIcons(militaryIcons, "#14181f", "#f3ead6")
	t.recolorIcons("lake", "", "#22506f", "#14304b")
	t.restyleLine("river", "#295071", "#8fbcd9", 0)
	t.restyleLine("stream", "#295071", "#8fbcd9", 0)
	t.restyleLine("road", "#e0bd85", "#14181f", 4)
	t.restyleLine("trail", "#e0bd85", "", 0)
	t.restyleLine("rail", "#dfe3e8", "", 0)
	t.restyleLine("wall", "#c3c8d0", "#14181f", 0)
	t.restyleLine("cliff", "#d8c7ae", "", 0)
	t.restyleLine("border", "#f08bb5", "", 0)
	t.restyleLine("route", "#ff6b5e", "#14181f", 0)
	return t
}
