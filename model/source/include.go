package source

import (
	"slices"

	"hexfig/model/internal/decl"
)

const (
	maxIncludeDepth = 64
	// maxIncludes counts a file each time that it is included.
	maxIncludes = 1000
)

// includer gathers the files of a map.
type includer struct {
	// files holds the keys of each, in the order that they are painted.
	files []decl.Values
	chain []decl.Node // the files that led to the present one
	count int
}

// withIncludes returns the keys of the files that a map includes, and then its own.
func withIncludes(root decl.Node) []decl.Values {
	var in includer
	in.add(root)
	return in.files
}

func (in *includer) add(root decl.Node) {
	own := mapFile().Values(root)
	if len(in.chain) > 0 {
		delete(own, "view") // only the source itself may ask for secrets
	}
	in.chain = append(in.chain, root)
	for name := range own["include"].Items() {
		if in.count++; in.count > maxIncludes {
			if in.count == maxIncludes+1 {
				name.Fail("this is past the limit of %d includes in all; merge some files, and include each just once",
					maxIncludes)
			}
			break
		}
		switch base := name.Load(); {
		case !base.Exists():
		case slices.Contains(in.chain, base):
			name.Fail("these files include one another, so they never end; remove one include")
		case len(in.chain) == maxIncludeDepth:
			name.Fail("includes are nested deeper than the limit of %d; merge some", maxIncludeDepth)
		case base.Get("hanoi").Exists():
			name.Fail("this file is a puzzle, and only a map can be included")
		default:
			in.add(base)
		}
	}
	in.chain, in.files = in.chain[:len(in.chain)-1], append(in.files, own)
}
