package iconfile

import (
	"fmt"
	"strconv"
	"strings"

	"hexfig/internal/shape"
)

// scanner reads the numbers of path data, transforms and lists. After its first
// error it is at the end, and reads zeros.
type scanner struct {
	rest string
	err  error
}

func (s *scanner) expected(what string) {
	switch {
	case s.err != nil:
	case s.rest == "":
		s.err = fmt.Errorf("expected %s at the end", what)
	default:
		s.err = fmt.Errorf("expected %s at %.20q", what, s.rest)
	}
	s.rest = ""
}

// more skips separators, and reports whether anything follows them.
func (s *scanner) more() bool {
	s.rest = strings.TrimLeft(s.rest, " \t\r\n,")
	return s.rest != ""
}

// take consumes the next character if it is one of some.
func (s *scanner) take(characters string) bool {
	if s.rest == "" || strings.IndexByte(characters, s.rest[0]) < 0 {
		return false
	}
	s.rest = s.rest[1:]
	return true
}

func (s *scanner) digits() (found bool) {
	for s.take("0123456789") {
		found = true
	}
	return found
}

func (s *scanner) atNumber() bool {
	return s.more() && strings.IndexByte("+-.0123456789", s.rest[0]) >= 0
}

// number reads as much as is one number: "1.5.5-2" is three.
func (s *scanner) number() float64 {
	s.more()
	start := s.rest
	s.take("+-")
	s.digits()
	if s.take(".") {
		s.digits()
	}
	if mantissa := s.rest; s.take("eE") {
		if s.take("+-"); !s.digits() {
			s.rest = mantissa // a unit, such as em
		}
	}
	v, err := strconv.ParseFloat(start[:len(start)-len(s.rest)], 64)
	if err != nil || max(v, -v) > maxNumber {
		s.rest = start
		s.expected("a number of ordinary size")
		return 0
	}
	if max(v, -v) < negligible {
		return 0
	}
	return v
}

func (s *scanner) numbers() (values []float64) {
	for s.atNumber() {
		values = append(values, s.number())
	}
	return values
}

func (s *scanner) point() shape.Point { return shape.Pt(s.number(), s.number()) }

// flag reads one digit of an arc, which needs no separator after it.
func (s *scanner) flag() bool {
	s.more()
	set := s.take("1")
	if !set && !s.take("0") {
		s.expected("an arc's flag, 0 or 1")
	}
	return set
}

func parseNumbers(text string) ([]float64, error) {
	s := scanner{rest: text}
	values := s.numbers()
	if s.more() {
		s.expected("a number")
	}
	return values, s.err
}

// parseLength reads a number with its unit. whole is what 100% stands for.
func parseLength(text string, whole float64) (float64, error) {
	s := scanner{rest: text}
	v := s.number()
	pixels, ok := map[string]float64{
		"": 1, "px": 1, "%": whole / 100, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "pt": 96.0 / 72, "pc": 16,
	}[strings.TrimSpace(s.rest)]
	if !ok {
		s.expected("no unit, or px, %, mm, cm, in, pt or pc")
	}
	return float64(v * pixels), s.err
}

var identity = shape.Matrix{X: shape.Point{X: 1}, Y: shape.Point{Y: 1}}

func parseTransform(text string) (shape.Matrix, error) {
	s, all := scanner{rest: text}, identity
	for s.more() && s.rest != "none" {
		name, rest, _ := strings.Cut(s.rest, "(")
		arguments, rest, closed := strings.Cut(rest, ")")
		values, err := parseNumbers(arguments)
		m, ok := transformOf(strings.TrimSpace(name), values)
		if !closed || err != nil || !ok {
			s.expected("matrix, translate, scale, rotate, skewX or skewY, with its numbers")
			break
		}
		s.rest, all = rest, m.Then(all)
	}
	return all, s.err
}

func transformOf(name string, v []float64) (m shape.Matrix, ok bool) {
	n := len(v)
	v = append(v, 0, 0, 0, 0, 0, 0)
	first := shape.Pt(v[0], v[1])
	switch m = identity; name {
	case "matrix":
		return shape.Matrix{X: first, Y: shape.Pt(v[2], v[3]), Origin: shape.Pt(v[4], v[5])}, n == 6
	case "translate":
		m.Origin = first
		return m, n == 1 || n == 2
	case "scale":
		m.X.X, m.Y.Y = v[0], v[max(n-1, 0)]
		return m, n == 1 || n == 2
	case "rotate":
		pivot := shape.Pt(v[1], v[2])
		return shape.Scaling(1, pivot.Mul(-1)).Then(shape.Turning(Heading(v[0]), pivot)), n == 1 || n == 3
	case "skewX":
		m.Y.X = Heading(v[0]).Y / Heading(v[0]).X
		return m, n == 1
	case "skewY":
		m.X.Y = Heading(v[0]).Y / Heading(v[0]).X
		return m, n == 1
	}
	return m, false
}
