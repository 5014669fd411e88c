// Package themefile reads themes from YAML: theme files, and the keys of a figure that change its theme.
package themefile

import (
	"slices"
	"strings"

	"hexfig/model/internal/decl"
	"hexfig/model/theme"
)

var themeForm = decl.Form{Name: "theme", Words: theme.Names()}

// Choice reads the name of a built-in theme, or of a theme file.
var Choice = decl.Value[*theme.Theme]{
	Form: themeForm,
	Read: func(n decl.Node) (*theme.Theme, bool) { return choose(n, nil) },
	Show: func(*theme.Theme) string { return "classic" },
}

// choose reads a theme's name. extending holds the files that led here.
func choose(n decl.Node, extending []decl.Node) (*theme.Theme, bool) {
	const deepest = 64
	name, ok := n.Scalar("the name of a theme or of a theme file")
	if !ok {
		return nil, false
	}
	if !strings.ContainsAny(name, `./\`) {
		t, err := theme.Named(name)
		return t, err == nil || n.Fail("%v", err)
	}
	root := n.Load()
	if !root.Exists() {
		return nil, false
	}
	if slices.Contains(extending, root) {
		return nil, n.Fail("%s extends itself, by way of this file; end the chain with a built-in theme", name)
	}
	if len(extending) == deepest {
		return nil, n.Fail("themes extend one another deeper than the limit of %d; merge some", deepest)
	}
	return readFile(root, append(extending, root)), true
}

func fileFields() decl.Record[theme.Theme] { return slices.Concat(ownFields, SheetFields, MapFields) }

// FileForm describes a theme file.
func FileForm() decl.Form { return fileFields().Form() }

func readFile(root decl.Node, extending []decl.Node) *theme.Theme {
	fields := fileFields()
	values := fields.Values(root)
	t := theme.Classic()
	if parent := values["extends"]; parent.Exists() {
		if chosen, ok := choose(parent, extending); ok {
			t = chosen
		}
	}
	fields.Apply(t, values)
	return t
}
