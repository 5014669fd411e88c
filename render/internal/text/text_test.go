package text

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"codeberg.org/go-fonts/liberation/liberationserifbold"

	"hexfig/model/mistake"
	"hexfig/model/page"
	"hexfig/render/internal/scene"
)

func outlines(line Line) (all []*scene.Outline) {
	for _, g := range line.Glyphs {
		all = append(all, g.Outline)
	}
	return all
}

func shaped(t *testing.T, s *Setter, text string) Line {
	t.Helper()
	line, err := lineOf(s, text, Sans)
	if err != nil {
		t.Fatal(err)
	}
	return line
}

// oneByOne sets each character alone, so that nothing can be reordered or joined.
func oneByOne(t *testing.T, s *Setter, text string) (all []*scene.Outline) {
	for _, r := range text {
		all = append(all, outlines(shaped(t, s, string(r)))...)
	}
	return all
}

func TestVisualOrder(t *testing.T) {
	// Capitals stand for Hebrew letters, as in the examples of UAX #9.
	hebrew := strings.NewReplacer("A", "א", "B", "ב", "C", "ג", "D", "ד").Replace
	var s Setter
	for written, seen := range map[string]string{
		"ABC":             "CBA",
		"xy AB CD z":      "xy DC BA z",
		"AB xy CD!":       "!DC xy BA",
		"xy AB 12 z":      "xy 12 BA z",
		"12 AB":           "BA 12",
		"AB (CD) 34":      "34 (DC) BA",
		"x\ty\x00\x1b\nz": "x y z",
	} {
		if !slices.Equal(outlines(shaped(t, &s, hebrew(written))), oneByOne(t, &s, hebrew(seen))) {
			t.Errorf("%q is not seen as %q", written, seen)
		}
	}
}

func TestArabicJoins(t *testing.T) {
	var s Setter
	line := shaped(t, &s, "نهر كبير")
	// The presentation forms, from the left.
	if !slices.Equal(outlines(line), oneByOne(t, &s, "\ufeae\ufef4\ufe92\ufedb\ufeae\ufeec\ufee7")) {
		t.Error("the letters don't have their joined forms")
	}
	if got := len(slices.Collect(line.Pieces())); got != 2 {
		t.Errorf("two words make %d pieces", got)
	}
}

func TestMarksStayWithTheirLetter(t *testing.T) {
	var s Setter
	if !slices.Equal(outlines(shaped(t, &s, "Vie\u0323\u0302t")), oneByOne(t, &s, "Việt")) {
		t.Error("decomposed Vietnamese differs from composed")
	}
	line := shaped(t, &s, "x\u20d7") // only the fallback has the arrow
	if len(line.Glyphs) != 2 || line.Glyphs[0].Outline == shaped(t, &s, "x").Glyphs[0].Outline ||
		len(slices.Collect(line.Pieces())) != 1 {
		t.Error("the letter did not follow its mark to the fallback font")
	}
}

func TestMissingCharacter(t *testing.T) {
	_, err := lineOf(new(Setter), "to 東京", Serif)
	if err == nil || !strings.Contains(err.Error(), "'東' (U+6771)") || !strings.Contains(err.Error(), "fonts") {
		t.Errorf("got %v", err)
	}
}

func TestFold(t *testing.T) {
	var s Setter
	for _, c := range []struct {
		text  string
		count int
		want  []string
	}{
		{"Tower of the Moon", 1, []string{"Tower of the Moon"}},
		{"Tower of the Moon", 2, []string{"Tower of", "the Moon"}},
		{"Stow-on-Wold", 3, []string{"Stow-", "on-", "Wold"}},
		{"St\u00a0Ives", 2, []string{"StIves"}},
		{"a\r\n\r\nb c\n", 1, []string{"a", "b c"}},
		{"אב גד", 2, []string{"בא", "דג"}},
		{"☀\u200b☁", 2, []string{"☀", "☁"}},
	} {
		p, _ := s.Paragraph(c.text, Sans)
		if !slices.EqualFunc(p.Fold(c.count), c.want, func(line Line, want string) bool {
			return slices.Equal(outlines(line), oneByOne(t, &s, want))
		}) {
			t.Errorf("%q in %d lines is not %q", c.text, c.count, c.want)
		}
	}
}

func TestUsersFontComesFirst(t *testing.T) {
	bold, _ := lineOf(new(Setter), "Wall", SerifBold)
	a, b := Setter{Fonts: []page.Font{{Data: liberationserifbold.TTF}}}, Setter{
		Fonts: []page.Font{{Data: bytes.Clone(liberationserifbold.TTF)}},
	}
	if got := shaped(t, &a, "Wall"); got.Width != bold.Width {
		t.Errorf("the width is %v, not %v", got.Width, bold.Width)
	}
	if !slices.Equal(outlines(shaped(t, &a, "Wall ★")), outlines(shaped(t, &b, "Wall ★"))) {
		t.Error("one font was parsed twice")
	}
}

func TestCollection(t *testing.T) {
	const header = 16
	data := append([]byte("ttcf\x00\x01\x00\x00\x00\x00\x00\x01\x00\x00\x00\x10"), liberationserifbold.TTF...)
	for i := range int(binary.BigEndian.Uint16(data[header+4:])) {
		offset := data[header+12+16*i+8:]
		binary.BigEndian.PutUint32(offset, binary.BigEndian.Uint32(offset)+header)
	}
	s := Setter{Fonts: []page.Font{{Data: data}}}
	if bold, _ := lineOf(new(Setter), "Wall", SerifBold); shaped(t, &s, "Wall").Width != bold.Width || s.Err() != nil {
		t.Errorf("the collection's font was not used: %v", s.Err())
	}
}

func TestUnusableFonts(t *testing.T) {
	whole := liberationserifbold.TTF
	place := mistake.Place{File: &mistake.File{Name: "m.yaml"}, Line: 3}
	for want, files := range map[string][][]byte{
		"m.yaml:3: this font is damaged":      {nil, []byte("<html>not found</html>"), whole[:len(whole)/2]},
		"m.yaml:3: this font has no outlines": {bytes.Replace(whole, []byte("glyf"), []byte("glyx"), 1)},
	} {
		for _, data := range files {
			s := Setter{Fonts: []page.Font{{Data: data, Place: place}}}
			if s.Err() != nil {
				t.Error("the font was parsed before it was needed")
			}
			shaped(t, &s, "a")
			if err := s.Err(); err == nil || !strings.HasPrefix(err.Error(), want) {
				t.Errorf("got %v, want %s", err, want)
			}
		}
	}
}

func TestCorruptFontsGiveTextOrAnError(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 30 {
		data := bytes.Clone(liberationserifbold.TTF)
		for range 100 {
			data[400+random.IntN(len(data)-400)] = byte(random.Uint32())
		}
		s := Setter{Fonts: []page.Font{{Data: data}}}
		if line, err := lineOf(&s, "Việt fjord שלום", Sans); err == nil && line.Box().Size().X == 0 {
			t.Error("no text and no error")
		}
	}
}

func TestLongNumbersAreInGroups(t *testing.T) {
	for digits, want := range map[string]string{"7": "7", "4095": "4095", "16383": "16 383",
		"-131071.2500": "-131 071.2500"} {
		if got := GroupDigits(digits, " "); got != want {
			t.Errorf("%s is written %q, want %q", digits, got, want)
		}
	}
}

func lineOf(s *Setter, text string, style Style) (Line, error) {
	p, err := s.Paragraph(text, style)
	return p.Line(), err
}
