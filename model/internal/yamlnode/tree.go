package yamlnode

import (
	"slices"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"hexfig/internal/files"
)

// joinedTag marks a scalar that YAML would have split at a comma.
const joinedTag = "!joined"

// extent is the size and the depth of a node, with its aliases expanded.
type extent struct {
	size
	depth int
}

// settle makes a parsed node ready to read: it puts back what the scanner hid,
// and carries out merge keys. It refuses one that is too deep, too large or
// endless, without expanding it. depth is the number of collections around it.
func (d *document) settle(raw *yaml.Node, depth int) (e extent, ok bool) {
	at := Node{raw: raw, doc: d}
	switch raw.Kind {
	case yaml.AliasNode:
		if e, ok = d.anchors[raw.Alias]; !ok {
			return e, at.Fail("*%s is inside &%[1]s, so it never ends", raw.Value)
		}
	case yaml.ScalarNode:
		if raw.Style&yaml.TaggedStyle != 0 && !keepsText(raw.Tag) {
			return e, at.Fail("YAML takes %.60s for a tag, which hexfig can't read; "+
				"write the plain value or, if the ! is part of the text, put the text in quotes", raw.Tag)
		}
		if d.edited {
			restoreScalar(raw)
		}
		e.size = size{1, len(raw.Value)}
	default:
		e = extent{size{values: 1}, 1}
	}
	if depth+e.depth > maxDepth {
		return e, at.Fail(tooDeep)
	}
	merges := false
	for i, child := range raw.Content {
		inner, ok := d.settle(child, depth+1)
		if !ok {
			return e, false
		}
		if e = (extent{e.plus(inner.size), max(e.depth, inner.depth+1)}); !e.fits() {
			return e, Node{child, d, at.child(i).repeat}.Fail(tooLarge)
		}
		merges = merges || raw.Kind == yaml.MappingNode && i%2 == 0 && isMergeKey(child)
	}
	if raw.Anchor != "" {
		d.anchors[raw] = e
	}
	return e, !merges || at.merge()
}

// keepsText reports whether a scalar with a tag means what it says, as one that is !!binary does not.
func keepsText(tag string) bool {
	plain := []string{"!!str", "!!int", "!!float", "!!bool", "!!null", "!!timestamp", "!!merge", "!!value"}
	return slices.Contains(plain, tag) || strings.HasPrefix(tag, "!!python/")
}

// measure returns the size of a node that has been settled.
func (d *document) measure(raw *yaml.Node) size {
	if raw.Kind == yaml.AliasNode {
		return d.anchors[raw.Alias].size
	}
	total := size{1, len(raw.Value)}
	for _, child := range raw.Content {
		total = total.plus(d.measure(child))
	}
	return total
}

func restoreScalar(raw *yaml.Node) {
	const standInLead = 0xf4 // the first byte of every stand-in
	if strings.IndexByte(raw.Value, standInLead) < 0 {
		return
	}
	if raw.Style == 0 && strings.HasPrefix(raw.Value, string(nothing)) {
		raw.Style = yaml.DoubleQuotedStyle
	} else if raw.Style&^yaml.TaggedStyle == 0 && strings.Contains(raw.Value, standIn(',')) {
		raw.Tag = joinedTag
	}
	raw.Value = restore(raw.Value)
}

func isMergeKey(raw *yaml.Node) bool { return raw.Value == "<<" && raw.Tag == "!!merge" }

// merge replaces a mapping's << keys with the pairs that they bring. Its own
// keys win, and then the earliest.
func (n Node) merge() bool {
	var own, merged []*yaml.Node
	var sources []Node
	taken := map[string]bool{}
	for key, value := range n.Pairs() {
		if !isMergeKey(key.raw) {
			own, taken[mergeName(key)] = append(own, key.raw, value.raw), true
			continue
		}
		for source := range value.Items() {
			if !source.IsMapping() {
				return key.Fail("<< merges a mapping, such as *name, or a list of them")
			}
			sources = append(sources, source)
		}
	}
	for _, source := range sources {
		first := len(merged)
		for key, value := range source.Pairs() {
			if !key.IsScalar() || !taken[mergeName(key)] {
				merged = append(merged, key.raw, value.raw)
			}
		}
		// Keys are marked after the whole source, so that one that it repeats is still reported.
		for i := first; i < len(merged); i += 2 {
			taken[mergeName(Node{raw: merged[i]})] = true
		}
	}
	n.raw.Content = append(merged, own...)
	return true
}

// mergeName returns one name for all spellings of a key. It leaves alone the characters
// of rows, in which case matters, and hexes, in which a minus sign does.
func mergeName(key Node) string {
	name := key.raw.Value
	if utf8.RuneCountInString(name) == 1 || strings.ContainsAny(name, digits) {
		return name
	}
	return Fold(name)
}

const (
	maxDepth = 64
	// maxValues is what the largest file holds when it is a list of hexes. The
	// parser takes about 200 bytes for each.
	maxValues = 8_000_000
)

const (
	tooDeep  = "this is nested deeper than the limit of 64 levels; flatten it"
	tooLarge = "aliases and includes expand this past the limit of what a 32 MiB file could hold; " +
		"repeat less, or use areas"
)

// size is how much YAML there is, with aliases expanded.
type size struct{ values, bytes int }

func (s size) plus(t size) size { return size{s.values + t.values, s.bytes + t.bytes} }

func (s size) fits() bool { return s.values <= maxValues && s.bytes <= files.MaxSize }

// charge adds to what the session has read, and reports whether all of that is within the limits.
func (s *Session) charge(more size) bool {
	s.size = s.size.plus(more)
	return s.size.fits()
}

// Rereadable returns how many times the session's files may be read again within
// the limit on outputs. The node itself, which lists the outputs, is not counted.
func (n Node) Rereadable() int {
	const (
		bytesPerValue = 16         // text is that much quicker to read
		budget        = 20_000_000 // values; two outputs of the largest source
	)
	all, own := n.doc.session.size, n.doc.measure(n.raw)
	return budget / max(1, all.values-own.values+(all.bytes-own.bytes)/bytesPerValue)
}
