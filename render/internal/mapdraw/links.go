package mapdraw

import (
	"hexfig/render/internal/scene"
)

// drawLinks makes each hex that has a link clickable.
func (d *drawing) drawLinks() {
	for i, h := range d.Area.All() {
		if detail := d.Hexes[i].Detail; detail != nil && detail.URL != "" {
			outline := d.lattice.Polygon(h)
			d.scene.Links = append(d.scene.Links, scene.Link{URL: detail.URL, Outline: outline[:]})
		}
	}
}
