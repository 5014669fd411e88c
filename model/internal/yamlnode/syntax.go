package yamlnode

import (
	"errors"
	"io"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"hexfig/model/mistake"
)

// lineReader hands over no more than a line at a time, so that what is left
// tells how far the parser got.
type lineReader struct{ rest string }

func (r *lineReader) Read(p []byte) (int, error) {
	if r.rest == "" {
		return 0, io.EOF
	}
	part := r.rest[:min(len(p), len(r.rest))]
	if end := strings.IndexByte(part, '\n'); end >= 0 {
		part = part[:end+1]
	}
	r.rest = r.rest[len(part):]
	return copy(p, part), nil
}

// decode returns the first two documents that are not empty, and how many bytes it read.
func decode(text string) (documents []*yaml.Node, read int, err error) {
	reader := &lineReader{text}
	for decoder := yaml.NewDecoder(reader); err == nil && len(documents) < 2; {
		document := new(yaml.Node)
		if err = decoder.Decode(document); err == nil && !(Node{raw: document.Content[0]}).IsBlank() {
			documents = append(documents, document)
		}
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return documents, len(text) - len(reader.rest), err
}

// explain turns the parser's failure, after it had read some text, into a
// mistake. The line in its message is often that of an enclosing block, so it is not used.
func (d *document) explain(err error, read string, suspect suspect) *mistake.Mistake {
	const invalid = "this is not valid YAML"
	problem := strings.TrimPrefix(err.Error(), "yaml: ")
	if rest, numbered := strings.CutPrefix(problem, "line "); numbered {
		_, problem, _ = strings.Cut(rest, ": ")
	}
	if i := strings.IndexFunc(d.file.Text, isForbidden); i >= 0 && strings.HasPrefix(problem, "control characters") {
		return d.placeAt(i).Errorf("the character %U can't be in YAML; "+
			"remove it, and save the file as plain UTF-8 text", firstRune(d.file.Text[i:]))
	}
	line, exact := failingLine(read, err)
	place, suspected := mistake.Place{File: d.file, Line: line}, d.placeAt(suspect.offset)
	switch {
	case strings.HasPrefix(problem, "exceeded max depth"):
		return place.Errorf(tooDeep)
	case suspect.cause != "" && suspected.Line <= line:
		return suspected.Errorf("%s: %s", invalid, suspect.cause)
	case exact:
		return place.Errorf("%s: %s", invalid, inPlainWords(problem))
	}
	return place.Errorf("%s, on this line or one shortly before it: %s", invalid, inPlainWords(problem))
}

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

func isForbidden(r rune) bool {
	return unicode.IsControl(r) && r != '\t' && r != '\n' && r != '\r' && r != '\u0085' || r == 0xfffe || r == 0xffff
}

// failingLine finds the first line at which a text fails in the given way,
// whatever comes after it. The parser reads a little further than that.
func failingLine(read string, failure error) (line int, exact bool) {
	const searchable = 128 << 10 // the search parses a text some twenty times
	read = strings.TrimRight(read, " \n")
	if len(read) > searchable {
		return strings.Count(read, "\n") + 1, false
	}
	fails := func(text string) bool {
		_, _, err := decode(text)
		return err != nil && err.Error() == failure.Error()
	}
	lines := strings.SplitAfter(read, "\n")
	return 1 + sort.Search(len(lines)-1, func(i int) bool {
		head := strings.Join(lines[:i+1], "")
		// A text that is merely cut short inside brackets fails differently after a comma.
		return fails(head) && fails(head+",")
	}), true
}

// inPlainWords rewords the parser's commoner complaints.
func inPlainWords(problem string) string {
	const escape = "a backslash in double quotes begins an escape; use single quotes, or / in a path"
	for _, known := range [...][2]string{
		{"expected key", "this does not line up with the keys above it; check its indentation"},
		{"expected '-'", "this does not line up with the items above it; check its indentation and its dash"},
		{"expected <document start>", "this is outside what the first line began; check the indentation of both"},
		{"expected ','", "a comma or a closing bracket is missing here or just before"},
		{"expected node content", "a value is missing; look for a stray comma, dash or bracket"},
		{"expected ':'", "a key here or just before has no colon and space after it"},
		{"expected alphabetic", "* and & begin an alias and an anchor; put the text in quotes"},
		{"expected hexdecimal", escape},
		{"unknown escape", escape},
		{"unknown anchor",
			"no anchor (&name) above matches this alias (*name); if the * is text, put the text in quotes"},
		{"mapping values are not",
			"a key can't begin here; check its indentation, and that the line above has a colon and a space"},
		{"block sequence entries",
			"a list can't begin here; start it on a new line or, if the dash is text, put the text in quotes"},
		{"found a tab character", "a tab is used to indent, which YAML does not allow; use spaces"},
	} {
		if strings.Contains(problem, known[0]) {
			return known[1]
		}
	}
	return problem
}
