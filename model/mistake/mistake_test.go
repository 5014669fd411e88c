package mistake_test

import (
	"fmt"
	"strings"
	"testing"

	"hexfig/model/mistake"
)

func Example() {
	file := &mistake.File{Name: "map.yaml", Text: "hexes:\n  3,2: forrest\n"}
	place := mistake.Place{File: file, Line: 2, Column: 8}
	fmt.Println(place.Errorf("%s", mistake.Unknown("terrain", "forrest", []string{"desert", "forest"})))
	// Output:
	// map.yaml:2:8: unknown terrain "forrest"; did you mean "forest"?
	//    2 |   3,2: forrest
	//      |        ^
}

func TestALongLineIsShownRoundTheColumn(t *testing.T) {
	many := strings.Repeat
	file := &mistake.File{Name: "a", Text: many("é", 100) + "X" + many("ü", 100) + "\r\n"}
	for column, want := range map[int]struct {
		shown  string
		indent int
	}{
		1:   {many("é", 100) + "X" + many("ü", 19), 0},
		101: {many("é", 60) + "X" + many("ü", 59), 60},
		999: {many("ü", 60), 60},
	} {
		got := mistake.Place{File: file, Line: 1, Column: column}.Errorf("wrong").Error()
		if !strings.HasSuffix(got, "\n   1 | "+want.shown+"\n     | "+many(" ", want.indent)+"^") {
			t.Errorf("at column %d, got\n%s", column, got)
		}
	}
}

func TestListKeepsTheFirstOfEachFileInOrder(t *testing.T) {
	var list mistake.List
	for line := 5000; line > 0; line-- {
		for _, name := range []string{"b", "a", "a"} {
			list.Add(mistake.Place{File: &mistake.File{Name: name}, Line: line}.Errorf("wrong"))
		}
	}
	lines := strings.Split(list.Err().Error(), "\n")
	if len(lines) != 41 || lines[0] != "a:1: wrong" || lines[19] != "a:20: wrong" || lines[20] != "b:1: wrong" {
		t.Errorf("got %q", lines)
	}
}

func TestNearest(t *testing.T) {
	valid := []string{"at", "area", "water", "width", "mountain"}
	for word, want := range map[string]string{"wtaer": "water", "WITDH": "width", "mountains": "mountain", "lava": "",
		"wander": "water", "windows": "", "x": "", "": ""} {
		if got, _ := mistake.Nearest(word, valid); got != want {
			t.Errorf("Nearest(%q) = %q, want %q", word, got, want)
		}
	}
}
