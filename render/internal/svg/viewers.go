package svg

import (
	"bytes"
	"fmt"

	"hexfig/internal/shape"
)

// The limits of two libraries that many programs read SVG with.
const (
	mostReferences   = 500_000    // librsvg
	longestAttribute = 10_000_000 // libxml2, in bytes
)

// referencesIn returns how many ids a viewer looks up to draw one copy of a symbol.
func referencesIn(symbol *shape.Symbol) int {
	count := 1
	if inlay := symbol.Inlay; inlay != nil {
		if count += referencesIn(inlay.Art); inlay.Clip != nil {
			count++
		}
	}
	return count
}

// excess says which of those limits the document is past, or returns "".
func (d *document) excess() string {
	if d.references > mostReferences {
		return fmt.Sprintf("it has %d copies of symbols and letters, and librsvg refuses more than %d",
			d.references, mostReferences)
	}
	for _, chunk := range d.markup() {
		for line := range bytes.Lines(chunk) { // each element has its own
			if len(line) > longestAttribute {
				return fmt.Sprintf("it has an outline of %d bytes, and libxml2 refuses more than %d",
					len(line), longestAttribute)
			}
		}
	}
	return ""
}
