package preview

import (
	"maps"
	"net/http"
	"slices"
	"strings"

	"hexfig/model/source"
)

// choice is the theme and the view that a browser's address asks for. An empty word leaves
// that setting to the source and the flags.
type choice struct{ theme, view string }

func choiceOf(r *http.Request) choice { return choice{r.FormValue("theme"), r.FormValue("view")} }

// switches returns the words of each switch, by its name.
func switches() map[string][]string {
	words := map[string][]string{}
	for _, s := range source.MapSettings() {
		if s.Name == "theme" || s.Name == "view" {
			words[s.Name] = s.Words
		}
	}
	return words
}

func (c choice) isValid() bool {
	words := switches()
	return (c.theme == "" || slices.Contains(words["theme"], c.theme)) &&
		(c.view == "" || slices.Contains(words["view"], c.view))
}

// over returns the options with the choice in place of any flag for the same setting.
func (c choice) over(options source.Options) source.Options {
	chosen := map[string]string{"theme": c.theme, "view": c.view}
	maps.DeleteFunc(chosen, func(_, word string) bool { return word == "" })
	settings := map[string]string{}
	maps.Copy(settings, options.Settings)
	maps.Copy(settings, chosen)
	options.Settings = settings
	return options
}

// isForPlayers reports whether a switch or a flag asks for the players' view.
func isForPlayers(options source.Options) bool {
	view, asked := options.Settings["view"]
	return asked && !strings.EqualFold(view, "gm")
}
