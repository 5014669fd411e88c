package yamlnode

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"
)

// Each $ is some letter, each % some digit, and each ~ a space, a line break or nothing.
func TestRepeatsInJSONReadAsIfTheyWereParsed(t *testing.T) {
	values := []string{
		`"$$"`, `%.%`, `-%e%`, `true`, `null`, `%%%%`, `[]`, `{}`, `[%,~%]`, `{"$":~[%, {"é$": "$ #$"}],~"$":null}`,
		`"$, \"$\": [$"`, `"$\\"`, `"\u00e%"`, `"\ud83d\ude00$"`, `"$\/"`, `"}],"`, `"“$”"`, `""`, `"<<"`, `"'$"`,
	}
	dice, shortened := rand.New(rand.NewPCG(2, 2)), 0
	anyOf := func(choices ...string) string { return choices[dice.IntN(len(choices))] }
	for range 5000 {
		var members []string
		for range 1 + dice.IntN(3) {
			key, value, entries := anyOf(``, `"%,%":~`, `"ü$":`), anyOf(values...), make([]string, dice.IntN(12))
			for i := range entries {
				entries[i] = key + anyOf(value, value, value, anyOf(values...))
			}
			collection := "{~" + strings.Join(entries, ",~") + "~}"
			if key == "" {
				collection = "[~" + strings.Join(entries, ",~") + "~]"
			}
			members = append(members, `"$":~`+anyOf(collection, collection, collection, value))
		}
		text := strings.ReplaceAll("{~"+strings.Join(members, ",~")+"}~", "~", anyOf("", " ", "\n", "\n  ", "\t"))
		text = strings.Map(func(r rune) rune {
			if choices := map[rune]string{'$': "abXZ", '%': "1249"}[r]; choices != "" {
				return rune(choices[dice.IntN(len(choices))])
			}
			return r
		}, text)
		var indented bytes.Buffer
		if err := json.Indent(&indented, []byte(text), "", "  "); err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		if checkRepeats(t, anyOf(text, text, indented.String())) {
			shortened++
		}
	}
	if shortened < 1500 {
		t.Errorf("only %d texts had repeats", shortened)
	}
}
