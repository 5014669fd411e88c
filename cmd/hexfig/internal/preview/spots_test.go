package preview

import (
	"fmt"
	"image"
	"math"
	"testing"

	"hexfig/model/hexmap"
	"hexfig/model/source"
)

// Each spot is pasted into marks. The point that is read must lie amid its hexes, where the preview showed it.
func TestSpotsReadBackAsPointsOfMarks(t *testing.T) {
	const offset = "coordinates: offset\n"
	for _, text := range []string{
		offset + "hexes: {0101: land}",
		offset + "hexes: {01.01: land}\norientation: flat",
		offset + "hexes: {a1: land}",
		offset + "hexes: {1E: land}\norientation: flat\nshift: even",
		offset + "hexes: [{at: [1, 1]}]",
		offset + "hexes: [{at: '(1, 1)'}]",
		"coordinates: axial\nhexes: {'1,1': land}",
		"rows: T",
	} {
		t.Run(text, func(t *testing.T) {
			s := start(t, text)
			drawn := s.await(`"broken":false`).Picture
			spots := append(s.hexAt(drawn, 200, 260).Spots, s.hexAt(drawn, -200, -260).Spots...)
			if len(spots) != 24 {
				t.Fatalf("two hexes have %d spots", len(spots))
			}
			for _, spot := range spots {
				const marks = "%s\nmarks:\n- {at: %s, text: a}\n- {line: [%[2]s, %[2]s]}\n- text: a\n  at: %[2]s"
				save(t, "pasted.yaml", fmt.Sprintf(marks, text, spot.Spelling))
				pasted, err := source.ReadFile("pasted.yaml", nil)
				must(t, err)
				m := pasted.Map
				read := m.Layers[0].Marks
				for _, p := range []hexmap.Point{read[0].At, read[1].Line[0], read[1].Line[1], read[2].At} {
					var sum image.Point
					for _, h := range p.Hexes() {
						sum = sum.Add(m.Orientation.Apply(h.ToPoint(drawn.HexWidth)))
					}
					if at := sum.Div(len(p.Hexes())); math.Hypot(float64(at.X)-spot.X, float64(at.Y)-spot.Y) > 2 {
						t.Errorf("%+v is read as the point at %v", spot, at)
					}
				}
			}
		})
	}
}
