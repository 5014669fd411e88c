package yamlnode

import (
	"encoding/json"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// jsonBlocksOf returns the blocks of a text that is a JSON object, which is how programs write long sources.
func jsonBlocksOf(text string) (blocks []block) {
	if !strings.HasPrefix(text, "{") || !json.Valid([]byte(text)) {
		return nil
	}
	var key position
	at, depth := position{1, 0}, 0
	var isQuoted, isEscaped, isEntryNext bool
	for i := range len(text) {
		c := text[i]
		if utf8.RuneStart(c) {
			at.column++
		}
		switch {
		case isQuoted:
			isQuoted, isEscaped = isEscaped || c != '"', !isEscaped && c == '\\'
			continue
		case c == '\n':
			at = at.plus(1, 0)
			continue
		case c == ' ':
			continue
		case isEntryNext && depth == 1:
			key = at
		case isEntryNext && depth == 2:
			b := &blocks[len(blocks)-1]
			b.entries = append(b.entries, entry{start: int32(i), position: at})
		}
		switch isQuoted, isEntryNext = c == '"', c == ',' || c == '[' || c == '{'; c {
		case '[', '{':
			if depth++; depth == 2 {
				blocks = append(blocks, jsonBlock(key, c))
			}
		case ']', '}':
			depth--
		}
	}
	return blocks
}

func jsonBlock(key position, bracket byte) block {
	if bracket == '[' {
		return block{key: key, head: "{key: [\n", tail: "]}", style: yaml.FlowStyle}
	}
	return block{key: key, head: "{key: {\n", tail: "}}", style: yaml.FlowStyle}
}
