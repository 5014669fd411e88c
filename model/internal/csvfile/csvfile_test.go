package csvfile

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// numbersIn reads a column of cells, one to a row.
func numbersIn(t *testing.T, decimal byte, cells ...string) ([]float64, string) {
	t.Helper()
	f, _ := Open("t.csv", []byte("id\tv\nx\t"+strings.Join(cells, "\nx\t")))
	g, err := f.Grid([]string{"id", "v"})
	if err != nil {
		t.Fatal(err)
	}
	values, mistakes := g.Numbers(1, decimal)
	if len(mistakes) > 0 {
		return nil, mistakes[0].Place.String() + ": " + mistakes[0].Message
	}
	return values, ""
}

func TestNumbersAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]float64{
		"12,5": 12.5, "1,234.5": 1234.5, "1.234,5": 1234.5, "1 234": 1234,
		"1\u202f234,5": 1234.5, "1'234.5": 1234.5,
		"45%": 45, "45,5 %": 45.5, "£12": 12, "12 €": 12, "-$3": -3, "$-3": -3, "−3": -3,
		"+3": 3, "(3)": -3, ".5": 0.5,
		"0.125": 0.125, "0,125": 0.125, "1234.567": 1234.567, "1,234,567": 1234567, "12,34,567": 1234567,
		"1.2E+3": 1200, "1,2e-3": 0.0012, "007": 7,
	} {
		if got, problem := numbersIn(t, 0, text); problem != "" || got[0] != want {
			t.Errorf("%q is %v %s, want %v", text, got, problem, want)
		}
	}
	for _, text := range []string{"", "NA", "n/a", "#N/A", "NULL", "NaN", "-", "—"} {
		if got, problem := numbersIn(t, 0, text); problem != "" || !math.IsNaN(got[0]) {
			t.Errorf("%q is %v %s, want no data", text, got, problem)
		}
	}
	for _, text := range []string{
		"twelve", "12 km", "1.2.3", "1,2,3", "1 2", "Inf", "0x10", "1_000", "1e1_0", "--3", "%", ".", "1e99", "<5",
		"#DIV/0!", "3-", "01/02/2024", "e5",
	} {
		if got, problem := numbersIn(t, 0, "1", text); !strings.HasPrefix(problem, "t.csv:3:3: ") {
			t.Errorf("%q is %v %s, want a mistake in its cell", text, got, problem)
		}
	}
}

func TestAColumnIsReadOneWay(t *testing.T) {
	for _, c := range []struct {
		decimal     byte
		cells, want string
	}{
		{0, "1,234 2,5", "[1.234 2.5]"},
		{0, "1,234 2.5", "[1234 2.5]"},
		{0, "1.234 1.234.567", "[1234 1.234567e+06]"},
		{',', "1,234 7", "[1.234 7]"},
		{'.', "1,234 7", "[1234 7]"},
		{0, "7 1,234", `t.csv:3:3: "1,234" could be 1234 or 1.234, and no other cell tells; say which with decimal`},
		{0, "£1,650 -$2,010", "[1650 -2010]"},
		{0, "$3.499", `t.csv:2:3: "$3.499" could be 3.499 or 3499`},
		{0, "1.234", `t.csv:2:3: "1.234" could be 1.234 or 1234`},
		{0, "1.5 2,5", `t.csv:3:3: "2,5" doesn't go with the cells that have "."`},
		{',', "1.5", `t.csv:2:3: "1.5" is no number with decimal: ","`},
	} {
		values, got := numbersIn(t, c.decimal, strings.Fields(c.cells)...)
		if got == "" {
			got = fmt.Sprint(values)
		}
		if !strings.HasPrefix(got, c.want) {
			t.Errorf("%s: got %s, want %s", c.cells, got, c.want)
		}
	}
}

func TestNumbersOfEachLocaleComeBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, locale := range []string{"en", "de", "fr", "de-CH", "en-IN", "sv", "pt-BR"} {
		printer := message.NewPrinter(language.MustParse(locale))
		var cells []string
		var want []float64
		for range 300 {
			v := float64(random.IntN(1<<(1+random.IntN(30)))-500) / 4
			cells, want = append(cells, printer.Sprintf("%.2f", v)), append(want, v)
		}
		if got, problem := numbersIn(t, 0, cells...); fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%s: %s\n%q\ngave %v", locale, problem, cells, got)
		}
	}
}

func TestLimits(t *testing.T) {
	for text, want := range map[string]string{
		"a,b\n" + strings.Repeat("1\n", MaxRows+1):                       "t.csv:1000002:1: this is past the limit",
		"a,b" + strings.Repeat(",c", MaxColumns):                         "limit of 2000 columns",
		"a,b" + strings.Repeat(",c", 1998) + strings.Repeat("\n1", 5001): "t.csv:5002:1: this is past the limit",
		"a,b\n1,2\n" + strings.Repeat(",", 2*MaxRowSize):                 "t.csv:3:1: this row is longer than",
	} {
		f, _ := Open("t.csv", []byte(text))
		if _, err := f.Grid([]string{"a", "b"}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %.200v, want %s", text, err, want)
		}
	}
}
