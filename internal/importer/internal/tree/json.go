package tree

import (
	"encoding/json"
	"errors"
	"strings"

	"hexfig/internal/importer/internal/input"
)

// readJSON has encoding/json check the grammar. That package gives no places, so the valid text is then split into
// tokens here.
func (b *builder) readJSON() {
	text := b.file.Text
	if !json.Valid([]byte(text)) {
		syntax := new(json.SyntaxError)
		errors.As(json.Unmarshal([]byte(text), new(struct{})), &syntax)
		at := b.file.At(max(int(syntax.Offset)-1, 0))
		if strings.Contains(syntax.Error(), "max depth") {
			at.Refuse(tooDeep, input.MaxDepth)
		}
		at.Refuse("this is not valid JSON: %v", syntax)
	}
	values := 0
	for i := 0; i < len(text); i = tokenEnd(text, i) {
		if c := text[i]; c == ',' || c == '[' || c == '{' {
			values++
		}
	}
	b.reserve(values)
	name, start := "", -1 // of the member being read
	for i, end := 0, 0; i < len(text); i = end {
		if end = tokenEnd(text, i); strings.IndexByte(" \t\n,:", text[i]) >= 0 {
			continue
		}
		token := text[i:end]
		if start < 0 {
			if start = i; token[0] == '"' && len(b.open) > 0 && b.innermost().Kind == Object {
				name = unquote(token)
				continue
			}
		}
		switch {
		case token == "{":
			b.begin(start, Object, name)
		case token == "[":
			b.begin(start, List, name)
		case token == "}" || token == "]":
			b.end()
		case token[0] == '[':
			b.add(start, List, name, token[1:len(token)-1])
		case token == "null":
			b.add(start, Null, name, "")
		default:
			b.add(start, Scalar, name, unquote(token))
		}
		name, start = "", -1
	}
}

// tokenEnd finds the end of a token of valid JSON. A list of nothing but whole numbers is one token.
func tokenEnd(text string, start int) int {
	i := start + 1
	switch text[start] {
	case '"':
		for ; text[i] != '"'; i++ {
			if text[i] == '\\' {
				i++
			}
		}
		return i + 1
	case '[':
		if rest := strings.TrimLeft(text[i:], "0123456789, \t\n"); rest[0] == ']' {
			return len(text) - len(rest) + 1
		}
	case '{', '}', ']', ',', ':', ' ', '\t', '\n':
	default:
		for i < len(text) && strings.IndexByte(",]} \t\n", text[i]) < 0 {
			i++
		}
	}
	return i
}

func unquote(token string) (text string) {
	if !strings.Contains(token, `\`) {
		return strings.Trim(token, `"`)
	}
	json.Unmarshal([]byte(token), &text) // it is known to be valid
	return text
}
