package report

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hexfig/cmd/hexfig/internal/job"
	"hexfig/cmd/hexfig/internal/safefile"
	"hexfig/internal/files"
)

// SaveDepfile writes Make rules to a file. It replaces only an earlier depfile.
func (r Report) SaveDepfile(path string) error {
	if err := r.Allow(path, ""); err != nil {
		return err
	}
	if info, err := os.Stat(path); err == nil && files.IsPlain(info) {
		if old, err := files.ReadFile(path); err != nil || !isDepfile(string(old)) {
			return fmt.Errorf("%s is not a depfile, so it is not overwritten; give --deps a name such as maps.d", path)
		}
	}
	rules, err := r.rules()
	if err != nil {
		return err
	}
	return safefile.Write(path, rules)
}

// rules makes each image depend on all that its source reads. Those files get
// empty rules too, so that Make goes on when one has been deleted.
func (r Report) rules() (rules []byte, err error) {
	asTarget, asPrerequisite := makeSpeller("%"), makeSpeller("|")
	read := map[string]bool{}
	for _, result := range r.Results {
		for _, image := range result.Images {
			if image.File == job.Standard {
				continue
			}
			if unspellable(image.File) || slices.ContainsFunc(result.Reads, unspellable) {
				return nil, fmt.Errorf("%q reads or writes a file with a semicolon or a control character "+
					"in its name, which Make can't spell; rename it", result.Place)
			}
			rules = append(rules, asTarget(image.File)+":"...)
			for _, path := range result.Reads {
				rules, read[path] = append(rules, " "+asPrerequisite(path)...), true
			}
			rules = append(rules, '\n')
		}
	}
	for _, path := range slices.Sorted(maps.Keys(read)) {
		rules = append(rules, asTarget(path)+":\n"...)
	}
	return rules, nil
}

// isDepfile reports whether a text has the form that [Report.rules] gives it, and nothing else: rules
// for images, and an empty rule for each file that they need. No YAML or hand-written Makefile has that.
func isDepfile(text string) bool {
	unescape := strings.NewReplacer("$(strip =)", "=", `\ `, "_", `\:`, "_", `\`, "")
	needed, listed := map[string]bool{}, map[string]bool{}
	for line := range strings.Lines(unescape.Replace(text)) {
		words := strings.FieldsFunc(line, func(r rune) bool { return r == ' ' || r == '\r' || r == '\n' })
		if len(words) == 0 {
			continue
		}
		switch target, isRule := strings.CutSuffix(words[0], ":"); {
		case isRule && len(words) == 1 && needed[target]:
			listed[target] = true
		case isRule && job.IsOutput(target):
			for _, word := range words[1:] {
				needed[word] = true
			}
		default:
			return false
		}
	}
	return len(listed) == len(needed)
}

func unspellable(path string) bool {
	return strings.Contains(path, ";") || strings.ContainsFunc(path, unicode.IsControl) || !utf8.ValidString(path)
}

// makeSpeller returns a function that spells paths for GNU Make. also is a character that is
// special only on one side of a rule's colon.
func makeSpeller(also string) func(path string) string {
	// Backslashes before an escape must be escaped themselves.
	special := regexp.MustCompile(`(\\*)([ #:*?[` + also + `])`)
	// No backslash stops = from making an assignment.
	expansions := strings.NewReplacer("$", "$$", "=", "$(strip =)")
	return func(path string) string {
		volume := filepath.VolumeName(path)
		escaped := special.ReplaceAllString(filepath.ToSlash(path[len(volume):]), `$1$1\$2`)
		return filepath.ToSlash(volume) + expansions.Replace(escaped)
	}
}
