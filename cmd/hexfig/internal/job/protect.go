package job

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"hexfig/cmd/hexfig/internal/frames"
	"hexfig/cmd/hexfig/internal/safefile"
	"hexfig/internal/files"
	"hexfig/internal/imprint"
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
			} else if target.within != "" && isText(target.format) && imprint.IsForeign(real) {
				t.fail(target.Place.Errorf("%s is not a file that hexfig made, so it is not overwritten; "+
					"move it, choose another name, or name it with -o", path))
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

// protectMentions guards what the sources with mistakes may use. Reading one may have stopped before its icons,
// so every file that its text mentions is protected, and so are those that its includes and themes mention.
func protectMentions(tasks []*task, g *safefile.Guard) {
	if !slices.ContainsFunc(tasks, func(t *task) bool { return t.unread }) {
		return
	}
	// A source without mistakes is not searched: its files are protected already, and it mentions its own outputs.
	searched := map[string]bool{}
	for _, t := range tasks {
		if len(t.targets) > 0 {
			searched[files.Resolve(t.in.Path)] = true
		}
	}
	for _, t := range tasks {
		if t.unread && len(searched) > 0 {
			t.protectMentions(g, searched)
		}
	}
}

func (t *task) protectMentions(g *safefile.Guard, searched map[string]bool) {
	sandbox := files.Sandbox{Roots: append([]string{filepath.Dir(t.in.Path), "."}, t.batch.Options.Roots...)}
	reason := "may be used by " + t.Place.String() + ", so it is not overwritten; mend that source first"
	seen := map[string]bool{}
	var visit func(path string)
	search := func(path string, data []byte) {
		for name := range mentions(files.Text(data)) {
			if name = strings.ReplaceAll(name, `\`, "/"); !filepath.IsAbs(name) {
				name = filepath.Join(filepath.Dir(path), name)
			}
			visit(name)
			visit(norm.NFC.String(name))
		}
	}
	visit = func(path string) {
		if seen[path] {
			return
		}
		seen[path] = true
		if info, err := os.Stat(path); err == nil && files.IsPlain(info) {
			g.Protect(info, reason)
			// Pictures and fonts name no files, and a page names the images of other sources.
			if real := files.Resolve(path); !searched[real] && !IsOutput(path) && !IsMarkdown(path) && !isFont(path) {
				searched[real] = true
				data, _ := sandbox.Read(path)
				search(path, data)
			}
		}
	}
	if t.in.text != nil {
		data, _ := t.in.text()
		search(t.in.Path, data)
	}
	for _, path := range t.Reads {
		visit(filepath.Clean(path))
	}
}

func isFont(path string) bool { return hasEnding(path, ".ttf", ".otf", ".ttc", ".woff") }

// mentions returns every part of a text that could be a file's name, without relying on the text being YAML.
// A name has an ending, and may have spaces or punctuation, so it could begin at any of the last few words.
func mentions(text string) map[string]bool {
	const delimiters, maxWords, maxLength = " \t\n\"'“”‘’[]{},:", 16, 1024
	isDelimiter := func(r rune) bool { return strings.ContainsRune(delimiters, r) }
	endsWord := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	found := map[string]bool{}
	for dot := range len(text) - 1 {
		if text[dot] != '.' || !unicode.IsLetter(rune(text[dot+1])) {
			continue
		}
		end := len(text)
		if i := strings.IndexFunc(text[dot+1:], endsWord); i >= 0 {
			end = dot + 1 + i
		}
		line := text[max(0, end-maxLength):end]
		line = line[strings.LastIndexByte(line, '\n')+1:]
		// A name goes back no further than its opening quote or, if it has none, its key.
		opening := ": "
		if strings.HasPrefix(text[end:], `"`) {
			opening = `"`
		} else if strings.HasPrefix(text[end:], "'") {
			opening = " '"
		}
		line = line[max(0, strings.LastIndex(line, opening)):]
		for before, words := line, 0; before != "" && words < maxWords; words++ {
			before = strings.TrimRightFunc(before, func(r rune) bool { return !isDelimiter(r) })
			name := line[len(before):]
			unescaped, _ := strconv.Unquote(`"` + name + `"`)
			found[name], found[unescaped], found[strings.ReplaceAll(name, "''", "'")] = true, true, true
			before = strings.TrimRightFunc(before, isDelimiter)
		}
	}
	return found
}
