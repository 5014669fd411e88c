package board

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"hexfig/model/hexmap"
	"hexfig/model/mistake"
	"hexfig/model/page"
	"hexfig/model/theme"
)

// setWidth settles the lengths that follow from a hex's width.
func (b *Board) setWidth(width page.Length) {
	b.Width = width
	b.Width.Pixels, b.DPI = width.At(b.askedDPI)
	if b.Paper != (page.Paper{}) {
		b.DPI = b.askedDPI // the paper keeps its pixels, and the figure is scaled by a hair instead
	}
	if b.MarginInches != 0 {
		b.Margin, b.ExactMargin = int(b.PageMargin()), true
	}
}

// WithWidth returns the same board with hexes of another width.
func (b Board) WithWidth(width page.Length) *Board {
	b.setWidth(width)
	return &b
}

// PageMargin returns the margin in the pixels of the page, not rounded.
func (b *Board) PageMargin() float64 {
	if !b.ExactMargin && b.MarginInches == 0 && b.Paper.Printed() {
		return page.PrintedMargin().Exact(b.DPI)
	}
	return page.Length{Pixels: b.Margin, Inches: b.MarginInches}.Exact(b.DPI)
}

func checkLength(name string, l page.Length, dpi float64) error {
	if pixels := l.Exact(dpi); !(0 <= pixels && pixels <= hexmap.MaxMargin) {
		return fmt.Errorf("%s must be from 0 to %d pixels, not %.0f", name, hexmap.MaxMargin, pixels)
	}
	return nil
}

func checkPoster(p *hexmap.Poster, dpi float64) error {
	if p == nil {
		return nil
	}
	if !p.Paper.Printed() {
		return errors.New("a poster's pages need a printed size, such as A4 or 8.5x11in")
	}
	if !(p.Overlap.Exact(dpi) >= 0) {
		return errors.New("a poster's overlap can't be less than 0")
	}
	return p.Paper.Check(dpi)
}

// legendNames returns what the legend calls each terrain, icon and line, by its key and by that name, both folded.
func legendNames(t *theme.Theme) map[string][]string {
	names := map[string][]string{}
	add := func(key, name string) {
		name = theme.Fold(name)
		names[key], names[name] = append(names[key], name), append(names[name], name)
	}
	add("frontier", FrontierName)
	add("visited", VisitedName)
	for key, terrain := range t.Terrains {
		add(key, terrain.Name)
	}
	for key, icon := range t.Icons {
		add(key, icon.Name)
	}
	for key, line := range t.Lines {
		add(key, line.Name)
	}
	return names
}

// HiddenNames returns the folded names of the entries that the legend leaves out.
func (b *Board) HiddenNames() map[string]bool {
	if len(b.LegendStyle.Hide) == 0 {
		return nil
	}
	hidden, names := map[string]bool{}, legendNames(b.Theme)
	for _, written := range b.LegendStyle.Hide {
		hidden[theme.Fold(written)] = true
		for _, name := range names[theme.Fold(written)] {
			hidden[name] = true
		}
	}
	return hidden
}

// checkHidden refuses to hide what does not exist. A secret region counts, but is never suggested.
func checkHidden(m *hexmap.Map) error {
	if len(m.LegendStyle.Hide) == 0 {
		return nil
	}
	known := legendNames(m.Theme)
	suggested := slices.DeleteFunc(slices.Sorted(maps.Keys(known)), func(name string) bool { return name < " " })
	open, secret := slices.Clone(m.Layers), slices.Clone(m.Secrets)
	for _, step := range m.Steps {
		open, secret = append(open, step.Layer), append(secret, step.Secrets)
	}
	for i, layer := range slices.Concat(open, secret) {
		for _, region := range layer.Regions {
			if known[theme.Fold(region.Name)] = nil; i < len(open) {
				suggested = append(suggested, region.Name)
			}
		}
	}
	for _, name := range categoryNames(m, slices.Concat(open, secret)) {
		known[theme.Fold(name)] = nil
	}
	suggested = append(suggested, categoryNames(m, open)...)
	for _, name := range m.LegendStyle.Hide {
		if _, ok := known[theme.Fold(name)]; !ok {
			advice := "name a terrain, an icon, a line, a region or a category"
			if meant, near := mistake.Nearest(name, suggested); near {
				advice = "did you mean " + meant + "?"
			}
			return fmt.Errorf("the legend has nothing called %.60q to hide; %s", name, advice)
		}
	}
	return nil
}
