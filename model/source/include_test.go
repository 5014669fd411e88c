package source

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestIncludesArePaintedOver(t *testing.T) {
	inFolderWith(t,
		"maps/base.yaml", "include: parts/look.yaml\nwidth: 30\nmargin: 1\nrows: b ~\noutputs: [base.png]",
		"maps/parts/look.yaml", "terrains: {bog: green}\nkey: {b: bog}",
		"maps/towns.yaml", "coordinates: offset\nhexes: {0100: {label: Old}, 0200: city}",
		"maps/café.yaml", "rows: C")
	s, err := readText("include: [maps/base.yaml, maps\\towns.yaml]\ncoordinates: abc\nwidth: 40\n" +
		"hexes: {'1,0': {color: red}}")
	if err != nil {
		t.Fatal(err)
	}
	if got, want := hexesOf(t, s.Map), "0,0 bog; 1,0 water #ff0000 'Old'; 2,0 city"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if s.Map.Width.Pixels != 40 || s.Map.Margin != 1 || len(s.Outputs) != 0 {
		t.Errorf("got width %v, margin %d and %d outputs", s.Map.Width, s.Map.Margin, len(s.Outputs))
	}
	want := []string{filepath.Join("maps", "base.yaml"), filepath.Join("maps", "parts", "look.yaml"),
		filepath.Join("maps", "towns.yaml")}
	if !slices.Equal(s.Uses, want) {
		t.Errorf("got %v, want %v", s.Uses, want)
	}
	wantHexes(t, "include: maps/cafe\u0301.yaml", "0,0 city")
}

func TestAnIncludedFileCannotAskForSecrets(t *testing.T) {
	inFolderWith(t, "base.yaml", "view: gm\nrows: T\nsecrets: {rows: C}")
	wantHexes(t, "include: base.yaml", "0,0 forest", "include: base.yaml\nview: gm", "0,0 city")
}

func TestMistakesInIncludes(t *testing.T) {
	inFolderWith(t, "bad.yaml", "\nrows: x", "a.yaml", "include: b.yaml", "b.yaml", "include: ./a.yaml",
		"puzzle.yaml", "hanoi: {discs: 3}")
	for name, want := range map[string]string{
		"bad.yaml":    "bad.yaml:2:7: ",
		"a.yaml":      "b.yaml:1:10: these files include one another",
		"puzzle.yaml": "only a map can be included",
		"none.yaml":   "map.yaml:1:10: can't read none.yaml",
		".":           "not a plain file",
	} {
		s, err := readText("include: " + name)
		if wantRefusal(t, err, want); !slices.Contains(s.Uses, name) {
			t.Errorf("%s is not among %v", name, s.Uses)
		}
	}
}

func TestOutputsOverrideTheFileAndFlagsOverrideThem(t *testing.T) {
	s, err := readText("rows: T\nwidth: 30\nmargin: 1\noutputs:\n- a.png\n"+
		"- {file: sub/b.svg, width: 50, margin: 2, rows: C, terrains: {forest: red}}\n- c.png", "margin=3")
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, o := range s.Outputs {
		got = append(got,
			fmt.Sprintf("%s %d %d %s %d", filepath.ToSlash(o.File), o.Map.Width.Pixels, o.Map.Margin, hexesOf(t, o.Map),
				o.Map.Theme.Terrains["forest"].Color.R))
	}
	want := []string{"a.png 30 3 0,0 forest 0", "sub/b.svg 50 3 0,0 city 255", "c.png 30 3 0,0 forest 0"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	wantMistakes(t,
		"rows: T\noutputs: [../a.png]", "2:11", "outside the output folder",
		"rows: T\noutputs: [/a.png]", "2:11", "outside the output folder",
		"rows: T\noutputs: ['a\\..\\..\\b.png']", "2:11", "outside the output folder",
		"rows: T\noutputs: [{width: 9}]", "2:11", "has no file",
		"rows: T\noutputs: [{fiel: a.png}]", "2:12", `did you mean "file"?`,
	)
}

func TestASourceReadsOnlyItsOwnFolders(t *testing.T) {
	inFolderWith(t, "private/base.yaml", "rows: T", "work/near.yaml", "rows: C",
		"other/map.yaml", "include: [own.yaml, ../work/near.yaml]", "other/own.yaml", "rows: T")
	private, _ := filepath.Abs("private")
	t.Chdir("work")
	if _, err := ReadFile("../other/map.yaml", nil); err != nil {
		t.Error(err)
	}
	for _, key := range []string{"include", "theme", "fonts"} {
		for _, path := range []string{"../private/base.yaml", filepath.Join(private, "base.yaml")} {
			_, err := readText("rows: T\n" + key + ": " + path)
			wantRefusal(t, err, "allow its folder with --root")
		}
	}
	if err := os.Symlink("../private", "link"); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{"link/base.yaml", "../private/base.yaml"} {
		if err := os.WriteFile("map.yaml", []byte("include: "+path), 0o666); err != nil {
			t.Fatal(err)
		}
		_, err := ReadFile("map.yaml", nil)
		wantRefusal(t, err, "allow its folder with --root")
		if _, err := ReadFile("map.yaml", &Options{Roots: []string{private}}); err != nil {
			t.Errorf("%s with its folder allowed: %v", path, err)
		}
	}
}

func TestALinkWithinTheFoldersIsFollowed(t *testing.T) {
	inFolderWith(t, "base.yaml", "rows: T")
	target, _ := filepath.Abs("base.yaml")
	if err := os.Symlink(target, "link.yaml"); err != nil {
		t.Fatal(err)
	}
	wantHexes(t, "include: link.yaml", "0,0 forest")
}
