package importer_test

import (
	"fmt"
	"strings"
	"testing"

	"hexfig/internal/importer"
)

func BenchmarkRead(b *testing.B) {
	for _, side := range []int{100, 1000} {
		each := func(format string) string {
			var text strings.Builder
			for i := range side * side {
				fmt.Fprintf(&text, format, i%side, i/side, i%side-i/side)
			}
			return strings.TrimSuffix(text.String(), ",")
		}
		for _, c := range [][2]string{
			{"board", each("FOREST<%d,%d,%d>\n")},
			{"hexjson", `{"layout":"odd-r","hexes":[` + each(`{"q":%[1]d,"r":%[2]d},`) + "]}"},
			{"textmapper", each("%02[1]d.%02[2]d forest\n")},
			{"tiled", tmx("", side, side, `<data encoding="csv">`+strings.Repeat("2,", side*side)+"</data>")},
		} {
			b.Run(fmt.Sprint(c[0], "/", side*side), func(b *testing.B) {
				for b.Loop() {
					if _, err := importer.Read(strings.NewReader(c[1]), "map", nil); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
