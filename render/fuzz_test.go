package render_test

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image/png"
	"io"
	"strings"
	"testing"

	"hexfig/internal/board"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
	"hexfig/model/source"
	"hexfig/render"
)

// Any text gives a mistake with a place, or pictures that other decoders accept.
func FuzzMap(f *testing.F) {
	for _, text := range []string{
		"hexes:\n  - {at: [3, 2], terrain: forest}\n  - {a: 3, b: 0, c: 3, terrain: CITY, label: Room #3}\n",
		"hexes:\n  <3,2,1>: forest\n  3,0: {color: #f008, label: “Fort, East”, icon: [castle, M0 0L9 " +
			"9H0Z]}\nnumbers: true\n",
		"theme: ink\nshift: even\nwidth: 9mm\nkey: {h: hills}\nrows: |\n   ~ ~ . T\n  ~ C h ^\nlegend: " +
			"yes\ndistance: 6 miles\ntitle: A & B\n",
		"theme: atlas\norientation: flat\ncoordinates: offset\nwidth: 24\nhexes:\n- {area: {from: 0101, to: 0404}, " +
			"terrain: plains}\n" +
			"- &a {at: 0304, terrain: water, link: a.html#b, edges: {N: cliff}}\n- {<<: *a, at: B1}\npaths:\n" +
			"- {kind: river, through: [0101, 0303, 0304], label: Wye}\n- {kind: wall, along: [0202.NE, 0403.E]}\n- " +
			"{from: 0101, via: 0401, to: 0104}\n",
		"hexes: [{area: {around: 0,0, radius: 2}, value: 1}, {at: 1,1, value: -2.5}]\nshade: {colors: [red, blue], " +
			"title: x, min: 0}\n" +
			"regions: [{name: Duchy, area: [[0, 0], [1, 0]], color: crimson}]\nrevealed: {around: [0, 0], radius: " +
			"1}\ncrop: {from: [-1, -1], to: [2, 2]}\n" +
			"secrets: {rows: T}\noutputs: [{file: a.png, view: gm, scale: 0.5}]\n",
		`{"rows": ["~ T", "a #"], "key": {"a": "bog"}, ` +
			`"terrains": {"bog": {"color": "rgb(1, 2, 3)", "icon": "star", "cost": 0}}, ` +
			`"grid": {"width": 2.5}, "lines": {"road": {"width": 9}}, ` +
			`"background": "transparent", "margin": 0, "dpi": 300, "width": 7}`,
		"coordinates: offset\nwidth: 12\nrows: |\n  ~ . T\n  . . ^\nframes-per-move: 2\nlegend: true\nsteps:\n" +
			"- {caption: Day 1, reveal: {around: 0101, radius: 1}, marks: [{id: a, at: 0101, piece: disc}]}\n" +
			"- {paths: [{kind: trail, through: [0101, 0302]}], marks: [{id: a, at: 0302}], pace: 1s}\n" +
			"- {hexes: {0201: city}, secrets: {hexes: {0202: {label: Lair}}}, keep: false}\n" +
			"- {marks: [{id: a, remove: true}], regions: [{name: Wood, area: {where: forest}}]}\n",
		"coordinates: offset\nwidth: 12\nrows: ['. . T', '. ~ .']\nrange: 2\nstoryboard: {columns: 2}\n" +
			"steps: [{search: {from: 0000, to: 0201, by: a-star}}, {rows: C, origin: 0201}]\n",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, err := source.Read(strings.NewReader(text), "map.yaml", nil)
		if !succeeded(t, err) || s.Map == nil {
			return
		}
		drawIfSmall(t, s.Map)
		if len(s.Outputs) > 0 {
			drawIfSmall(t, s.Outputs[0].Map)
		}
	})
}

func succeeded(t *testing.T, err error) bool {
	if m, ok := errors.AsType[*mistake.Mistake](err); err != nil && (!ok || m.Place.File == nil || m.Error() == "") {
		t.Errorf("this error has no place: %v", err)
	}
	return err == nil
}

func drawIfSmall(t *testing.T, m *hexmap.Map) {
	board, err := board.Resolve(m)
	if !succeeded(t, err) || board.Area.Len() > 2000 {
		return
	}
	var out bytes.Buffer
	if !succeeded(t, render.Map(&out, m, render.SVG, nil)) {
		return
	}
	if bytes.Contains(out.Bytes(), []byte(" NaN")) && !strings.Contains(m.PlaceOf().File.Text, "NaN") {
		t.Error("the SVG has a NaN")
	}
	for decoder := xml.NewDecoder(&out); err != io.EOF; {
		if _, err = decoder.Token(); err != nil && err != io.EOF {
			t.Fatal(err)
		}
	}
	size := board.Area.Bounds(board.Width.Pixels).Inset(-m.Margin).Size()
	if out.Reset(); float64(max(size.X, size.Y, 200))*m.Scale <= 1000 &&
		succeeded(t, render.Map(&out, m, render.PNG, nil)) {
		if _, err := png.Decode(&out); err != nil {
			t.Error(err)
		}
	}
}
