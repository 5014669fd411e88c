package input

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"strings"
)

// maxElements does not count tile elements, of which a layer may have one for each cell.
const maxElements = 500_000

func (b *builder) readXML() {
	text := b.file.Text
	if strings.Count(text, "<")-strings.Count(text, "</")-strings.Count(text, "<tile") > maxElements {
		b.file.Refuse("the file has more elements than the limit of %d, beside its tiles; "+
			"split it into several maps", maxElements)
	}
	b.reserve(strings.Count(text, "<") + strings.Count(text, `="`) + strings.Count(text, `='`))
	d := xml.NewDecoder(strings.NewReader(text))
	// files.Text has decoded the file, so the encoding that its declaration names no longer applies.
	d.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	var texts [][]byte // of the open elements
	for {
		offset := int(d.InputOffset())
		token, err := d.Token()
		switch token := token.(type) {
		case nil:
			b.file.At(min(int(d.InputOffset()), len(text))).Refuse("this is not valid XML: %s", cause(err))
		case xml.StartElement:
			b.begin(offset, Object, token.Name.Local)
			for _, attribute := range token.Attr {
				b.add(offset, Scalar, attribute.Name.Local, attribute.Value)
			}
			texts = append(texts, nil)
		case xml.CharData:
			if last := len(texts) - 1; last >= 0 {
				texts[last] = append(texts[last], token...)
			}
		case xml.EndElement:
			b.innermost().Text, texts = strings.TrimSpace(string(texts[len(texts)-1])), texts[:len(texts)-1]
			if b.end(); len(texts) == 0 {
				return
			}
		}
	}
}

func cause(err error) string {
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		return syntax.Msg
	} else if err == io.EOF {
		return "it has no elements"
	}
	return err.Error()
}

// readJSON has encoding/json check the grammar. That package gives no places, so the valid text is then split into
// tokens here.
func (b *builder) readJSON() {
	text := b.file.Text
	if !json.Valid([]byte(text)) {
		syntax := new(json.SyntaxError)
		errors.As(json.Unmarshal([]byte(text), new(struct{})), &syntax)
		at := b.file.At(max(int(syntax.Offset)-1, 0))
		if strings.Contains(syntax.Error(), "max depth") {
			at.Refuse(tooDeep, MaxDepth)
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
