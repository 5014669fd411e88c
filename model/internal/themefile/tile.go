package themefile

import (
	"image"

	"hexfig/internal/iconfile"
	"hexfig/model/internal/decl"
	"hexfig/model/internal/themerule"
	"hexfig/model/theme"
)

// Tiles returns the value that is a tile, a list of them, or none.
func Tiles() decl.Value[[]theme.Tile] {
	tiles := decl.List(tileValue())
	read := func(n decl.Node) ([]theme.Tile, bool) {
		if n.Is("none") {
			return []theme.Tile{}, true
		}
		if n.IsList() && n.Len() > theme.MaxTiles {
			return nil, n.Item(theme.MaxTiles).Fail("this is past the limit of %d tiles; list fewer", theme.MaxTiles)
		}
		return tiles.Read(n)
	}
	return decl.Value[[]theme.Tile]{Form: tiles.Form, Read: read}
}

func tileValue() decl.Value[theme.Tile] {
	const largest = themerule.LargestTile
	var tile theme.Tile
	var named bool
	var rect [4]int
	var opacity float64
	readFile := func(n decl.Node) {
		named, tile.Art = true, (*theme.Art)(readArtFile(n, "a tile", iconfile.WidestTile))
	}
	file := decl.Form{Name: "picture"}
	fields := decl.Record{
		decl.Do("file", file, readFile, "A PNG, JPEG, WebP or SVG file."),
		fixedList("rect", rect[:], decl.Whole(0, iconfile.WidestTile), "[0, 0, 64, 74]",
			"The left, top, width and height of its part of a sheet, in pixels."),
		decl.Set("transparent", &tile.Transparent, decl.Color, "A colour of the picture that stands for no paint."),
		fixedList("size", tile.Size[:], decl.Number(themerule.SmallestTile, largest), "[100, 150]",
			"Its width and height, in hundredths of a hex. It is then centred on the hex, and not cut."),
		decl.Set("flip", &tile.Flip, decl.Word[theme.Flip]("flip", "none", "x", "y", "xy"),
			"Mirrors it: x exchanges left and right."),
		decl.Set("turn", &tile.Turn, decl.Number(-360, 360), "Degrees clockwise, after any flip."),
		fixedList("nudge", tile.Nudge[:], decl.Number(-largest, largest), "[0, -12]",
			"How far to move it right and down, in hundredths of a hex."),
		decl.Set("layer", &tile.Layer, decl.Whole(0, themerule.HighestLayer),
			"Puts it over the tiles of lower layers, even those in front."),
		decl.Set("opacity", &opacity, decl.Number(0, 1), "From 0, which is unseen, to 1."),
	}
	read := func(n decl.Node) (theme.Tile, bool) {
		tile, named, rect, opacity = theme.Tile{}, false, [4]int{-1}, 1
		if n.IsMapping() {
			fields.Read(n)
		} else {
			readFile(n)
		}
		if !named {
			return tile, n.Fail("this tile has no file; write it like {file: sheet.png, rect: [0, 0, 64, 74]}")
		}
		if tile.Fade = 1 - opacity; rect[0] >= 0 {
			tile.Rect = image.Rect(0, 0, rect[2], rect[3]).Add(image.Pt(rect[0], rect[1]))
			if tile.Rect.Empty() {
				return tile, n.Get("rect").Fail("this rect is empty; it is the left, the top, the width and the height")
			}
		}
		if tile.Art == nil {
			return tile, false
		}
		err := theme.CheckTiles([]theme.Tile{tile})
		return tile, err == nil || n.Fail("%v", err)
	}
	return decl.Value[theme.Tile]{Form: decl.Either(file, fields.Form()), Read: read}
}

// fixedList declares a list of as many numbers as into has room for.
func fixedList[V any](name string, into []V, item decl.Value[V], example, doc string) decl.Field {
	list := decl.List(item)
	return decl.Do(name, decl.ListOf(item.Form), func(n decl.Node) {
		if !n.IsList() || n.Len() != len(into) {
			n.Fail("expected a list of %d numbers, as in %s: %s", len(into), name, example)
		} else if values, ok := list.Read(n); ok {
			copy(into, values)
		}
	}, doc)
}
