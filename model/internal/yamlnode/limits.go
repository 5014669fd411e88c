package yamlnode

import (
	"fmt"

	"hexfig/internal/files"
)

const (
	maxDepth = 64
	// maxValues is what the largest file holds when it is a list of hexes. The
	// parser takes about 200 bytes for each.
	maxValues = 8_000_000
)

const tooDeep = "this is nested deeper than the limit of 64 levels; flatten it"

// size is how much YAML there is, with aliases expanded.
type size struct{ values, bytes int }

func (s size) plus(t size) size { return size{s.values + t.values, s.bytes + t.bytes} }

func (s size) fits() bool { return s.values <= maxValues && s.bytes <= files.MaxSize }

func tooManyValues() string {
	return fmt.Sprintf("the source has more than the limit of %d keys, values and comments; "+
		"write large maps with rows or areas", maxValues)
}

func tooLarge() string {
	return fmt.Sprintf("aliases and includes expand this past the limit of what a %d MiB file could hold; "+
		"repeat less, or use areas", files.MaxSize>>20)
}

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
