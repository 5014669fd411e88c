package job

import (
	"fmt"
	"path/filepath"
	"strings"

	"golang.org/x/text/unicode/norm"

	"hexfig/cmd/hexfig/internal/frames"
	"hexfig/cmd/hexfig/internal/safefile"
)

// claim is a target that one source means to write.
type claim struct {
	*target
	by *task
	// real is the file, or the folder of the sequence, resolved and folded.
	real string
}

// claims finds outputs that would be written twice.
type claims struct {
	files     map[string]claim
	sequences map[string][]claim // by folder
}

// stake records where each task writes. It fails a task whose file is protected, or is claimed twice.
func stake(tasks []*task, g *safefile.Guard) claims {
	var sequences, files []claim
	for _, t := range tasks {
		for i := range t.targets {
			target := &t.targets[i]
			if target.path == Standard {
				continue
			}
			path, list := target.path, &files
			if target.sequence != nil {
				path, list = target.sequence.Folder, &sequences
			}
			if real, err := g.Allow(path, target.within); err != nil {
				t.fail(target.Place.Errorf("%v", err))
			} else {
				*list = append(*list, claim{target, t, fold(real)})
			}
		}
	}
	all := claims{map[string]claim{}, map[string][]claim{}}
	for _, c := range sequences {
		for _, other := range all.sequences[c.real] {
			if overlap(c.sequence, other.sequence) {
				clash(other, c)
				break
			}
		}
		all.sequences[c.real] = append(all.sequences[c.real], c)
	}
	for _, c := range files {
		if other, ok := all.find(c.real); ok {
			clash(other, c)
		} else {
			all.files[c.real] = c
		}
	}
	return all
}

// fold makes equal the names that are one file on macOS or Windows. A project
// that worked only on Linux would break in the next person's clone.
func fold(path string) string { return strings.ToLower(norm.NFC.String(path)) }

// find returns the claim that covers a file.
func (all claims) find(real string) (claim, bool) {
	for _, c := range all.sequences[filepath.Dir(real)] {
		if covers(c.sequence, real) {
			return c, true
		}
	}
	c, ok := all.files[real]
	return c, ok
}

func covers(s *frames.Sequence, path string) bool {
	folded := *s
	folded.Prefix, folded.Suffix = fold(s.Prefix), fold(s.Suffix)
	_, ok := folded.Number(fold(filepath.Base(path)))
	return ok
}

// overlap tells whether two sequences in one folder could share a file.
func overlap(a, b *frames.Sequence) bool {
	sameNames := fold(a.Prefix) == fold(b.Prefix) && fold(a.Suffix) == fold(b.Suffix)
	return sameNames || covers(a, b.Path(0, 1)) || covers(b, a.Path(0, 1))
}

// clash fails the sources of both claims.
func clash(first, second claim) {
	second.refuse(first)
	if first.by != second.by {
		first.refuse(second)
	}
}

func (c claim) refuse(other claim) {
	message := c.path + " is asked for twice"
	if other.Place.File != nil {
		message = fmt.Sprintf("%s is also an output of %s", c.path, other.Place)
	}
	if c.path != other.path && strings.EqualFold(c.path, other.path) {
		message += ", but for letter case, which many disks ignore"
	}
	c.by.fail(c.Place.Errorf("%s; give one of them another name", message))
}
