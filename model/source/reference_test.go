package source

import (
	"flag"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hexfig/model/internal/decl"
	"hexfig/model/internal/themefile"
)

var updateReference = flag.Bool("update", false, "rewrite the tables of docs/settings.md")

func TestReferenceIsFresh(t *testing.T) {
	const (
		path = "../../docs/settings.md"
		mend = "go test ./model/source -run Reference -update"
		mark = "<!-- The rest comes from the declarations: " + mend + " -->\n"
	)
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	introduction, _, _ := strings.Cut(string(page), mark)
	want := introduction + mark + referenceTables()
	if *updateReference {
		if err := os.WriteFile(path, []byte(want), 0o666); err != nil {
			t.Fatal(err)
		}
	} else if string(page) != want {
		t.Errorf("docs/settings.md is stale; run %s", mend)
	}
}

// table is the keys of one record.
type table struct {
	heading string
	form    decl.Form
}

func (t table) link(text string) string {
	return fmt.Sprintf("[%s](#%s)", text,
		strings.NewReplacer(" ", "-", "`", "", ",", "").Replace(strings.ToLower(t.heading)))
}

// reference writes a table for each record, followed by those of the records within it.
type reference struct {
	strings.Builder
	defaults       defaults
	known, written []table
}

func referenceTables() string {
	r := reference{defaults: allDefaults()}
	r.write("##", table{"A map", mapFile().Form()})
	r.write("##", table{"A puzzle", puzzleFile().Form()})
	r.write("##", table{"A theme file", themefile.FileForm()})
	return r.String()
}

func (r *reference) write(level string, t table) {
	fmt.Fprintf(r, "\n%s %s\n\n", level, t.heading)
	keys, before := t.form.Keys(), len(r.known)
	for _, earlier := range r.written {
		keys = r.leaveOutShared(keys, earlier)
	}
	hasDefaults := slices.ContainsFunc(keys, func(key decl.Key) bool { return r.defaults.of(key) != "" })
	row := func(cells ...string) {
		if !hasDefaults {
			cells = slices.Delete(cells, 2, 3)
		}
		fmt.Fprintf(r, "| %s |\n", strings.Join(cells, " | "))
	}
	if len(keys) > 0 {
		row("key", "value", "default", "meaning")
		row("---", "---", "---", "---")
	}
	for _, key := range keys {
		row(codes(key.Name), r.describe(key.Form, "Keys in "+codes(key.Name), t), codes(r.defaults.of(key)),
			strings.NewReplacer("|", `\|`, "<", `\<`).Replace(key.Doc))
	}
	r.written = append(r.written, t)
	for _, inner := range slices.Clone(r.known[before:]) {
		r.write("###", inner)
	}
}

// leaveOutShared refers to an earlier table in place of repeating several of its rows.
func (r *reference) leaveOutShared(keys []decl.Key, earlier table) []decl.Key {
	const several = 3
	var shared []string
	rest := slices.DeleteFunc(slices.Clone(keys), func(key decl.Key) bool {
		same := slices.ContainsFunc(earlier.form.Keys(),
			func(other decl.Key) bool { return isSameKey(key, other) })
		if same {
			shared = append(shared, key.Name)
		}
		return same
	})
	if len(shared) < several {
		return keys
	}
	fmt.Fprintf(r, "As for %s: %s.\n", earlier.link(strings.ToLower(earlier.heading)), codes(shared...))
	if len(rest) > 0 {
		r.WriteString("\n")
	}
	return rest
}

// describe puts a form into words. A record that is new gets a table with the given heading.
func (r *reference) describe(form decl.Form, heading string, within table) string {
	if form.Name == "area" {
		r.describe(areaFields().Form(), "Keys of an area", within)
	}
	if form.Name != "" {
		return fmt.Sprintf("[%s](#values)", form.Name)
	}
	switch form.Kind {
	case decl.WordKind:
		return codes(form.Words...)
	case decl.SwitchKind:
		return codes("true", "false")
	case decl.WholeKind:
		return "whole number" + bounds(form)
	case decl.NumberKind:
		return "number" + bounds(form)
	case decl.ListKind:
		return "list of " + r.describe(form.Parts[0], heading, within)
	case decl.DictionaryKind:
		return "mapping to " + r.describe(form.Parts[0], heading, table{heading: "a mapping"})
	case decl.RecordKind:
		return r.tableOf(form, heading, within).link("keys")
	case decl.EitherKind:
		var parts []string
		for _, part := range form.Parts {
			parts = append(parts, r.describe(part, heading, within))
		}
		if len(parts) == 2 && parts[1] == "list of "+parts[0] {
			parts[1] = "a list"
		}
		return strings.Join(parts, " or ")
	}
	if len(form.Words) > 0 {
		return "text such as " + codes(form.Words[:min(3, len(form.Words))]...)
	}
	return "text"
}

func (r *reference) tableOf(form decl.Form, heading string, within table) table {
	if i := slices.IndexFunc(r.known, func(t table) bool { return isSameForm(t.form, form) }); i >= 0 {
		return r.known[i]
	}
	if slices.ContainsFunc(r.known, func(t table) bool { return t.heading == heading }) {
		heading += ", for " + strings.ToLower(within.heading)
	}
	r.known = append(r.known, table{heading, form})
	return r.known[len(r.known)-1]
}

func bounds(form decl.Form) string {
	if form.Max >= math.MaxInt32 {
		return ""
	}
	return " (" + strconv.FormatFloat(form.Min, 'f', -1, 64) + " to " + strconv.FormatFloat(form.Max, 'f', -1, 64) + ")"
}

func codes(words ...string) string {
	if text := strings.Join(words, "`, `"); text != "" {
		return "`" + text + "`"
	}
	return ""
}

func isSameKey(k, l decl.Key) bool {
	return k.Name == l.Name && k.Doc == l.Doc && isSameForm(k.Form, l.Form)
}

func isSameForm(f, g decl.Form) bool {
	return f.Kind == g.Kind && f.Name == g.Name && f.Min == g.Min && f.Max == g.Max && slices.Equal(f.Words, g.Words) &&
		slices.EqualFunc(f.Parts, g.Parts, isSameForm) && slices.EqualFunc(f.Keys(), g.Keys(), isSameKey)
}
