package job

import (
	"cmp"
	"math"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"hexfig/cmd/hexfig/internal/frames"
	"hexfig/internal/board"
	"hexfig/internal/files"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/source"
)

// figureFor returns the figure for a file that -o names. It shows no more than the source's
// own settings do, and no more than the entry of outputs that the file is named like.
func (t *task) figureFor(path string, s *source.Source) (source.Figure, error) {
	entries, best := namesakes(path, t.in, s.Outputs)
	if len(entries) == 0 {
		return s.Figure, nil
	}
	entry, err := strictest(path, entries)
	if err != nil {
		return source.Figure{}, err
	}
	limited, ownShowsMore := limit(s.Figure, entry.Figure)
	switch {
	case !ownShowsMore && best != sameFile:
		return s.Figure, nil
	case !showsMore(entry.Figure, s.Figure):
		return entry.Figure, nil
	case ownShowsMore:
		t.warn(entry.Place.Errorf("-o %s gets only what both this entry and the source's own settings show; "+
			"to draw the entry, leave out -o", path))
		return limited, nil
	}
	t.warn(entry.Place.Errorf("-o %s gets the source's own settings, which show less than this entry's; "+
		"to draw the entry, leave out -o", path))
	return s.Figure, nil
}

// match is how closely a path resembles the place where an entry goes when there is no -o.
// Between sameName and sameFolder, it is the number of the entry's folders, which the path ends in too.
type match int

const (
	otherName  match = -1
	sameName   match = 0
	sameFolder match = math.MaxInt - 1
	sameFile   match = math.MaxInt
)

// namesOf returns what a file is named, without its ending. A sequence is also named for what
// comes before its numbers or, as with --format frames, for its folder.
func namesOf(path string) []string {
	names := []string{fold(trimEnding(filepath.Base(path)))}
	if s := frames.Pattern(path); s != nil {
		names = append(names, fold(cmp.Or(strings.TrimRight(s.Prefix, "-_. "), filepath.Base(s.Folder))))
	}
	return names
}

func isAmong(names []string) func(string) bool {
	return func(name string) bool { return slices.Contains(names, name) }
}

// matchOf compares both the path as written and the real path that it resolves to, since it may be a link.
func matchOf(path, real string, in *Input, entry source.Output) match {
	if !slices.ContainsFunc(append(namesOf(path), namesOf(real)...), isAmong(namesOf(entry.File))) {
		return otherName
	}
	folder := filepath.Dir(entry.File)
	usual := files.Resolve(filepath.Join(filepath.Dir(in.Path), entry.File))
	if real == usual {
		return sameFile
	} else if fold(filepath.Dir(real)) == fold(filepath.Dir(usual)) {
		return sameFolder
	}
	const separator = string(filepath.Separator)
	if absolute, _ := filepath.Abs(path); strings.HasSuffix(fold(filepath.Dir(absolute)), separator+fold(folder)) {
		return match(1 + strings.Count(folder, separator))
	}
	return sameName
}

// namesakes returns the entries that match a path best, among those that have its name.
func namesakes(path string, in *Input, outputs []source.Output) (entries []source.Output, best match) {
	real := files.Resolve(path)
	for _, entry := range outputs {
		if m := matchOf(path, real, in, entry); m > best {
			entries, best = []source.Output{entry}, m
		} else if m == best {
			entries = append(entries, entry)
		}
	}
	return entries, best
}

// strictest returns the first entry that hides all that the others hide, to be drawn at a path.
func strictest(path string, entries []source.Output) (source.Output, error) {
	least := entries[0]
	for _, entry := range entries[1:] {
		if showsMore(least.Figure, entry.Figure) {
			least = entry
		}
	}
	hidesMore := func(entry source.Output) bool { return entry != least && showsMore(least.Figure, entry.Figure) }
	if !slices.ContainsFunc(entries, hidesMore) {
		return least, nil
	}
	var names []string
	for _, entry := range entries {
		names = append(names, entry.File)
	}
	return least, entries[0].Place.Errorf("%s could stand for %s, and none of these hides all that the others hide; "+
		"give the entries names of their own", path, strings.Join(names, " or "))
}

// isBesideSource reports whether an entry's image, in any format, is where it goes when there is no -o.
func isBesideSource(path string, in *Input, entry source.Output) bool {
	path = trimEnding(path) + filepath.Ext(entry.File)
	return matchOf(path, files.Resolve(path), in, entry) >= sameFolder
}

// keepSecrets checks --view gm on a source that has both views. The flag wins in a file that -o names,
// and with a warning in another folder, but never replaces the players' images beside the source.
func (t *task) keepSecrets(s *source.Source) error {
	if _, given := t.batch.Options.Settings["view"]; !given || !isGameMasters(s.Figure) || len(s.Outputs) == 0 {
		return nil
	}
	written, err := t.readWithout("view")
	if err != nil {
		return err
	}
	hasBothViews := isGameMasters(written.Figure)
	forPlayers := map[string]source.Output{} // by file
	for _, entry := range written.Outputs {
		if isGameMasters(entry.Figure) {
			hasBothViews = true
		} else {
			forPlayers[entry.File] = entry
		}
	}
	for _, target := range t.targets {
		entry, ok := forPlayers[target.File]
		switch {
		case !ok || !hasBothViews:
		case isBesideSource(target.path, t.in, entry):
			return target.Place.Errorf("--view gm would put secrets in %s, which is for the players; "+
				"choose another place with -o", target.path)
		default:
			const message = "--view gm puts secrets in %s, though this entry is for the players"
			t.warn(target.Place.Errorf(message, target.path))
		}
	}
	return nil
}

func isGameMasters(f source.Figure) bool { return f.Map != nil && f.Map.View == hexmap.GameMaster }

func showsSecrets(f source.Figure) bool {
	hasSecrets := func(s hexmap.Step) bool { return !reflect.ValueOf(s.Secrets).IsZero() }
	return isGameMasters(f) && (len(f.Map.Secrets) > 0 || slices.ContainsFunc(f.Map.Steps, hasSecrets))
}

// limit returns a figure without the parts that another one hides, and whether it had any.
func limit(f, other source.Figure) (_ source.Figure, showedMore bool) {
	f, hadMoreSteps := limitSteps(f, other)
	f, hadMoreHexes := limitHexes(f, other)
	return f, hadMoreSteps || hadMoreHexes
}

// limitSteps is [limit] for a map's steps and their range.
// If none of it is in the other's, it takes the nearest step that is.
func limitSteps(f, other source.Figure) (_ source.Figure, showedMore bool) {
	if f.Map == nil || len(f.Map.Steps) == 0 {
		return f, false
	}
	if f.Map.PlaceOf("steps").String() != other.Map.PlaceOf("steps").String() { // one entry has steps of its own
		limited := *f.Map
		limited.Steps, limited.Range, limited.Places = other.Map.Steps, other.Map.Range, other.Map.Places
		if limited.View == hexmap.Players && f.Map.HasFog() && !limited.HasFog() {
			limited.Revealed = new(hex.Area)
		}
		return source.Figure{Map: &limited}, true
	}
	bounds := func(r hexmap.Range) (first, last int) { return max(r.First, 1), cmp.Or(r.Last, math.MaxInt) }
	first, last := bounds(f.Map.Range)
	least, most := bounds(other.Map.Range)
	if least <= first && last <= most {
		return f, false
	}
	limited := *f.Map
	if limited.Range.First = max(least, min(first, most)); min(last, most) < math.MaxInt {
		limited.Range.Last = max(least, min(last, most))
	}
	return source.Figure{Map: &limited}, true
}

// limitHexes is [limit] for secrets, fog and the crop. It goes by the hexes that are drawn before any step,
// so it doesn't matter how an area is written or how far it reaches off the map.
func limitHexes(f, other source.Figure) (_ source.Figure, showedMore bool) {
	hasSecrets := showsSecrets(f) && !showsSecrets(other)
	allowed := scopeOf(other)
	if f.Map == nil || !hasSecrets && allowed.Revealed == nil && allowed.Crop == nil {
		return f, false
	}
	limited := *f.Map
	if hasSecrets {
		limited.View, limited.Revealed, limited.ComputedRevealed = hexmap.Players, nil, nil
	}
	own, err := board.ScopeOf(&limited)
	if err != nil {
		return source.Figure{Map: &limited}, hasSecrets // it shows no hex, and drawing it gives the error
	}
	drawn := within(allowed.Crop, own.Drawn(), f, other)
	known := own.Known(drawn)
	seen := within(allowed.Revealed, known, f, other)
	cropped, fogged := drawn.Len() < own.Drawn().Len(), seen.Len() < known.Len()
	if cropped {
		narrowCrop(&limited, drawn, own.Whole)
	}
	if fogged {
		limited.View, limited.Revealed, limited.ComputedRevealed = hexmap.Players, &seen, nil
	}
	return source.Figure{Map: &limited}, hasSecrets || cropped || fogged
}

// scopeOf returns a figure's fog and crop. A puzzle has neither, and a map whose own can't be worked out shows nothing.
func scopeOf(f source.Figure) board.Scope {
	m := f.Map
	if m == nil {
		return board.Scope{}
	}
	if len(m.ComputedRevealed)+len(m.ComputedCrop)+len(m.Steps) == 0 {
		if isGameMasters(f) {
			return board.Scope{Crop: m.Crop}
		}
		return board.Scope{Revealed: m.Revealed, Crop: m.Crop}
	}
	scope, err := board.ScopeOf(m)
	if err != nil {
		return board.Scope{Crop: new(hex.Area)}
	}
	return scope
}

// within returns the part of a figure's area that is within a limit of another figure. A nil limit has no bounds.
func within(limit *hex.Area, area hex.Area, f, other source.Figure) hex.Area {
	if limit == nil {
		return area
	}
	var runs []hex.Run
	for _, h := range area.All() {
		there := h
		if own := f.Map.Notation; own.Coordinates == hexmap.Offset {
			there = other.Map.FromOffset(own.ToOffset(h)) // an entry may have another orientation or shift
		}
		if limit.Contains(there) {
			runs = extend(runs, h)
		}
	}
	return hex.AreaOfRuns(runs)
}

// narrowCrop cuts a map's crop to a part of it. Formulas stay, so one that depends on terrain is refused under fog.
func narrowCrop(m *hexmap.Map, part, whole hex.Area) {
	if m.Crop = &part; len(m.ComputedCrop) > 0 {
		rest := []hexmap.Formula{hexmap.Listed{Area: whole.Without(part)}}
		m.ComputedCrop = []hexmap.Formula{hexmap.Combined{Of: m.ComputedCrop, Except: rest}}
	}
}

func showsMore(f, other source.Figure) bool {
	_, more := limit(f, other)
	return more
}

// extend adds a hex that comes after all those of some runs.
func extend(runs []hex.Run, h hex.Coord) []hex.Run {
	if last := len(runs) - 1; last >= 0 && runs[last].B == h.B() && runs[last].Last == h.A()-1 {
		runs[last].Last++
		return runs
	}
	return append(runs, hex.Run{B: h.B(), First: h.A(), Last: h.A()})
}
