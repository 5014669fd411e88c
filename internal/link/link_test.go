package link

import (
	"testing"
)

func TestLinksAreEscaped(t *testing.T) {
	for written, want := range map[string]string{
		"notes.html#keep":                 "notes.html#keep",
		" HTTPS://example.org/a b?c=d&e ": "https://example.org/a%20b?c=d&e",
		"mailto:gm@example.org":           "mailto:gm@example.org",
		"../Hội An.md":                    "../H%E1%BB%99i%20An.md",
		"a%20b/100%":                      "a%20b/100%25",
		`"><script>`:                      "%22%3E%3Cscript%3E",
		`\\host\share`:                    "%5C%5Chost%5Cshare",
		"./javascript:notes":              "./javascript:notes",
	} {
		if got, err := URL(written); got != want {
			t.Errorf("%q becomes %q, not %q: %v", written, got, want, err)
		}
	}
}

func TestUnsafeLinksAreRefused(t *testing.T) {
	for _, written := range []string{
		"javascript:alert(1)", "JaVaScRiPt:x", " \tjavascript:x", "java\nscript:x", "\x00javascript:x", "java script:x",
		"\u200bjavascript:x",
		"data:text/html,x", "vbscript:x", "file:///notes", `C:\notes`, "//example.org", "maİlto:x", "a\rb",
	} {
		if _, err := URL(written); err == nil {
			t.Errorf("%q is allowed", written)
		}
	}
}
