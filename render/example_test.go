package render_test

import (
	"bytes"
	"fmt"
	"image/color"
	"image/gif"
	"image/png"
	"log"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/puzzle"
	"hexfig/render"
)

func ExampleMap() {
	middle := hex.New(0, 0)
	m := hexmap.New()
	m.Layers = []hexmap.Layer{{Paints: []hexmap.Paint{
		{Area: hex.Around(middle, 1), Terrain: "water"},
		{Area: hex.AreaOf(middle), Terrain: "forest"},
	}}}
	var file bytes.Buffer
	if err := render.Map(&file, m, render.PNG, nil); err != nil {
		log.Fatal(err)
	}
	picture, err := png.Decode(&file)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(picture.Bounds().Size())
	// Output: (212,206)
}

func ExampleImage() {
	m := hexmap.New()
	m.Layers = []hexmap.Layer{{Rows: hexmap.Rows{Lines: []string{"~ T"}}}}
	picture, err := render.Image(m, nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(picture.Bounds().Size(), picture.At(46, 50) == color.RGBAModel.Convert(m.Theme.Terrains["water"].Color))
	// Output: (152,102) true
}

func ExamplePuzzle() {
	p := puzzle.New(3)
	p.FramesPerMove = 1
	var file bytes.Buffer
	if err := render.Puzzle(&file, p, render.GIF, nil); err != nil {
		log.Fatal(err)
	}
	animation, err := gif.DecodeAll(&file)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(animation.Image), "frames")
	// Output: 8 frames
}

func ExampleFrames() {
	p := puzzle.New(2)
	p.FramesPerMove = 1
	count, files, err := render.Frames(p, render.PNG)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(count, "frames")
	for file := range files {
		fmt.Printf("%s ", file[1:4])
	}
	// Output:
	// 4 frames
	// PNG PNG PNG PNG
}
