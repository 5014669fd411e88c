package main

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
)

// standard is the name that Go's standard library has among the modules.
const standard = "go"

// modules returns the folder of each module that is linked into the program, by the module's path.
func modules(target string) (map[string]string, error) {
	const format = "{{if .Standard}}" + standard + " {{.Root}}" +
		"{{else if not .Module.Main}}{{.Module.Path}} {{.Module.Dir}}{{end}}"
	list, err := runGo(target, "list", "-deps", "-f", format, program)
	folders := map[string]string{}
	for line := range strings.Lines(list) {
		if module, folder, _ := strings.Cut(strings.TrimSpace(line), " "); folder != "" {
			folders[module] = folder
		}
	}
	return folders, err
}

var legalFile = regexp.MustCompile(`(?i)(^|/)(licen[cs]es/.+|` +
	`((un)?licen[cs]e|notice|copying|copyright|patents|authors|contributors|ofl)([-._][^/]*)?)$`)

// licences finds the licence and notice files of each linked module, at any depth, by their names in the archive.
func licences(target string) (map[string]string, error) {
	folders, err := modules(target)
	if err != nil {
		return nil, err
	}
	texts := map[string]string{}
	for module, folder := range folders {
		before := len(texts)
		err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return err
			case module == standard && (name == "src/cmd" || entry.Name() == "testdata"):
				return fs.SkipDir // Go's tools and tests are not linked
			case !entry.IsDir() && legalFile.MatchString(name) && path.Ext(name) != ".go":
				texts[path.Join("licenses", module, name)] = path.Join(folder, name)
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
		// Some systems package Go without its licence. The golang.org/x modules have the same text.
		if len(texts) == before && module != standard {
			return nil, fmt.Errorf("found no licence in %s", folder)
		}
	}
	return texts, nil
}
