package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	stdpng "image/png"
	"math"

	"hexfig/model/terrain"
)

// dressed is the map with all that an atlas has.
func (w *world) dressed() string {
	return "theme: atlas\nnumbers: true\n" + w.picture() + w.villages(25) + w.paths(12, 40, riverForm)
}

// tiles paints a file for each terrain, and returns the YAML that draws the map with them.
func (w *world) tiles() string {
	return "grid: none\nterrains:\n" + lines(len(terrain.All()), func(i int) string {
		t := terrain.Terrain(i)
		w.writeTile(t.String()+".png", color.NRGBA(t.Color()))
		return fmt.Sprintf("  %v: {tile: %[1]v.png}", t)
	})
}

// writeTile paints a hex in mottled shades of a colour, with clear corners.
func (w *world) writeTile(name string, c color.NRGBA) {
	size := w.tileSize()
	tile := image.NewNRGBA(image.Rectangle{Max: size})
	p, q := w.dice.Float64(), w.dice.Float64()
	for i := range size.X * size.Y {
		x, y := float64(i%size.X-size.X/2), float64(i/size.X-size.Y/2)
		if math.Abs(y)+math.Abs(x)/math.Sqrt(3) <= float64(size.Y/2+1) {
			light := 227 + int(27*math.Sin(float64(x*p)+math.Sin(y/3))*math.Sin(float64(y*q)+math.Sin(x/4)))
			shade := func(level uint8) uint8 { return uint8(int(level) * light / 255) }
			tile.SetNRGBA(i%size.X, i/size.X, color.NRGBA{shade(c.R), shade(c.G), shade(c.B), 255})
		}
	}
	var file bytes.Buffer
	must(stdpng.Encode(&file, tile))
	write(name, file.String())
}

// writeTable gives each hex a row, whose value swells and falls across the map.
func (w *world) writeTable() {
	write("table.csv", "id,col,row,value\n"+lines(len(w.terrains), func(i int) string {
		column, row := i%w.columns, i/w.columns
		value := 50 + float64(25*math.Sin(float64(column)/6)*math.Sin(float64(row)/8)) + float64(5*w.dice.NormFloat64())
		return fmt.Sprintf("W%d,%d,%d,%.1f", i, column, row, value)
	}))
}

// data is a shaded map whose table names its hexes.
func (w *world) data() string {
	w.writeTable()
	return w.head() + "shade: viridis\ndata: {file: table.csv, at: [col, row], value: value}\n"
}

// dataByID is a shaded map whose table is joined to a layout.
func (w *world) dataByID() string {
	w.writeTable()
	return w.head() + "shade: viridis\ndata: {file: table.csv, id: id, value: value}\nhexes:\n" +
		lines(len(w.terrains), func(i int) string { return fmt.Sprintf("  - {at: %s, id: W%d}", w.at(i), i) })
}

// journey has a party wander for some days. Its trail grows, and the fog lifts.
func (w *world) journey(days int) string {
	stop := func(day int) string {
		column, lap := (1+day)%w.columns, (1+day)/w.columns
		if lap%2 == 1 {
			column = w.columns - 1 - column
		}
		return fmt.Sprintf("[%d, %d]", column, (w.rows/2+3*lap)%(w.rows-2)+day*day%3)
	}
	return "steps:\n" + lines(days, func(day int) string {
		const form = "  - {caption: Day %d, reveal: {around: %s, radius: 2}, " +
			"paths: [{kind: trail, through: [%s, %[2]s]}], marks: [{id: party, at: %[2]s, piece: disc}]}"
		return fmt.Sprintf(form, day+1, stop(day+1), stop(day))
	})
}
