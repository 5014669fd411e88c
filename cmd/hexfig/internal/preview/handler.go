package preview

import (
	"cmp"
	"embed"
	"encoding/json"
	"fmt"
	"image"
	"io/fs"
	"net/http"
	"net/url"
	"path"
	"strconv"
	"strings"
)

//go:embed page
var pageFiles embed.FS

func (p *preview) handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", withChoice(pageFile("index.html")))
	entries, _ := fs.ReadDir(pageFiles, "page") // they are built in
	for _, entry := range entries {
		mux.HandleFunc("GET /"+entry.Name(), pageFile(entry.Name()))
	}
	mux.HandleFunc("GET /events", withChoice(p.serveEvents))
	mux.HandleFunc("GET /pictures/{id}", p.servePicture)
	mux.HandleFunc("GET /pictures/{id}/hex", p.serveHex)
	return private(mux)
}

// private keeps other sites' pages away from the map. Such a page could point a
// name of its own at this machine, or embed the picture.
func private(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Any port will do, because a tunnel may use another one.
		host := strings.ToLower((&url.URL{Host: r.Host}).Hostname())
		if host != "localhost" && host != "127.0.0.1" && host != "::1" {
			http.Error(w, "the preview answers only to localhost", http.StatusForbidden)
			return
		}
		w.Header().Set("Content-Security-Policy", "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'")
		w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		next.ServeHTTP(w, r)
	})
}

// mediaType doesn't ask the system, because Windows may have other types on record for these endings.
func mediaType(ending string) string {
	return map[string]string{
		".html": "text/html", ".css": "text/css", ".js": "text/javascript",
		".svg": "image/svg+xml", ".png": "image/png", ".gif": "image/gif",
	}[ending]
}

func pageFile(name string) http.HandlerFunc {
	data, _ := pageFiles.ReadFile("page/" + name)
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", mediaType(path.Ext(name))+"; charset=utf-8")
		w.Write(data)
	}
}

// withChoice refuses an address with a word that no switch has. A theme could otherwise
// name a file, and a misspelt "players" would get the source's own view.
func withChoice(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if !choiceOf(r).isValid() {
			http.Error(w, fmt.Sprint("the address may choose among ", switches()), http.StatusBadRequest)
			return
		}
		next(w, r)
	}
}

// serveEvents sends the state for a page's choice, and sends it again after each save.
func (p *preview) serveEvents(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	send := func(event string, value any) {
		data, _ := json.Marshal(value) // it has only text and finite numbers
		fmt.Fprintf(w, "retry: 1000\nevent: %s\ndata: %s\n\n", event, data)
		http.NewResponseController(w).Flush()
	}
	send("switches", switches())
	for {
		current := p.edition.Load()
		send("drawing", nil)
		if current.number > 0 { // or the picture would be replaced at once
			send("state", p.stateFor(choiceOf(r)))
		}
		select {
		case <-current.replaced:
		case <-r.Context().Done():
			return
		}
	}
}

// servePicture sends the whole picture, or a close-up of a part.
func (p *preview) servePicture(w http.ResponseWriter, r *http.Request) {
	picture := p.pictureNamed(r.PathValue("id"))
	scale, err := strconv.ParseFloat(cmp.Or(r.FormValue("scale"), "1"), 64)
	var part image.Rectangle
	fmt.Sscanf(r.FormValue("of"), "%d,%d,%d,%d", &part.Min.X, &part.Min.Y, &part.Max.X, &part.Max.Y)
	switch {
	case picture == nil:
		http.NotFound(w, r)
	case err != nil || !(scale > 0) || r.Form.Has("of") && part.Empty():
		http.Error(w, "scale is a positive number, and a close-up is of left,top,right,bottom", http.StatusBadRequest)
	default:
		w.Header().Set("Content-Type", mediaType("."+string(picture.format)))
		picture.write(w, stepOf(r), part, scale) // the page reports a broken image
	}
}

func (p *preview) serveHex(w http.ResponseWriter, r *http.Request) {
	picture := p.pictureNamed(r.PathValue("id"))
	var at image.Point
	_, err := fmt.Sscanf(r.FormValue("at"), "%d,%d", &at.X, &at.Y)
	switch {
	case picture == nil || picture.tipAt == nil:
		http.NotFound(w, r)
	case err != nil:
		http.Error(w, "a hex is at x,y", http.StatusBadRequest)
	default:
		w.Header().Set("Content-Type", "application/json")
		json.NewEncoder(w).Encode(picture.tipAt(stepOf(r), at))
	}
}

// stepOf returns 0, which stands for the first step, if a request names none.
func stepOf(r *http.Request) int {
	step, _ := strconv.Atoi(r.FormValue("step"))
	return step
}
