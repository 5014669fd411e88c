package tree

import (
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
