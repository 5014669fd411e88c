package job

import (
	"cmp"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"hexfig/cmd/hexfig/internal/frames"
	"hexfig/internal/files"
	"hexfig/model/source"
)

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
