package yamlnode

import (
	"iter"
	"strings"

	"gopkg.in/yaml.v3"

	"hexfig/model/mistake"
)

// Node is a scalar, a list or a mapping. The zero Node stands for one that is absent.
type Node struct {
	raw *yaml.Node
	doc *document
	// repeat is the entry that the node is in, if raw is only part of its pattern.
	repeat *entry
}

func (d *document) node(raw *yaml.Node) Node {
	if raw.Kind == yaml.AliasNode {
		raw = raw.Alias
	}
	return Node{raw: raw, doc: d}
}

// child returns one of the nodes in a list or a mapping.
func (n Node) child(i int) Node {
	child := n.doc.node(n.raw.Content[i])
	if child.repeat = n.repeat; n.repeat == nil {
		if entries := n.doc.repeats[n.raw]; entries != nil && entries[i/strideOf(n.raw)].pattern != nil {
			child.repeat = &entries[i/strideOf(n.raw)]
		}
	}
	return child
}

// value returns a scalar as YAML reads it.
func (n Node) value() string {
	if n.repeat == nil || n.raw.Value == "" {
		return n.raw.Value
	}
	text := textAt(n.doc.parsed[n.repeat.start:], n.raw)
	if len(text) > len(n.raw.Value) { // only a stand-in can make it so
		return restore(text)
	}
	return text
}

// Exists reports whether the node is not the zero Node.
func (n Node) Exists() bool { return n.raw != nil }

// IsList reports whether the node is a list.
func (n Node) IsList() bool { return n.Exists() && n.raw.Kind == yaml.SequenceNode }

// IsMapping reports whether the node is a mapping.
func (n Node) IsMapping() bool { return n.Exists() && n.raw.Kind == yaml.MappingNode }

// IsScalar reports whether the node is a single value.
func (n Node) IsScalar() bool { return n.Exists() && n.raw.Kind == yaml.ScalarNode }

// IsBlank reports whether nothing at all was written where the node is.
func (n Node) IsBlank() bool { return n.IsScalar() && n.raw.Value == "" && n.raw.Tag == "!!null" }

// IsNull reports whether the node is the null of JSON, or of YAML written by a program.
func (n Node) IsNull() bool {
	return n.IsScalar() && n.value() == "null" && (n.isPlain() || n.raw.Tag == "!!null")
}

// IsQuoted reports whether the node is a scalar in quotes.
func (n Node) IsQuoted() bool {
	return n.IsScalar() && n.raw.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0
}

// Place returns where the node begins.
func (n Node) Place() mistake.Place {
	at := positionOf(n.raw)
	if n.repeat != nil {
		at = n.repeat.plus(n.raw.Line-patternLine, n.raw.Column)
	}
	return mistake.Place{File: n.doc.file, Line: int(at.line), Column: int(at.column)}
}

// Fail records a mistake at the node, and returns false.
func (n Node) Fail(format string, args ...any) bool { return n.FailAt(n.Place(), format, args...) }

// FailAt records a mistake at a place within the node, and returns false.
func (n Node) FailAt(place mistake.Place, format string, args ...any) bool {
	n.doc.session.fail(place.Errorf(format, args...))
	return false
}

// Expected records that the node is not what belongs there, and returns false.
func (n Node) Expected(what string) bool {
	switch {
	case n.IsList():
		return n.Fail("expected %s, not a list", what)
	case n.IsMapping():
		return n.Fail("expected %s, not a mapping", what)
	case n.IsBlank() && n.isBeforeComment():
		return n.Fail("expected %s, but YAML takes # and what follows for a comment; put it in quotes", what)
	case n.IsBlank():
		return n.Fail("expected %s, but there is nothing here", what)
	}
	return n.Fail("expected %s, not %.60q", what, n.value())
}

func (n Node) isBeforeComment() bool {
	rest, ok := strings.CutPrefix(strings.TrimLeft(n.source(), " \t"), "#")
	return ok && rest != "" && rest[0] != ' '
}

// Misplaced says where a key belongs that is unknown where the node is, or returns "".
func (n Node) Misplaced(key string) string {
	if n.doc.session.Misplaced == nil {
		return ""
	}
	return n.doc.session.Misplaced(key)
}

// Len is the number of items in a list, or of pairs in a mapping.
func (n Node) Len() int {
	if n.IsMapping() {
		return len(n.raw.Content) / 2
	}
	return len(n.raw.Content)
}

// Item returns an item of a list.
func (n Node) Item(i int) Node { return n.child(i) }

// maxFailures is the number of mistakes after which a walk through one list or
// mapping stops, since later ones would not be shown.
const maxFailures = 5 * mistake.Shown

// Items yields the items of a list. Any other node stands for a list of itself,
// and a blank for an empty one.
func (n Node) Items() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		if !n.IsList() {
			_ = n.Exists() && !n.IsBlank() && yield(n)
			return
		}
		enough := n.doc.session.failures + maxFailures
		for i := range n.raw.Content {
			if !yield(n.child(i)) || n.doc.session.failures > enough {
				return
			}
		}
	}
}

// Pairs yields the keys and values of a mapping.
func (n Node) Pairs() iter.Seq2[Node, Node] {
	return func(yield func(Node, Node) bool) {
		if !n.IsMapping() {
			return
		}
		enough := n.doc.session.failures + maxFailures
		for i := 0; i < len(n.raw.Content); i += 2 {
			if !yield(n.child(i), n.child(i+1)) || n.doc.session.failures > enough {
				return
			}
		}
	}
}

// Get returns the value of a key in a mapping, or the zero Node.
func (n Node) Get(key string) Node {
	for k, value := range n.Pairs() {
		if k.Is(key) {
			return value
		}
	}
	return Node{}
}
