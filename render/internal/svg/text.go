package svg

import (
	"encoding/xml"
	"fmt"
	"slices"

	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
)

// text writes a text's characters with no ink, over its glyphs. A browser then finds and selects
// them, and a screen reader reads them, while the drawing needs no font.
func (d *document) text(t *scene.Text) {
	p, lines := scene.SheetPrecision, slices.Collect(t.Lines())
	if len(lines) == 0 {
		return
	}
	// All the lines go along the first one.
	along := lines[0].To.Sub(lines[0].From).Unit()
	fmt.Fprintf(d.Writer, `<text font-size="%s"`, p.Format(t.Size))
	if along.Y != 0 {
		fmt.Fprintf(d.Writer, ` transform="%s"`, turn(along, shape.Point{}, p))
	}
	for i, line := range lines {
		if len(lines) > 1 {
			d.out.WriteString([...]string{"><tspan", "<tspan"}[min(i, 1)])
		}
		fmt.Fprintf(d.Writer, ` x="%s" y="%s" textLength="%s">`,
			p.Format(along.Dot(line.From)), p.Format(along.Cross(line.From)), p.Format(line.To.Sub(line.From).Len()))
		if xml.EscapeText(d.Writer, []byte(line.Runs[0].Chars)); len(lines) > 1 {
			d.out.WriteString("</tspan>")
		}
	}
	d.out.WriteString("</text>\n")
}

// texts writes those among some nodes.
func (d *document) texts(nodes []scene.Node) {
	open := false
	for _, node := range nodes {
		if t, ok := node.(*scene.Text); ok {
			if !open {
				open = true
				d.Group(`fill-opacity="0"`)
			}
			d.text(t)
		}
	}
	if open {
		d.Gend()
	}
}
