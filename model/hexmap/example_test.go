package hexmap_test

import (
	"fmt"
	"log"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/render"
)

// A secret island stays out of the players' view.
func Example() {
	m := hexmap.New()
	m.Layers = []hexmap.Layer{{Rows: hexmap.Rows{Lines: []string{". ^ ^ ."}}}}
	m.Secrets = []hexmap.Layer{{Paints: []hexmap.Paint{{Area: hex.AreaOf(hex.New(5, 0)), Terrain: "forest"}}}}
	for _, m.View = range []hexmap.View{hexmap.Players, hexmap.GameMaster} {
		sheet, err := render.Sheet(m, nil)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(sheet.Dx(), "pixels wide")
	}
	// Output:
	// 272 pixels wide
	// 392 pixels wide
}
