// Package preview serves a page that shows one source, and follows its changes.
package preview

import (
	"context"
	"errors"
	"maps"
	"net"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"hexfig/cmd/hexfig/internal/watch"
	"hexfig/model/mistake"
	"hexfig/model/source"
	"hexfig/render"
)

// Serve shows a source to the browsers that connect, until ctx ends.
func Serve(ctx context.Context, listener net.Listener, path string, options source.Options) error {
	p := newPreview(path, options)
	ctx, stop := context.WithCancel(ctx)
	server := &http.Server{Handler: p.handler()}
	served := make(chan error)
	go func() {
		err := server.Serve(listener)
		stop()
		served <- err
	}()
	err := watch.Run(ctx, []string{path}, p.noteChange)
	server.Close()
	if serveErr := <-served; !errors.Is(serveErr, http.ErrServerClosed) {
		return serveErr
	}
	return err
}

type preview struct {
	path    string
	options source.Options
	edition atomic.Pointer[edition]
	// states has the latest *state of each choice. They share nothing, so no page is sent what was drawn
	// for another view.
	states sync.Map

	drawing sync.Mutex
	// lastGood is the number of the latest edition that gave a picture for any choice.
	lastGood int
}

// edition is the source's files from one save to the next. Number 0 is the time before they are watched.
type edition struct {
	number   int
	replaced chan struct{}
}

// state is all that a page shows. It never changes; another replaces it.
type state struct {
	Name string `json:"name"`
	// Picture is the last good one, or nil, while the source is Broken.
	Picture *picture `json:"picture"`
	Broken  bool     `json:"broken"`
	// Messages is the mistakes of a broken source, or else the warnings.
	Messages []string `json:"messages,omitempty"`

	edition, pictureEdition int
}

func newPreview(path string, options source.Options) *preview {
	p := &preview{path: path, options: options}
	p.edition.Store(&edition{0, make(chan struct{})})
	return p
}

// noteChange tells the pages that the source has changed, and returns the other files that it uses.
func (p *preview) noteChange() (uses []string) {
	last := p.edition.Load()
	p.edition.Store(&edition{last.number + 1, make(chan struct{})})
	close(last.replaced)
	s, _ := source.ReadFile(p.path, &p.options) // each page finds the mistakes of its own choice
	return s.Uses
}

// stateFor draws the source for a choice, unless that has been done since the last save.
func (p *preview) stateFor(c choice) *state {
	p.drawing.Lock()
	defer p.drawing.Unlock()
	stored, _ := p.states.LoadOrStore(c, new(state))
	last, now := stored.(*state), p.edition.Load().number
	if last.edition == now {
		return last
	}
	next := &state{Name: filepath.Base(p.path), edition: now, pictureEdition: now}
	options := c.over(p.options)
	s, err := source.ReadFile(p.path, &options)
	warn := func(m *mistake.Mistake) { next.Messages = append(next.Messages, m.Error()) }
	if err == nil && s.Puzzle != nil {
		next.Picture, err = drawPuzzle(s.Puzzle, &render.Options{Warn: warn})
	} else if err == nil {
		next.Picture, err = drawMap(s.Map, &render.Options{Warn: warn})
	}
	if err == nil {
		p.lastGood = now
	} else {
		next.Broken, next.Messages = true, messagesOf(err)
		// An older picture could show what a good save has since made secret.
		if last.pictureEdition == p.lastGood {
			next.Picture, next.pictureEdition = last.Picture, last.pictureEdition
		}
	}
	if isForPlayers(options) {
		next.Messages = nil // a message quotes the source, secrets and all
	}
	p.states.Store(c, next)
	return next
}

// pictureNamed returns nil once the picture has been replaced.
func (p *preview) pictureNamed(id string) *picture {
	for _, s := range p.states.Range {
		if found := s.(*state).Picture; found != nil && found.ID == id {
			return found
		}
	}
	return nil
}

func messagesOf(err error) (messages []string) {
	list, ok := errors.AsType[*mistake.List](err)
	if !ok {
		return []string{err.Error()}
	}
	for _, m := range list.Mistakes {
		messages = append(messages, m.Error())
	}
	return messages
}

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
