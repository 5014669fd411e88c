package source

import "testing"

func TestWaysOfWritingAPicture(t *testing.T) {
	wantAlike(t, "rows: ['#~:', '-T#', '##.']",
		"rows: |\n  # ~ :\n   - T #\n  # # .\n",
		"rows: |-\n\n  #~:\n\n  -T#\n  ##.",
		"rows: >\n  # ~ :\n  - T #\n  # # .\n",
		"rows: >-  # folded\n  # ~ :\n   - T #\n  # # .\n",
		"rows:\n  # ~ :\n   - T #\n  # # .\nmargin: 16",
		"rows:\n  - # ~ :\n  # the middle\n  - - T #\n  - # # .  # the south\nmargin: 16",
		"rows:\n- # ~ :\n- '- T #'\n- # # .\n",
		"rows: |\n  #\t~\t:\n  \t-\tT\t#\n  #\t#\t.\n",
		"rows: |\n    # the north\n    # ~ :   # row one\n     - T #\n    # # .\n  # the end\nmargin: 16",
		"rows: &picture |\n  # ~ :\n   - T #\n  # # .\n",
	)
	wantHexes(t,
		"rows: ~", "0,0 water",
		"rows: [~, ~]", "0,0 water; 1,1 water",
		"rows: - ~ # : T", "1,0 water; 2,0 inaccessible; 3,0 desert; 4,0 forest",
		"key: {~: city, #: forest, *: land, ?: water, é: desert}\nrows: ~#*?e\u0301",
		"0,0 city; 1,0 forest; 2,0 land; 3,0 water; 4,0 desert",
		"key:\n  #: forest\n  &: city\nrows: |\n  # &", "0,0 forest; 1,0 city",
		"origin: 2,0\nrows: T\nview: gm\nsecrets:\n  rows: |\n    - C", "2,0 forest; 3,0 city",
	)
	wantMistakes(t,
		"rows: ~ ~ T\n  ~ . .\n", "1:7", `write "rows: |"`,
		"rows: ~ ~ T      \n  ~ .\n", "1:7", `write "rows: |"`,
		"rows: \"~ ~ T\n  ~ . .\"\n", "1:7", `write "rows: |"`,
		"rows: |\n\t~ ~\n", "2:1", "a tab",
		"rows: |\n  ~ ~\n   # x T\n", "3:6", `"x" stands for no terrain`,
		"rows: |\n  ~ ~\n  key:\n    h: hills\n", "3:3", "line it up with rows",
		"rows: | ~ ~\n", "1:9", "next line",
		"rows: |\n~ ~\n", "2:1", "indent it",
	)
}

func TestIndentationAgreesWithShift(t *testing.T) {
	const odd, even = "rows: |\n  ~ ~\n   T T\n  # .\n", "rows: |\n   ~ ~\n  T T\n   # .\n"
	const straight = "rows: |\n  ~ ~\n  T T\n  # .\n"
	wantAlike(t, straight, odd)
	wantAlike(t, "shift: even\n"+straight, "shift: even\n"+even)
	wantAlike(t, "origin: 1,1\n"+straight, "origin: 1,1\n"+even)
	wantHexes(t,
		"shift: even\nrows: |\n   T\n  # #", "0,0 forest; 0,1 inaccessible; 1,1 inaccessible",
		"orientation: flat\nrows: |\n  T C\n  ~ -", "0,0 forest; 1,0 water; 1,1 city",
	)
	wantMistakes(t,
		even, "3:3", `set "shift: even"`,
		"shift: even\n"+odd, "4:4", `set "shift: odd"`,
		"coordinates: offset\norigin: 0101\n"+odd, "5:4", "the first is row 1",
		"orientation: flat\n"+odd, "4:4", "it is the columns that shift",
		"rows: |\n    . .\n   . . .\n  . . . .\n", "3:4", "write - for each missing hex",
	)

	// A picture that suits its own file may be laid out in any other way, and a flag may put one right.
	for text, flag := range map[string]string{
		odd: "orientation=flat", "shift: odd\n" + odd: "shift=even", even: "shift=even",
	} {
		if got, want := hexesOf(t, mapOf(t, text, flag)), hexesOf(t, mapOf(t, straight, flag)); got != want {
			t.Errorf("%q with %s: got %s, want %s", text, flag, got, want)
		}
	}
	inFolderWith(t, "base.yaml", odd)
	wantAlike(t, "orientation: flat\n"+straight, "orientation: flat\ninclude: base.yaml")
}
