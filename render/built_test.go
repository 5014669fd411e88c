package render_test

import (
	"bytes"
	"io"
	"math"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"hexfig/model/hexmap"
	"hexfig/model/mistake"
	"hexfig/model/theme"
	"hexfig/render"
)

func TestAThemeChangedInGoIsChecked(t *testing.T) {
	type T = *theme.Theme
	size := func(v float64) func(T) {
		return func(t T) { t.Terrains["forest"] = theme.Terrain{Icon: "castle", Size: v} }
	}
	art := func(a *theme.Art) func(T) { return func(t T) { t.Icons["castle"] = theme.Icon{Art: []*theme.Art{a}} } }
	for name, c := range map[string]struct {
		change func(T)
		want   string
	}{
		"NaN size":   {size(math.NaN()), "terrain forest: the size"},
		"huge size":  {size(1e9), "terrain forest: the size"},
		"NaN coast":  {func(t T) { t.Coast.Width = math.NaN() }, "coast"},
		"huge coast": {func(t T) { t.Coast.Width = 1e9 }, "coast"},
		"nil art":    {art(nil), "icon castle: "},
		"zero art":   {art(new(theme.Art)), "icon castle: "},
		"capitals": {func(t T) {
			t.Terrains["Forest"] = theme.Terrain{}
		}, "terrain Forest: its key must be in lower case"},
	} {
		t.Run(name, func(t *testing.T) {
			m := mapOf(t, "theme: atlas\nrows: T~T\nhexes: [{at: [0, 0], icon: castle}]")
			c.change(m.Theme)
			if err := render.Map(io.Discard, m, render.PNG, nil); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %v, want %q", err, c.want)
			}
		})
	}
}

// The Map of a source that holds a puzzle is nil.
func TestNoMapIsAnError(t *testing.T) {
	for _, m := range []*hexmap.Map{nil, {}} {
		if err := render.Map(io.Discard, m, render.PNG, nil); err == nil {
			t.Errorf("%v was drawn", m)
		}
	}
}

func TestAnEndFarBeyondTheMapIsWarnedOf(t *testing.T) {
	for stops, want := range map[string]string{
		"[0, 0], [3, 0]":          "",
		"[-5, 0], [7, 0]":         "",
		"[0, 0], [8, 0]":          "map.yaml:3:5: hex 8,0 is more than 5 hexes beyond the map",
		"[-20, 0], [2, 0]":        "map.yaml:3:5: hex -20,0 is more than 5 hexes beyond the map",
		"[0, 0], [0, 9], [2, 0]":  "", // these are drawn whole, so a slip shows
		"[0, 9], [0, 0], [0, 9]":  "",
		"[0, 9], [3, 9], [3, 10]": "",
	} {
		var got string
		m := mapOf(t, "rows: TTT\npaths:\n  - {kind: road, through: ["+stops+"]}")
		err := render.Map(io.Discard, m, render.SVG,
			&render.Options{Warn: func(w *mistake.Mistake) { got += w.Error() }})
		if err != nil || !strings.HasPrefix(got, want) || want == "" && got != "" {
			t.Errorf("%s: got %q and %v, want %q", stops, got, err, want)
		}
	}
}

func TestOneMapMayBeDrawnSideBySide(t *testing.T) {
	m := mapOf(t, `
theme: atlas
title: Side by side
legend: true
shade: viridis
hexes:
  - {area: {around: [0, 0], radius: 3}, terrain: forest}
  - {at: [1, 0], icon: castle, label: Keep, value: 2}
paths: [{kind: river, through: [[-3, 0], [2, 2]], label: Ash}]`)
	var pictures [4]bytes.Buffer
	var renders errgroup.Group
	for i := range pictures {
		renders.Go(func() error { return render.Map(&pictures[i], m, render.PNG, nil) })
	}
	if err := renders.Wait(); err != nil {
		t.Fatal(err)
	}
	for i := range pictures {
		if !bytes.Equal(pictures[i].Bytes(), drawn(t, m, render.PNG)) {
			t.Errorf("picture %d is not the one that is drawn alone", i)
		}
	}
}
