package source

import (
	"fmt"
	"strings"
	"testing"
)

// series joins count texts. In format, %[1]d is the number of each and %[2]d that of the one before.
func series(count int, format string) string {
	var text strings.Builder
	for i := 1; i <= count; i++ {
		fmt.Fprintf(&text, format+"%.0[3]s", i, i-1, "")
	}
	return text.String()
}

func TestLimitsOfASource(t *testing.T) {
	const expansion = "past the limit of what a 32 MiB file could hold"
	for name, c := range map[string][2]string{
		"size":           {"rows: T\n#" + strings.Repeat(" ", 32<<20), "limit of 32 MiB"},
		"tiny values":    {"hexes: [" + strings.Repeat("0,", 8_000_000) + "]", "limit of 8000000 keys, values"},
		"nesting":        {"hexes: " + strings.Repeat("[", 64) + strings.Repeat("]", 64), "limit of 64 levels"},
		"open brackets":  {"hexes: " + strings.Repeat("[", 1<<20), "limit of 64 levels"},
		"dashes":         {"hexes:\n" + strings.Repeat("- ", 20_000), "limit of 64 levels"},
		"nested aliases": {"hexes:\n- &a0 []\n" + series(70, "- &a%[1]d [*a%[2]d]\n"), "limit of 64 levels"},
		"endless alias":  {"hexes: &a [*a]", "never ends"},
		"endless merge":  {"hexes: &a {<<: *a}", "never ends"},
		"alias bomb":     {"hexes:\n- &a0 []\n" + series(40, "- &a%[1]d [*a%[2]d, *a%[2]d]\n"), expansion},
		"merge bomb":     {"hexes:\n- &a0 {at: x}\n" + series(28, "- &a%[1]d {<<: [*a%[2]d, *a%[2]d]}\n"), expansion},
		"repeated text":  {"rows: [&a " + strings.Repeat("T", 1<<16) + strings.Repeat(", *a", 600) + "]", expansion},
		"outputs":        {"rows: T\noutputs:\n" + series(1001, "- %[1]d.png\n"), "limit of 1000 outputs"},
		"large outputs": {"hexes:\n" + series(5000, "- {at: [%[1]d, 0]}\n") + "outputs:\n" +
			series(900, "- %[1]d.png\n"),
			"outputs for a source of this size"},
		"area": {"hexes: [{area: {around: [0, 0], radius: 1155}}]", "past the limit of 4000000"},
		"many areas": {"hexes:\n" + strings.Repeat("- {area: {around: [0, 0], radius: 1000}}\n", 30),
			"limit of 64000000 hexes"},
		"tall areas": {"coordinates: offset\nhexes: [{area: {from: [0, 0], to: [0, 99999]}}]\noutputs:\n" +
			series(50, "- %[1]d.png\n"), "limit of 4000000 rows"},
		"large picture": {"rows: |\n" + strings.Repeat(" "+strings.Repeat("T", 2001)+"\n", 2000),
			"limit of 4000000 hexes"},
		"long row":   {"rows: " + strings.Repeat("T", 1_000_002), "limit of ±1000000"},
		"coordinate": {"hexes: [{at: [0, -1000001]}]", "limit of ±1000000"},
		"overflow":   {"hexes: [{at: [99999999999999999999, 0]}]", "99999999999999999999 is past the limit"},
		"discs":      {"hanoi: {discs: 65}", "65 is past the limit of 64; use a whole number from 0 to 64"},
		"pegs":       {"hanoi: {discs: 3, pegs: 13}", "past the limit of 12"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := readText(c[0])
			wantRefusal(t, err, c[1])
		})
	}
}

func TestWhatIsWithinTheLimitsIsRead(t *testing.T) {
	// In a picture, these are no keys or items.
	m := mapOf(t, "rows: |\n"+strings.Repeat(" "+strings.Repeat(": - ", 2000)+"\n", 2000))
	if len(m.Layers[0].Rows.Lines) != 2000 {
		t.Errorf("got %d rows", len(m.Layers[0].Rows.Lines))
	}
	wantHexes(t,
		"hexes: [{area: "+strings.Repeat("[", 61)+"1, 0"+strings.Repeat("]", 61)+"}]", "1,0",
		"hexes: [{at: [1000000, -1000000]}]", "1000000,-1000000")
}

func TestLimitsOfIncludes(t *testing.T) {
	files := []string{"wide0.yaml", "rows: T", "deep0.yaml", "rows: T",
		"large.yaml", "rows: T\n#" + strings.Repeat(" ", 1<<18)}
	for i := 1; i <= 64; i++ {
		files = append(files, fmt.Sprintf("wide%d.yaml", i), fmt.Sprintf("include: [wide%d.yaml, wide%[1]d.yaml]", i-1),
			fmt.Sprintf("deep%d.yaml", i), fmt.Sprintf("include: deep%d.yaml", i-1))
	}
	inFolderWith(t, files...)
	for include, want := range map[string]string{
		"wide40.yaml": "limit of 1000 includes",
		"deep64.yaml": "deeper than the limit of 64",
		"[" + strings.Repeat("large.yaml, ", 130) + "]": "what a 32 MiB file could hold",
	} {
		_, err := readText("include: " + include)
		wantRefusal(t, err, want)
	}
}

func BenchmarkRead(b *testing.B) {
	for _, count := range []int{300, 40_000} {
		text := "hexes:\n" + series(count, "  - {at: [%[1]d, 2], terrain: forest}\n")
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := readText(text); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
