package maplayout

import (
	"fmt"
	"testing"

	"hexfig/internal/shape"
	"hexfig/model/hex"
)

func TestIconsCoverNoArrowhead(t *testing.T) {
	const source = `{width: 100, orientation: %s, numbers: %s, paths: [{kind: route, through: [[%d, %d], [0, 0]]}],
hexes: [{area: {around: [0, 0], radius: 1}}, {at: [0, 0], icon: %s}]}`
	for _, orientation := range []string{"pointy", "flat"} {
		for _, numbers := range []string{"false", "0101"} {
			for _, icons := range []string{"castle", "[town, keep]", "[town, keep, port]", "[town, keep, port, mine]"} {
				for _, from := range (hex.Coord{}).Neighbors() {
					l := laidOut(t, fmt.Sprintf(source, orientation, numbers, from.A(), from.B(), icons))
					i, _ := l.Area.Index(hex.Coord{})
					cores := l.Inks[0].Cores()
					for _, p := range cores[len(cores)-1].Path.Flatten(1)[0].Points {
						if l.Icons.Boxes[i].Holds(shape.BoxOf(p)) {
							t.Errorf("%s, numbers %s: %s covers the head from %v", orientation, numbers, icons, from)
						}
					}
				}
			}
		}
	}
}
