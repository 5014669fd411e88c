package markdown

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const fence = "```hexfig\ntitle: Café\nrows: . T\n```\n"

func wantMap(t *testing.T, page string, line int) {
	t.Helper()
	fences := Fences("page.md", []byte(page))
	if len(fences) != 1 || fences[0].Place.Line != line {
		t.Fatalf("got %v, want one fence, on line %d", fences, line)
	}
	s, err := fences[0].Read(nil)
	if err != nil {
		t.Fatal(err)
	}
	if rows := s.Map.Layers[0].Rows.Lines; s.Map.Title != "Café" || !slices.Equal(rows, []string{". T"}) {
		t.Errorf("got the title %q and the rows %q", s.Map.Title, rows)
	}
}

func TestWaysOfSavingAPage(t *testing.T) {
	const clean = "# Notes\n\n" + fence
	utf16 := func(order unicode.Endianness) string {
		text, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(clean, "\n", "\r\n"))
		return text
	}
	for name, page := range map[string]string{
		"byte order mark":      "\ufeff\n\n" + fence,
		"UTF-16LE":             utf16(unicode.LittleEndian),
		"UTF-16BE":             utf16(unicode.BigEndian),
		"CR":                   strings.ReplaceAll(clean, "\n", "\r"),
		"Latin-1 in the prose": clean + "Caf\xe9\n",
		"tab after the info":   strings.Replace(clean, "hexfig", "hexfig\trest", 1),
		"tabs around the info": strings.Replace(clean, "hexfig", "\thexfig\t", 1),
		"other fences":         clean + "```\nrows: C\n```\n```hexfigure\nrows: C\n```\n```sh\thexfig\nls\n```\n",
	} {
		t.Run(name, func(t *testing.T) { wantMap(t, page, 3) })
	}
}

func TestNestingIsLimited(t *testing.T) {
	for mark, margin := range map[string]string{">": ">", "> ": "> ", "- ": "  ", "1. ": "   "} {
		nested := func(depth int) string {
			lines := strings.ReplaceAll(strings.TrimSpace(fence), "\n", "\n"+strings.Repeat(margin, depth))
			return "# Notes\n\n" + strings.Repeat(mark, depth) + lines + "\n"
		}
		wantMap(t, nested(maxNesting), 3)
		for _, depth := range []int{maxNesting + 1, 100_000} {
			const want = "page.md:3: quotes and lists are nested deeper than the limit of 64"
			_, err := Fences("page.md", []byte(nested(depth)))[0].Read(nil)
			if err == nil || !strings.HasPrefix(err.Error(), want) {
				t.Errorf("%d of %q: got %.200v, want %s", depth, mark, err, want)
			}
		}
	}
	if fences := Fences("page.md", []byte("About `hexfig`\n"+strings.Repeat(">", 100))); fences != nil {
		t.Errorf("a page with no fence is not ignored: got %v", fences)
	}
}
