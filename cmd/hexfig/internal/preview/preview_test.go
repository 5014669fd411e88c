package preview

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"hexfig/model/source"
	"hexfig/render"
)

// site is a running preview of map.yaml, in a folder of its own, and one page's events.
type site struct {
	*testing.T
	address string
	stop    func()
	events  *bufio.Reader
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func save(t testing.TB, name, text string) {
	t.Helper()
	must(t, os.WriteFile(name+".tmp", []byte(text), 0o666))
	must(t, os.Rename(name+".tmp", name))
}

func start(t *testing.T, text string) *site {
	t.Chdir(t.TempDir())
	save(t, "map.yaml", text)
	return serve(t, "127.0.0.1:0", nil).page("")
}

func serve(t *testing.T, address string, flags map[string]string) *site {
	listener, err := net.Listen("tcp", address)
	must(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan error)
	go func() { done <- Serve(ctx, listener, "map.yaml", source.Options{Settings: flags}) }()
	stop := sync.OnceFunc(func() {
		cancel()
		must(t, <-done)
	})
	t.Cleanup(stop)
	return &site{T: t, address: listener.Addr().String(), stop: stop}
}

func (s *site) url(path string) string { return "http://" + s.address + "/" + path }

// page follows the events of another page, whose address has the given query.
func (s site) page(query string) *site {
	response, err := (&http.Client{Timeout: 2 * time.Minute}).Get(s.url("events?" + query))
	must(s, err)
	s.Cleanup(func() { response.Body.Close() })
	s.events = bufio.NewReader(response.Body)
	return &s
}

func (p *picture) url() string { return "pictures/" + p.ID }

// await returns the next state that has the given text in its JSON.
func (s *site) await(text string) (found state) {
	s.Helper()
	for isState := false; ; {
		line, err := s.events.ReadString('\n')
		if err != nil {
			s.Fatalf("no state had %q: %v", text, err)
		}
		if data, ok := strings.CutPrefix(line, "data: "); ok && isState && strings.Contains(data, text) {
			must(s, json.Unmarshal([]byte(data), &found))
			return found
		}
		isState = line == "event: state\n"
	}
}

func (s *site) ask(method, path string, change func(*http.Request)) (status int, body []byte) {
	s.Helper()
	request, err := http.NewRequest(method, s.url(path), nil)
	must(s, err)
	if change != nil {
		change(request)
	}
	response, err := http.DefaultClient.Do(request)
	must(s, err)
	defer response.Body.Close()
	body, err = io.ReadAll(response.Body)
	must(s, err)
	return response.StatusCode, body
}

func (s *site) get(path string) []byte {
	s.Helper()
	status, body := s.ask("GET", path, nil)
	if status != http.StatusOK {
		s.Fatalf("%s: status %d", path, status)
	}
	return body
}

func (s *site) hexAt(p *picture, x, y int) (found hexTip) {
	must(s, json.Unmarshal(s.get(fmt.Sprintf("%s/hex?at=%d,%d", p.url(), x, y)), &found))
	return found
}

func rendered(t testing.TB, format render.Format, settings map[string]string) []byte {
	s, err := source.ReadFile("map.yaml", &source.Options{Settings: settings})
	must(t, err)
	s.Map.TrueColor = true
	var file bytes.Buffer
	must(t, render.Map(&file, s.Map, format, nil))
	return file.Bytes()
}

func TestAMistakeKeepsTheLastGoodPicture(t *testing.T) {
	s := start(t, "rows: ~ T")
	good := s.await("2 hexes").Picture
	want := rendered(t, render.PNG, nil)
	save(t, "map.yaml", "include: base.yaml\nrows: ~ T\nwidht: 5")
	broken := s.await("widht")
	if len(broken.Messages) != 2 || broken.Picture.url() != good.url() || !bytes.Equal(s.get(good.url()), want) {
		t.Errorf("got %+v, want two mistakes and the picture as it was", broken)
	}
	save(t, "map.yaml", "include: base.yaml\nrows: ~ T")
	save(t, "base.yaml", "rows: . . . .")
	if mended := s.await("4 hexes"); mended.Broken || mended.Picture.url() == good.url() {
		t.Errorf("got %+v, want a new picture and no mistake", mended)
	}
	save(t, "base.yaml", "rows: . . . . .")
	s.await("5 hexes")
}

func TestHexesAreSpeltAsInTheFile(t *testing.T) {
	const offset = "coordinates: offset\n"
	// Each spelling is of the same hex, in row 4.
	for _, c := range []struct{ text, want string }{
		{offset + "hexes: {0101: land}", "0304"},
		{offset + "hexes: {01.01: land}", "03.04"},
		{offset + "hexes: {A1: land}", "C4"},
		{offset + "hexes: {1A: land}", "3D"},
		{offset + "hexes: [{area: [1e, 2e, 3n]}, {at: 0101}]", "3d"},
		{offset + "hexes: {0101: land}\nmarks: [{line: [1E.ne, 1E/W]}]", "3D"},
		{offset + "hexes: [{at: a1}]", "c4"},
		{offset + "hexes:\n  [1, 1]: land", "[3, 4]"},
		{offset + "hexes:\n  (1, 1): land", "(3, 4)"},
		{offset + "rows: T", "0304"},
		{"coordinates: axial\nhexes:\n  1,1: land", "1,4"},
		{"hexes:\n  [1, 1, 0]: land", "[5, 4, 1]"},
		{"hexes:\n  <1,1,0>: land", "<5,4,1>"},
		{"rows: T", "<5,4,1>"},
		{offset + "hexes: {A1: land, A2: land}\nrevealed: [[1, 1]]", "C4"},
		{offset + "hexes: {A1: land}\nsecrets: {hexes: {0102: city, 0103: city}}", "0304"},
		{offset + "hexes: [{area: [0101, 1102]}, {area: [1103, 1104]}, {at: [1, 1]}]", "0304"},
		{offset + "hexes: [{area: [[1, 1], [1, 2], '(1, 3)', '(1, 4)', A5, A6, A7]}]", "C4"},
		{offset + "hexes: [{at: A1}] # not 0101, 0102 or 0103", "C4"},
		{offset + "scale: 1.5\nhexes: [{at: A1, value: 2.5, label: 'Room 1,2 or 3,4'}]", "C4"},
		{offset + "hexes: {0101: land}\npaths: [{kind: wall, along: [A1.NE, A1.SE]}]", "C4"},
	} {
		t.Run(c.text, func(t *testing.T) {
			s := start(t, c.text)
			if got := s.hexAt(s.await(`"broken":false`).Picture, 180, 208).Spelling; got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestNotesOnHexes(t *testing.T) {
	s := start(t, `
rows: T T - - T
revealed: [[0, 0], [2, 0], [4, 0]]
crop: {from: [0, 0], to: [3, 0]}
secrets: {hexes: {"2,0": city, "5,0": city}}`)
	for view, notes := range map[string][]string{
		"players": {"Forest", "in fog", "empty", "empty", "outside the crop", "outside the crop"},
		"gm":      {"Forest", "Forest", "City", "empty", "outside the crop", "outside the crop"},
	} {
		picture := s.page("view=" + view).await("").Picture
		for i, want := range notes {
			if got := s.hexAt(picture, 60*i, 0).Note; got != want {
				t.Errorf("hex %d for the %s: got %q, want %q", i, view, got, want)
			}
		}
	}
}

// The oracle is the picture itself: the red pixels are the hex that is said to be there.
func TestHexesAreWhereThePictureHasThem(t *testing.T) {
	for _, settings := range []string{
		"",
		"orientation: flat\nshift: even",
		"title: A long title for a small map\nlegend: true\ndistance: 6 miles\nwidth: 15mm",
		"paper: 900x500",
		"paper: A6\nbleed: 3mm\ntitle: A card",
		"trim: true\nbleed: 10",
	} {
		t.Run(settings, func(t *testing.T) {
			s := start(t, settings+"\ncoordinates: offset\nhexes:\n"+
				"- {area: {from: 0203, to: 0506}, terrain: water}\n- {at: 0304, color: red}")
			drawn := s.await("16 hexes").Picture
			sheet := drawn.Sheet
			picture, err := png.Decode(bytes.NewReader(s.get(drawn.url())))
			must(t, err)
			var red image.Rectangle
			for i := range sheet.Width * sheet.Height {
				x, y := i%sheet.Width, i/sheet.Width
				if color.NRGBAModel.Convert(picture.At(x, y)) == (color.NRGBA{255, 0, 0, 255}) {
					red = red.Union(image.Rect(x, y, x+1, y+1))
				}
			}
			middle := red.Min.Add(red.Max).Div(2).Add(image.Point(sheet.point))
			got := s.hexAt(drawn, middle.X, middle.Y)
			off := image.Point(got.Centre).Sub(middle)
			if got.Spelling != "0304" || !off.In(image.Rect(-1, -1, 2, 2)) {
				t.Errorf("the red hex is at %v, where the preview has %+v", middle, got)
			}
		})
	}
}

// withSecret has two hexes for the players, and three for the game master.
const withSecret = "view: gm\nrows: ~ T\nsecrets: {hexes: {'5,5': {label: Tomb}}}\n"

func TestEachPageHasItsOwnChoice(t *testing.T) {
	s := start(t, withSecret)
	for query, settings := range map[string]map[string]string{
		"":                        nil,
		"view=players":            {"view": "players"},
		"theme=dark":              {"theme": "dark"},
		"view=players&theme=dark": {"view": "players", "theme": "dark"},
	} {
		if !bytes.Equal(s.get(s.page(query).await("").Picture.url()), rendered(t, render.PNG, settings)) {
			t.Errorf("?%s has another choice's picture", query)
		}
	}
	serve(t, "127.0.0.1:0", map[string]string{"view": "gm"}).page("view=players").await("2 hexes")
}

func TestThePlayersGetNoMessages(t *testing.T) {
	for name, text := range map[string]string{
		"a mistake": strings.Replace(withSecret, "label", "lable", 1),
		"a warning": withSecret + "index: false\nhexes: {'0,0': {label: " + strings.Repeat("Harbour ", 100) + "}}",
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, text)
			own := s.await("")
			if len(own.Messages) == 0 {
				t.Fatal("the source's own view has no message")
			}
			flagged := serve(t, "127.0.0.1:0", map[string]string{"view": "Players"})
			for _, page := range []*site{s.page("view=players"), flagged.page("")} {
				if got := page.await(""); got.Messages != nil || got.Broken != own.Broken {
					t.Errorf("the players got %+v", got)
				}
			}
		})
	}
}

func TestAnOutdatedPictureIsNotTheLastGoodOne(t *testing.T) {
	t.Chdir(t.TempDir())
	p, players, gm := newPreview("map.yaml", source.Options{}), choice{view: "players"}, choice{view: "gm"}
	after := func(text string, c choice) *picture {
		save(t, "map.yaml", text)
		p.noteChange()
		return p.stateFor(c).Picture
	}
	good := after("rows: ~ T\nhexes: {'5,5': {label: Tomb}}", players)
	if after("widht: 5", players) != good || after("widht: 6", players) != good {
		t.Error("the players lost their last good picture")
	}
	after(withSecret, gm)
	if after("widht: 5", players) != nil {
		t.Error("the players got a picture from before the tomb was a secret")
	}
}

func TestNoPictureIsSentBeforeTheSourceIsWatched(t *testing.T) {
	t.Chdir(t.TempDir())
	save(t, "map.yaml", "rows: T")
	ctx, leave := context.WithCancel(t.Context())
	leave()
	response, request := httptest.NewRecorder(), httptest.NewRequestWithContext(ctx, "GET", "/events", nil)
	newPreview("map.yaml", source.Options{}).serveEvents(response, request)
	if events := response.Body.String(); strings.Contains(events, "event: state") {
		t.Errorf("the page got %q", events)
	}
}

func TestAMapIsSharpAtAnyScale(t *testing.T) {
	s := start(t, "theme: atlas\nnumbers: true\nhexes: [{area: {around: [0, 0], radius: 20}, terrain: forest}]")
	url := s.await("").Picture.url()
	if !bytes.Equal(s.get(url+"?scale=2"), rendered(t, render.PNG, map[string]string{"scale": "2"})) {
		t.Error("scale 2 is not the PNG of that scale")
	}
	closeUp := s.get(url + "?scale=30&of=0,0,20,10")
	if size, _, err := image.DecodeConfig(bytes.NewReader(closeUp)); size.Width != 600 || size.Height != 300 {
		t.Errorf("a close-up is %v, %v; want 600 by 300 pixels", size, err)
	}
}

func TestOtherKindsOfPicture(t *testing.T) {
	for text, want := range map[string]string{
		"hanoi: {discs: 3}":                                       "gif",
		"hanoi: {discs: 3, storyboard: true}":                     "png",
		"width: 8\nhexes: [{area: {around: [0, 0], radius: 60}}]": "png",
	} {
		t.Run(want, func(t *testing.T) {
			s := start(t, text)
			state := s.await("")
			if state.Picture == nil {
				t.Fatal(state.Messages)
			}
			config, format, err := image.DecodeConfig(bytes.NewReader(s.get(state.Picture.url())))
			sheet := state.Picture.Sheet
			if err != nil || format != want || config.Width != sheet.Width || config.Height != sheet.Height {
				t.Errorf("got a %s of %+v (%v) for the sheet %+v", format, config, err, sheet)
			}
		})
	}
}

func TestRefusals(t *testing.T) {
	s := start(t, "rows: ~ T")
	picture := s.await("2 hexes").Picture.url()
	host := func(name string) func(*http.Request) { return func(r *http.Request) { r.Host = name } }
	for _, c := range []struct {
		method, path string
		change       func(*http.Request)
		want         int
	}{
		{"GET", "", nil, 200},
		{"GET", picture, host("localhost:9000"), 200},
		{"GET", picture, host("maps.example"), 403},
		{"GET", "", host("localhost.example:80"), 403},
		{"GET", "map.yaml", nil, 404},
		{"GET", "page/", nil, 404},
		{"GET", "%2e%2e/map.yaml", nil, 404},
		{"GET", "pictures/gone", nil, 404},
		{"GET", picture + "?scale=NaN", nil, 400},
		{"GET", picture + "/hex?at=left", nil, 400},
		{"GET", picture + "?of=5,5,0,0", nil, 400},
		{"GET", "?view=player", nil, 400},
		{"GET", "events?view=player", nil, 400},
		{"GET", "events?theme=map.yaml", nil, 400},
		{"PUT", "events", nil, 405},
	} {
		if got, _ := s.ask(c.method, c.path, c.change); got != c.want {
			t.Errorf("%s /%s: got status %d, want %d", c.method, c.path, got, c.want)
		}
	}
}

func BenchmarkRedraw1000Hexes(b *testing.B) {
	b.Chdir(b.TempDir())
	rows := strings.Repeat("  "+strings.Repeat("~~~..TT^C:", 4)+"\n", 25)
	save(b, "map.yaml", "theme: atlas\nnumbers: true\nrows: |\n"+rows)
	p := newPreview("map.yaml", source.Options{})
	for b.Loop() {
		p.noteChange()
		must(b, p.stateFor(choice{}).Picture.write(io.Discard, 0, image.Rectangle{}, 0.5))
	}
}
