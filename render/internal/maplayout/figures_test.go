package maplayout

import (
	"fmt"
	"strings"
	"testing"

	"hexfig/model/source"
)

func TestValuesAreWrittenLikeTheSample(t *testing.T) {
	const values = "values: true\nwidth: 200\n" +
		"hexes: {'0,0': {value: 1650}, '1,0': {value: -1234567.26}, '2,0': {value: -0.04}}\n"
	for shade, want := range map[string]string{
		`format: "1,234", unit: £`:    "£1,650 −£1,234,567 £0",
		`format: "+1.234,5"`:          "+1.650,0 −1.234.567,3 0,0",
		`format: "+1 234", unit: $`:   "+$1\u00a0650 −$1\u00a0234\u00a0567 $0",
		`format: 0.00, unit: "%"`:     "1650.00% −1234567.26% −0.04%",
		`format: "0,000"`:             "1650,000 −1234567,260 −0,040",
		`format: "#,##0.0", unit: km`: "1,650.0\u00a0km −1,234,567.3\u00a0km 0.0\u00a0km",
	} {
		var got []string
		for _, amount := range laidOut(t, fmt.Sprintf("%sshade: {%s}\n", values, shade)).Amounts {
			got = append(got, amount.Runs[0].Chars)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, not %q", shade, got, want)
		}
	}
}

func TestAFormatThatIsNoFigureIsRefused(t *testing.T) {
	for _, format := range []string{"%.2f", "£1,234", "1,234,5", "0.1234567890"} {
		_, err := source.Read(strings.NewReader(fmt.Sprintf("rows: .\nshade: {format: %q}", format)), "m.yaml", nil)
		if err == nil || !strings.Contains(err.Error(), "m.yaml:2:17: ") ||
			!strings.Contains(err.Error(), "is no format") {
			t.Errorf("%s: got %v", format, err)
		}
	}
}

func TestNamesOverValuesShareABaseline(t *testing.T) {
	l := laidOut(t, `
shade: reds
values: true
hexes: {"0,0": {label: Ealing, value: 1}, "1,0": {label: Brent, value: 2},
  "2,0": {label: Tower Hamlets East, value: 3}}`)
	for _, label := range l.Labels {
		if got, want := label.Runs[len(label.Runs)-1].At.Y, l.find("Brent")[0].Runs[0].At.Y; got != want {
			t.Errorf("%s ends on the line at %v, not %v", label.Written, got, want)
		}
	}
}

func TestShortNamesFillACartogramsHexes(t *testing.T) {
	sizeOf := func(longest string) float64 {
		l := laidOut(t, fmt.Sprintf(`{width: 100, shade: reds, hexes: {"0,0": {label: NY, value: 1},
"1,0": {label: NJ, value: 2}, "1,1": {label: %s, value: 3}}}`, longest))
		return l.find("NY")[0].Size
	}
	if codes, names := sizeOf("CT"), sizeOf("Connecticut"); codes != 28 || names > 20 {
		t.Errorf("codes have the size %v, and names %v", codes, names)
	}
}
