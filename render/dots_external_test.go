//go:build external

package render_test

import (
	"testing"

	"hexfig/render"
)

func TestExternalRenderersDrawDots(t *testing.T) {
	const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" stroke="black" stroke-width="3">
<path d="M4 4h0M10 4z" stroke-linecap="square"/><path d="M16 4h0M21 4z" stroke-linecap="round"/>
<path d="M3 10L22 21" stroke-linecap="square" stroke-dasharray="0 6"/></svg>`
	t.Chdir(t.TempDir())
	saveInFolder(t, ".", "dots.svg", []byte(icon))
	for name, source := range map[string]string{
		"an icon":  "{width: 160, hexes: [{at: [0, 0], icon: dots.svg}]}",
		"a border": "{width: 160, rows: . . . ., paths: [{kind: border, through: [[0, 0], [3, 0]]}]}",
	} {
		m := mapOf(t, source)
		ours := decoded(t, drawn(t, m, render.PNG))
		for _, program := range []string{"librsvg", "poppler"} {
			if worst, where := worstPatch(ours, renderers[program].draw(t, m, ours.Bounds().Size())); worst > forgiven {
				t.Errorf("%s: %s differs by %d at %v", name, program, worst, where)
			}
		}
	}
}
