package source

import (
	"cmp"
	"maps"
	"slices"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/internal/decl"
)

// contentFields is the keys whose values have coordinates in them.
func (r *mapReader) contentFields() decl.Record {
	// These keys paint a layer: that of a file, or that of its secrets.
	paint := decl.Record{
		decl.Do("origin", hexForm, r.readOrigin, "The top-left hex of rows."),
		decl.Do("rows", decl.Texts.Form, r.readRows,
			"A picture of the map: one character a hex, - for none, spaces ignored."),
		r.dataField(), r.hexesField(), r.pathsField(), r.regionsField(), r.marksField(),
	}
	secrets := func(n decl.Node) {
		if !n.IsBlank() {
			r.Secrets = append(r.Secrets, hexmap.Layer{Rows: hexmap.Rows{Origin: r.layer.Rows.Origin}})
			r.readSecrets(paint, n, &r.Secrets[len(r.Secrets)-1])
		}
	}
	limit := decl.Either(areaForm(), decl.None)
	revealed := func(n decl.Node) {
		r.revealedSpelling = r.usualSpelling(func() { r.Revealed, r.ComputedRevealed = r.limit(n) })
	}
	crop := func(n decl.Node) { r.Crop, r.ComputedCrop = r.limit(n) }
	return slices.Concat(paint, decl.Record{
		decl.Do("secrets", paint.Form(), secrets,
			"Hexes, paths, regions and marks that only the gm view paints on top."),
		decl.Do("revealed", limit, revealed,
			"The area that the players have seen. Their view shows fog elsewhere."),
		decl.Do("crop", limit, crop, "The only area to show."),
		r.stepsField(paint),
	})
}

// readSecrets reads the keys that paint a layer into a secret one.
func (r *mapReader) readSecrets(paint decl.Record, n decl.Node, into *hexmap.Layer) {
	defer func(outer *hexmap.Layer) { r.layer, r.inSecrets = outer, false }(r.layer)
	if r.layer, r.inSecrets = into, true; !n.IsBlank() {
		r.usualSpelling(func() { paint.Apply(paint.Values(n)) })
	}
}

// readContent reads each file in its own coordinates, or else in the map's. The
// overrides take the place of the same keys in the last file.
func (r *mapReader) readContent(files, overrides []decl.Values) {
	fields, written, last := r.contentFields(), notationsOf(files), len(files)-1
	for i, file := range files {
		r.notation, r.drawnFor = r.Notation, []hex.Layout{written[i].Layout, written[last].Layout, r.Layout}
		if i == last {
			file = maps.Clone(file)
			for _, override := range overrides {
				maps.Copy(file, override)
			}
		} else if file["coordinates"].Exists() {
			r.notation.Coordinates = written[i].Coordinates
		}
		r.Layers = append(r.Layers, hexmap.Layer{})
		r.layer = &r.Layers[i]
		style := r.usualSpelling(func() { fields.Apply(file) })
		r.Spelling = cmp.Or(style, r.Spelling)
	}
	r.settleFog(slices.Concat(files, overrides))
}

// notationsOf returns each file's notation: its own settings, or else those of the files before it.
func notationsOf(files []decl.Values) (notations []hexmap.Notation) {
	var notation hexmap.Notation
	fields := notationFields(&notation)
	for _, file := range files {
		fields.Apply(file)
		notations = append(notations, notation)
	}
	return notations
}

// spellings counts how often hexes are written in each style.
type spellings struct {
	counts [hexmap.Bracketed + 1]int
	usual  hexmap.Numbering // the style that first reached the highest count
	doubt  decl.Node        // the first hex like [1203, 1204], which among hexes like 0304 may as well be two
}

func (s *spellings) add(style hexmap.Numbering) {
	if s.counts[style]++; s.counts[style] > s.counts[s.usual] {
		s.usual = style
	}
}

// noteDoubt remembers a hex whose two numbers could each be a hex.
func (r *mapReader) noteDoubt(n decl.Node, first, second string) {
	packed := func(text string) bool { return len(text) == 4 && text[0] > '0' && r.notation.IsWholeHex(text) }
	if !r.spellings.doubt.Exists() && packed(first) && packed(second) {
		r.spellings.doubt = n
	}
}

// usualSpelling runs read, and returns the usual style of the hexes that it meets, counted apart
// from all others. A file whose coordinates are not the map's has no usual style.
func (r *mapReader) usualSpelling(read func()) hexmap.Numbering {
	defer func(outer spellings) { r.spellings = outer }(r.spellings)
	r.spellings = spellings{}
	read()
	if doubt := r.spellings.doubt; doubt.Exists() && r.spellings.counts[hexmap.Packed] > 0 {
		doubt.Fail("is this two hexes, or one? For two, use area with a list; " +
			"for one, part its numbers with a dot, as in 1203.1204")
	}
	if r.notation.Coordinates != r.Coordinates {
		return hexmap.NoNumbers
	}
	return r.spellings.usual
}

// settleSpelling chooses the style that "numbers: true" prints. The players see that style,
// so secrets never count towards it and, where there is fog, only the revealed area does.
func (r *mapReader) settleSpelling() {
	if r.HasFog() {
		r.Spelling = r.revealedSpelling
	}
	native := [...]hexmap.Numbering{
		hexmap.ABC: hexmap.Triples, hexmap.Axial: hexmap.Pairs, hexmap.Offset: hexmap.Packed,
	}
	if r.Spelling = cmp.Or(r.Spelling, native[r.Coordinates]); r.numbersAsWritten {
		r.Numbers = r.Spelling
	}
}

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
