package source

import (
	"strings"
	"testing"
)

// These are valid YAML, which must not be taken for any of the slips that are put right.

func TestCommentsAfterAValueAreNoColours(t *testing.T) {
	for _, comment := range []string{"#0304", "#add", "#facade", "#101 # was here"} {
		const text = "width: 50 @\nhexes:\n- {at: [0, 0]} @\n- at: [1, 0] @\n  terrain: forest @\n" +
			"  color: &c '#f00' @\n  label: Keep   @\n- color: *c @\n  at: [2, @\n    0]\n  label: \"A\" @\n"
		wantAlike(t, strings.ReplaceAll(text, "@", ""), strings.ReplaceAll(text, "@", comment))
	}
	wantAlike(t, "rows: [T, C]", "rows:\n- 'T' # 1\n- \"C\" #2\n")
	wantHexes(t, "hexes: [{label: #add\n  Keep, at: [0, 0], #bad\n}]", "0,0 'Keep'",
		labelled+"label: &room Room #3", "0,0 'Room #3'")
}

func TestLabelsKeepTheirPunctuation(t *testing.T) {
	for _, text := range []string{
		"“The Pit”", "‘Tis Kings’", "„Alt“", "“A” or “B”", "Nom\u00a0:\u00a0Fort", "!!! Danger", "?", ":-)", `C:\maps`,
	} {
		wantHexes(t, "hexes: [{label: "+text+", at: [0, 0]}]", "0,0 '"+text+"'")
		if text != "?" {
			wantHexes(t, labelled+"label: "+text, "0,0 '"+text+"'")
		}
	}
	wantHexes(t,
		labelled+"label: “Old”\n    Town", "0,0 '“Old” Town'",
		"hexes: [{at: [0, 0], label: ‘Ewa}, {at: [1, 0], label: Kings’}]", "0,0 '‘Ewa'; 1,0 'Kings’'",
		labelled+"link: “a.html#b”", "0,0 ->a.html#b")
}

func TestLongFormsThatProgramsWrite(t *testing.T) {
	wantAlike(t, `{"hexes": [{"at": [3, 2], "label": "Fort, #2", "color": "#ff0000"}]}`,
		"hexes:\n  ? - 3\n    - 2\n  : label: >-\n      Fort,\n      #2\n    color: #ff0000\n",
		"hexes:\n  ? !!python/tuple [3, 2]\n  : {label: ! 'Fort, #2', color: ! \"#ff0000\"}\n",
		"---\n!!map {\n  ? !!str \"hexes\"\n  : !!seq [\n    {\"at\": [!!int \"3\", !!int \"2\"], \"label\": "+
			"\"Fort,\\\n      \\ #2\", \"color\": red, \"link\": !!null \"null\"},\n  ],\n}\n")
}

func TestTagsAreNoPartOfTheText(t *testing.T) {
	for _, value := range []string{"!!str hi", "!<tag:yaml.org,2002:str> hi", "&a !<tag:yaml.org,2002:str> 'hi'"} {
		wantHexes(t, labelled+"label: "+value, "0,0 'hi'", "hexes: [{label: "+value+", at: 0,0}]", "0,0 'hi'")
	}
	wantHexes(t,
		"--- !<tag:yaml.org,2002:map>\nhexes: !<tag:yaml.org,2002:seq> [{at: 0,0}]", "0,0",
		"%TAG !y! tag:yaml.org,2002:\n---\n"+labelled+"label: !y!str hi", "0,0 'hi'",
		labelled+"label: !<3 you", "0,0 '!<3 you'")
	wantMistakes(t,
		labelled+"label: !!binary aGk=", "3:10", "takes !!binary for a tag",
		labelled+"label: !!danger zone", "3:10", "put the text in quotes",
		labelled+"label: !<here> be dragons", "3:10", "put the text in quotes")
}

func TestNullLeavesAKeyOut(t *testing.T) {
	wantAlike(t, "hexes: [{at: [0, 0]}]",
		"width: null\ncrop: null\nhexes: [{at: [0, 0], value: null, color: null, icon: null, terrain: null}]")
}

func TestRowsThatProgramsWrap(t *testing.T) {
	long := strings.Repeat("T ", 37) + "T"
	wantAlike(t, "rows: ['"+long+" C C', '~']",
		"rows:\n  - "+long+"\n    C C\n  - ~\n",
		"rows:\n  - >-\n    "+long+"\n    C C\n  - '~'\n",
		"rows: '"+long+"\n  C C\n\n  ~\n\n  '\n")
	wantMistakes(t, "rows: >\n  "+long+"\n  C C\n\n  ~\n", "1:7", "the rest of the long one")
	wantAlike(t, "rows: |\n  "+long+"\n  "+long, "rows: >\n  "+long+"\n  "+long)
}

func TestFoldingThatChangesTheRowsIsRefused(t *testing.T) {
	long := strings.Repeat("T ", 39) + "T"
	halves := "\n  " + long + "\n  " + long + "\n"
	for _, picture := range []string{
		">" + halves + halves,
		">-  # a | b" + halves + halves,
		">2" + halves + "   ~ ~\n",
		"&picture >" + halves + halves,
		"!!str >\n  " + long + "\n  C C\n",
		">\n  T T\n  T T\n\n  ~ ~\n  ~ ~\n",
		halves + halves,
	} {
		wantMistakes(t, "rows: "+picture, "1:7", `write "rows: |"`)
	}
	wantAlike(t, "rows: [T T, C C, ~ ~]",
		"rows: >\n  T T\n  C C\n  ~ ~\n",
		"rows: >\n\n  T T\n\n  C C\n\n  ~ ~\n\n",
		"rows: >\n  # the north\n  T T\n   C C\n\n  ~ ~\n",
		"rows: >\n  T T\n  C C\n\n  # the south\n  ~ ~\n",
		"rows: >\n  T T\n  C C\n  ~ ~\n\n  # the end\n",
		"rows: | # a > b\n  T T\n  C C\n\n  ~ ~\n",
		"rows:\n  T T\n  C C\n\n  ~ ~\n")
}

func TestARowThatIsCommentedOut(t *testing.T) {
	wantAlike(t, "rows: [T T, C C]",
		"rows:\n  - T T\n  # - ~ ~\n  - C C\n",
		"rows:\n  #- ~ ~\n  - T T\n  - C C\n",
		"rows:\n  # TODO\n  - 'T T'\n  - C C\n")
	wantAlike(t, "rows: ['#-#', '#-.']", "rows:\n  # - #\n  # - .\n")
}
