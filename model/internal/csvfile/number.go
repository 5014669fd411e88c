package csvfile

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"hexfig/model/mistake"
)

// Numbers reads a column of numbers, with NaN for no data. decimal is the mark before decimals, or 0 to
// tell it from the column.
func (g *Grid) Numbers(column int, decimal byte) (values []float64, mistakes []*mistake.Mistake) {
	const ask = `say which with decimal: "." or decimal: ","`
	mark := decimal
	if mark == 0 {
		var doubt Cell
		if mark, doubt = g.decimalMark(column); mark == 0 {
			point, _ := number(doubt.Text, '.')
			comma, _ := number(doubt.Text, ',')
			return nil, append(mistakes, g.Place(doubt).Errorf("%q could be %s or %s, and no other cell tells; "+ask,
				doubt.Text, plainly(point), plainly(comma)))
		}
	}
	values = make([]float64, g.Len())
	for row := 0; row < len(values) && len(mistakes) <= mistake.Shown; row++ {
		cell, ok := g.Cell(row, column), false
		if values[row], ok = number(cell.Text, mark); ok {
			continue
		}
		if values[row] = math.NaN(); cell.IsMissing() {
			continue
		}
		problem := "is no number; correct it, or leave the cell empty for no data"
		if _, other := number(cell.Text, '.'+','-mark); other && decimal != 0 {
			problem = `is no number with decimal: "` + string(mark) + `"; correct one of them`
		} else if other {
			problem = `doesn't go with the cells that have "` + string(mark) + `" before their decimals; ` +
				"write them all one way, and " + ask
		} else if cell.Check() != nil {
			problem = "is no number; " + cell.Check().Error()
		}
		mistakes = append(mistakes, g.Place(cell).Errorf("%.60q %s", cell.Text, problem))
	}
	return values, mistakes
}

func plainly(v float64) string { return strconv.FormatFloat(v, 'f', -1, 64) }

// decimalMark returns the mark of the first cell that can be read in only one way. If there is none,
// but some cell can be read in two, it returns that and no mark.
func (g *Grid) decimalMark(column int) (mark byte, doubt Cell) {
	for row := range g.Len() {
		cell := g.Cell(row, column)
		point, isPoint := number(cell.Text, '.')
		comma, isComma := number(cell.Text, ',')
		switch {
		case isPoint && (!isComma || isPrice(cell.Text)):
			return '.', Cell{}
		case isComma && !isPoint:
			return ',', Cell{}
		case isPoint && point != comma && doubt.Text == "":
			doubt = cell
		}
	}
	if doubt.Text == "" {
		mark = '.'
	}
	return mark, doubt
}

// isPrice reports whether a figure is like £1,650. Where those symbols come first, no price has three decimals
// after a comma.
func isPrice(figure string) bool {
	digits := strings.IndexFunc(figure, isDigit)
	return strings.ContainsAny(figure[:max(0, digits)], "£$") && strings.Contains(figure, ",")
}

// number reads a figure as a spreadsheet shows it: 1,234.5, 45%, −£12, (12) or 1.2E+3.
func number(text string, decimal byte) (float64, bool) {
	sign, text := bare(text)
	text, exponent := cutAt(text, strings.IndexAny(text, "eE"))
	whole, fraction := cutAt(text, strings.IndexByte(text, decimal))
	if fraction != "" {
		fraction = "." + fraction[1:]
	}
	whole, ok := ungrouped(whole)
	if !ok || !isDigits(strings.TrimPrefix(fraction, ".")) || strings.Contains(exponent, "_") {
		return 0, false
	}
	v, err := strconv.ParseFloat(whole+fraction+exponent, 64)
	return sign * v, err == nil && v <= math.MaxFloat32
}

func cutAt(text string, i int) (before, from string) {
	if i < 0 {
		return text, ""
	}
	return text[:i], text[i:]
}

// bare returns a figure's sign, and the figure without that, a currency's symbol or a per cent sign.
func bare(text string) (sign float64, figure string) {
	isUnit := func(r rune) bool {
		return r > '9' && unicode.In(r, unicode.Sc, unicode.Zs) || r == '$' || r == '%' || r == ' '
	}
	text = strings.TrimFunc(text, isUnit)
	if len(text) > 2 && text[0] == '(' && text[len(text)-1] == ')' { // as accountants write a loss
		return -1, strings.TrimFunc(text[1:len(text)-1], isUnit)
	}
	for _, minus := range [...]string{"-", "−", "–"} {
		if rest, ok := strings.CutPrefix(text, minus); ok {
			return -1, strings.TrimFunc(rest, isUnit)
		}
	}
	return 1, strings.TrimFunc(strings.TrimPrefix(text, "+"), isUnit)
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isDigits(text string) bool { return strings.TrimLeftFunc(text, isDigit) == "" }

// ungrouped takes the separators out of a whole number. Its groups have three digits, but for those of two in India.
func ungrouped(whole string) (digits string, ok bool) {
	rest := strings.TrimLeftFunc(whole, isDigit)
	if rest == "" {
		return whole, true
	}
	separator := []rune(rest)[0]
	if !strings.ContainsRune(".,'’", separator) && !unicode.Is(unicode.Zs, separator) {
		return "", false
	}
	groups := strings.Split(whole, string(separator))
	first, last := groups[0], groups[len(groups)-1]
	ok = first != "" && first[0] != '0' && len(first) <= 3 && len(last) == 3
	for _, group := range groups[1 : len(groups)-1] {
		ok = ok && (len(group) == 3 || len(group) == 2 && separator == ',')
	}
	digits = strings.Join(groups, "")
	return digits, ok && isDigits(digits)
}
