package source_test

import (
	"errors"
	"fmt"
	"log"
	"strings"
	"testing/fstest"

	"hexfig/model/mistake"
	"hexfig/model/source"
)

func ExampleRead() {
	const text = `
title: Two shores
rows: T . ~ ~ . ^
outputs: [shores.png, {file: small.png, width: 20}]`
	s, err := source.Read(strings.NewReader(text), "shores.yaml", nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(s.Map.Title)
	for _, output := range s.Outputs {
		fmt.Println(output.File, output.Map.Width.Pixels)
	}
	// Output:
	// Two shores
	// shores.png 60
	// small.png 20
}

func ExampleRead_mistakes() {
	_, err := source.Read(strings.NewReader("widht: 40\nhexes:\n  3,2: forrest"), "map.yaml", nil)
	if list, ok := errors.AsType[*mistake.List](err); ok {
		for _, m := range list.Mistakes {
			fmt.Printf("line %d: %s\n", m.Place.Line, m.Message)
		}
	}
	// Output:
	// line 1: unknown key "widht"; did you mean "width"?
	// line 3: unknown terrain "forrest"; did you mean "forest"?
}

func ExampleOptions() {
	options := &source.Options{Settings: map[string]string{"discs": "4"}}
	s, err := source.Read(strings.NewReader("hanoi: {discs: 9}"), "tower.yaml", options)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(s.Puzzle.Discs)
	// Output: 4
}

// With an FS, such as an embed.FS, a source and all that it names come from there.
func ExampleOptions_fS() {
	maps := fstest.MapFS{
		"maps/coast.yaml": {Data: []byte("title: The coast\nrows: ~ . T")},
		"maps/port.yaml":  {Data: []byte("include: coast.yaml\nhexes: [{at: [1, 0], icon: port}]")},
	}
	s, err := source.ReadFile("maps/port.yaml", &source.Options{FS: maps})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(s.Map.Title, len(s.Uses))
	// Output: The coast 1
}
