package input

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"
)

const (
	// maxNodes is room for a million hexes with five properties each.
	maxNodes = 6_500_000
	// maxElements does not count tile elements, of which a layer may have one for each cell.
	maxElements = 500_000

	tooDeep = "this is nested deeper than the limit of %d levels; flatten it"
)

// Kind is what a node holds.
type Kind uint8

// The kinds.
const (
	Scalar Kind = iota // a JSON string, number or truth value, or an XML attribute
	Null
	Object // or an XML element
	List
)

// Node is a JSON value, or an XML element or attribute. A JSON list of whole
// numbers has no children: its Text is the text between its brackets.
type Node struct {
	Position
	Name, Text string
	Children   []Node
	Kind       Kind
}

// Tree reads the file as XML if it begins with a tag, and as JSON otherwise.
func (f *File) Tree() *Node {
	b := &builder{file: f}
	if strings.HasPrefix(strings.TrimSpace(f.Text), "<") {
		b.readXML()
	} else {
		b.readJSON()
	}
	return &b.nodes[0]
}

// builder keeps the open nodes on a stack, each followed by its children so far.
type builder struct {
	file  *File
	nodes []Node
	open  []int
}

func (b *builder) add(offset int, kind Kind, name, text string) {
	b.nodes = append(b.nodes, Node{Position: b.file.At(offset), Kind: kind, Name: name, Text: text})
}

func (b *builder) begin(offset int, kind Kind, name string) {
	if len(b.open) == MaxDepth {
		b.file.At(offset).Refuse(tooDeep, MaxDepth)
	}
	b.open = append(b.open, len(b.nodes))
	b.add(offset, kind, name, "")
}

func (b *builder) innermost() *Node { return &b.nodes[b.open[len(b.open)-1]] }

func (b *builder) end() {
	first := b.open[len(b.open)-1] + 1
	b.innermost().Children = slices.Clone(b.nodes[first:])
	b.nodes, b.open = b.nodes[:first], b.open[:len(b.open)-1]
}

// reserve makes room for an estimated count of nodes, and refuses one past the limit.
func (b *builder) reserve(count int) {
	if count > maxNodes {
		b.file.Refuse("the file has more values than the limit of %d; split it into several maps", maxNodes)
	}
	b.nodes = make([]Node, 0, count+1)
}

// Get returns the first child with a name, or nil. It may be called on nil, as may All, Each, String and Number.
func (n *Node) Get(name string) *Node {
	for i := 0; n != nil && i < len(n.Children); i++ {
		if child := &n.Children[i]; child.Name == name && child.Kind != Null {
			return child
		}
	}
	return nil
}

// All yields the children.
func (n *Node) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for i := 0; n != nil && i < len(n.Children) && yield(&n.Children[i]); i++ {
		}
	}
}

// Each yields what XML writes as elements with one of the tags, and JSON as the items of a list.
func (n *Node) Each(list string, tags ...string) iter.Seq[*Node] {
	if items := n.Get(list); items != nil && items.Kind == List {
		return items.All()
	}
	return func(yield func(*Node) bool) {
		for child := range n.All() {
			if child.Kind == Object && slices.Contains(tags, child.Name) && !yield(child) {
				return
			}
		}
	}
}

// String returns the text of the first of some scalar children that is there and not empty.
func (n *Node) String(names ...string) string {
	for _, name := range names {
		if child := n.Get(name); child != nil && child.Kind == Scalar && child.Text != "" {
			return child.Text
		}
	}
	return ""
}

// Number returns a child as a finite number, or 0 and false.
func (n *Node) Number(name string) (float64, bool) {
	v, err := strconv.ParseFloat(strings.TrimSpace(n.String(name)), 64)
	if err != nil || math.IsNaN(v) || math.IsInf(v, 0) {
		return 0, false
	}
	return v, true
}

// Whole returns a child that must be a whole number. Any other refuses the import.
func (n *Node) Whole(name string) int {
	v, ok := n.Number(name)
	switch {
	case n.Get(name) == nil:
		n.Refuse("%q is missing here", name)
	case !ok || v != math.Floor(v):
		n.Get(name).Refuse("%s must be a whole number, not %q", name, n.Get(name).Text)
	case math.Abs(v) > math.MaxInt32:
		n.Get(name).Refuse("%s is past the limit of ±%d", name, math.MaxInt32)
	}
	return int(v)
}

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
