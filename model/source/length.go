package source

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"

	"hexfig/model/internal/decl"
	"hexfig/model/page"
)

var unitsPerInch = map[string]float64{
	"mm": page.MillimetresPerInch, "cm": 2.54, "in": 1, "inch": 1, "inches": 1, "pt": 72,
}

var lengthForm = decl.Form{Name: "length"}

var widthValue = decl.Scalar("whole pixels such as 60, or a length such as 25mm or 1in", lengthForm,
	func(text string) (page.Length, bool) {
		l, ok := parseLength(text)
		return l, ok && l != page.Length{}
	}, func(l page.Length) string { return strconv.Itoa(l.Pixels) })

// lengthValue may be 0, which a width may not.
var lengthValue = decl.OrNone(decl.Scalar("a length such as 3mm, or whole pixels", lengthForm, parseLength, nil))

// splitUnit parts a number from the letters after it.
func splitUnit(text string) (number, unit string) {
	text = strings.ToLower(strings.TrimSpace(text))
	number = strings.TrimRight(text, "abcdefghijklmnopqrstuvwxyz")
	return number, text[len(number):]
}

func parseLength(text string) (page.Length, bool) {
	number, unit := splitUnit(text)
	v, ok := decl.ParseNumber(number)
	ok = ok && 0 <= v && v < math.MaxInt32
	if unit != "" && unit != "px" {
		return page.Length{Inches: v / unitsPerInch[unit]}, ok && unitsPerInch[unit] != 0
	}
	return page.Length{Pixels: int(v)}, ok && v == math.Floor(v)
}

var paperValue = decl.Value[page.Paper]{
	Form: decl.Form{Name: "paper", Words: page.PaperNames()},
	Read: func(n decl.Node) (page.Paper, bool) {
		text, ok := n.Scalar("a paper such as A4, letter landscape, 180x120mm or 1920x1080")
		if !ok {
			return page.Paper{}, false
		}
		paper, err := parsePaper(text)
		return paper, err == nil || n.Fail("%v", err)
	},
}

func parsePaper(written string) (paper page.Paper, err error) {
	text, landscape := strings.CutSuffix(strings.ReplaceAll(strings.ToLower(written), "×", "x"), "landscape")
	text, portrait := strings.CutSuffix(text, "portrait")
	text = strings.TrimPrefix(strings.TrimRight(text, " ,-"), "us ")
	if text == "" || unicode.IsLetter(rune(text[0])) {
		if name, turn, _ := strings.Cut(text, " "); turn != "" {
			const advice = "write a name and then landscape or portrait, as in A4 landscape"
			return paper, fmt.Errorf("%.40q is no paper; %s", written, advice)
		} else if paper, err = page.NamedPaper(name); err != nil {
			return paper, err
		}
	} else if paper, err = parseSides(text); err != nil {
		return paper, err
	}
	if turned := paper.Landscape(); landscape {
		return turned, nil
	} else if portrait {
		return page.Paper{Width: turned.Height, Height: turned.Width}, nil
	}
	return paper, nil
}

// parseSides reads 180x120mm, 180mm x 120mm or 1920x1080.
func parseSides(text string) (page.Paper, error) {
	across, down, _ := strings.Cut(strings.ReplaceAll(text, "px", ""), "x")
	if _, unit := splitUnit(across); unit == "" {
		_, unit = splitUnit(down)
		across = strings.TrimSpace(across) + unit
	}
	width, widthOK := parseLength(across)
	height, heightOK := parseLength(down)
	if !widthOK || !heightOK || width == (page.Length{}) || height == (page.Length{}) {
		return page.Paper{}, fmt.Errorf("%.40q is no paper; write a name such as A4, a printed size such as "+
			"8.5x11in or 180x120mm, or whole pixels such as 1920x1080", text)
	}
	return page.Paper{Width: width, Height: height}, nil
}
