package source

import (
	"path/filepath"
	"slices"
	"strings"

	"hexfig/model/internal/decl"
)

// maxOutputs bounds the work that one small file can ask for.
const maxOutputs = 1000

// outputFields is the keys of an entry of outputs, given the settings that it may override.
func outputFields[R any](settings decl.Record[R]) decl.Record[R] {
	file := decl.Do[R]("file", "The file to write, relative to the output folder.", decl.Form{}, nil)
	return slices.Concat(decl.Record[R]{file}, settings)
}

func outputsField[R any](settings decl.Record[R]) decl.Field[R] {
	form := decl.ListOf(decl.Either(decl.Form{}, outputFields(settings).Form()))
	return decl.Do[R]("outputs", "The files to make. Each may override any setting.", form, nil)
}

func readOutputs(n decl.Node, k kind, flags decl.Values) (outputs []Output) {
	if n.IsList() && n.Len() > 1 {
		// The source is read again for each output.
		if most := min(n.Rereadable(), maxOutputs); n.Len() > most {
			n.Item(most).Fail("this is past the limit of %d outputs for a source of this size; "+
				"split them among sources that include the map", most)
			return nil
		}
	}
	for entry := range n.Items() {
		values := decl.Values{"file": entry}
		if !entry.IsScalar() {
			values = k.output(entry)
		}
		file := values["file"]
		if !file.Exists() {
			if entry.IsMapping() && len(values) == entry.Len() {
				entry.Fail("this output has no file; write it like {file: map.png}")
			}
			continue
		}
		name, ok := file.Scalar("a file name")
		if name = filepath.FromSlash(strings.ReplaceAll(name, `\`, "/")); ok && !filepath.IsLocal(name) {
			file.Fail("%s is outside the output folder; choose that folder with -o", name)
		}
		outputs = append(outputs, Output{k.read(values, flags), filepath.Clean(name), file.Place()})
	}
	return outputs
}
