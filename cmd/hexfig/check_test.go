package main

import "testing"

func TestQuote(t *testing.T) {
	for _, c := range []struct{ text, posix, windows string }{
		{"maps/a.yaml", "maps/a.yaml", "maps/a.yaml"},
		{"", "''", `""`},
		{"~x", "'~x'", `"~x"`},
		{"#fff", "'#fff'", `"#fff"`},
		{`a\b`, `'a\b'`, `a\b`},
		{`my maps\`, `'my maps\'`, `"my maps\\"`},
		{`it's "so"`, `'it'\''s "so"'`, `"it's ""so"""`},
	} {
		posix, windows := quote(c.text, "linux"), quote(c.text, "windows")
		if posix != c.posix || windows != c.windows {
			t.Errorf("%q gives %s and %s", c.text, posix, windows)
		}
	}
}
