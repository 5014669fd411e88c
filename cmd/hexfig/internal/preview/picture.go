package preview

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"fmt"
	"image"
	_ "image/gif" // for the size of a puzzle's picture
	_ "image/png"
	"math"

	"hexfig/internal/board"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/page"
	"hexfig/model/puzzle"
	"hexfig/model/source"
	"hexfig/render"
)

// picture is a figure that can be drawn. It never changes.
type picture struct {
	// URL is new for each picture, so the page knows when to fetch it.
	URL         string `json:"url"`
	Sheet       box    `json:"sheet"`
	IsMap       bool   `json:"isMap"`
	Summary     string `json:"summary"`
	Description string `json:"description"`

	// image returns a file that is sharp at the given scale, as far as it can be.
	image  func(scale float64) ([]byte, render.Format, error)
	board  *board.Board
	habits habits
}

// box and point are in pixels. On a map they are at scale 1, and count from the middle of hex <0,0,0>.
type (
	box struct {
		point
		Width  int `json:"width"`
		Height int `json:"height"`
	}
	point struct {
		X int `json:"x"`
		Y int `json:"y"`
	}
)

func draw(figure source.Figure, options *render.Options) (*picture, error) {
	if figure.Puzzle != nil {
		return drawPuzzle(figure.Puzzle, options)
	}
	return drawMap(figure.Map, options)
}

func drawMap(m *hexmap.Map, options *render.Options) (*picture, error) {
	board, err := board.Resolve(m)
	if err != nil {
		return nil, err
	}
	sheet, err := render.Sheet(m, options)
	if err != nil {
		return nil, err
	}
	p := newPicture(sheet, &m.Page, count(board.Area.Len(), "hex", "hexes"))
	p.IsMap, p.board = true, board
	p.image = func(scale float64) ([]byte, render.Format, error) {
		var file bytes.Buffer
		var format render.Format
		scaled := *m
		format, scaled.Scale = formatFor(sheet.Size(), board.Area.Len(), scale)
		err := render.Map(&file, &scaled, format, nil)
		return file.Bytes(), format, err
	}
	return p, nil
}

// formatFor prefers PNG, which hexfig paints much sooner than a browser does an
// SVG. But seen from close by, most of a PNG would be off the screen.
func formatFor(sheet image.Point, hexes int, scale float64) (render.Format, float64) {
	const (
		screenful, mostPixels, mostSide = 8e6, 32e6, 16_000
		mostVectorHexes                 = 2500
	)
	width, height := float64(sheet.X), float64(sheet.Y)
	largest := func(pixels float64) float64 {
		return min(math.Sqrt(pixels/width/height), mostSide/max(width, height), page.MaxScale)
	}
	if scale > largest(screenful) && hexes <= mostVectorHexes {
		return render.SVG, 1
	}
	return render.PNG, max(page.MinScale, min(scale, largest(mostPixels)))
}

func drawPuzzle(p *puzzle.Puzzle, options *render.Options) (*picture, error) {
	var file bytes.Buffer
	format := render.PuzzleFormat(p)
	if err := render.Puzzle(&file, p, format, options); err != nil {
		return nil, err
	}
	size, _, err := image.DecodeConfig(bytes.NewReader(file.Bytes()))
	if err != nil {
		return nil, err
	}
	drawn := newPicture(image.Rect(0, 0, size.Width, size.Height), &p.Page, count(p.Discs, "disc", "discs"))
	drawn.image = func(float64) ([]byte, render.Format, error) { return file.Bytes(), format, nil }
	return drawn, nil
}

func newPicture(sheet image.Rectangle, page *page.Page, content string) *picture {
	return &picture{
		URL:         "picture?version=" + rand.Text(),
		Sheet:       box{point(sheet.Min), sheet.Dx(), sheet.Dy()},
		Summary:     fmt.Sprintf("%s · %d × %d px", content, sheet.Dx(), sheet.Dy()),
		Description: cmp.Or(page.Description, page.Title),
	}
}

func count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprint(n, " ", many)
}

// spot is a hex of a map, or a place for one.
type spot struct {
	Spelling string   `json:"spelling"`
	Empty    bool     `json:"empty"`
	Terrain  string   `json:"terrain"`
	Centre   point    `json:"centre"`
	Corners  [6]point `json:"corners"`
}

func (p *picture) spotAt(at image.Point) spot {
	b := p.board
	h := hex.FromPoint(b.Orientation.Apply(at), b.Width.Pixels)
	i, onMap := b.Area.Index(h)
	s := spot{Spelling: p.habits.spell(b.Notation, h), Empty: !onMap, Centre: point(b.Orientation.Apply(h.ToPoint(b.Width.Pixels)))}
	if onMap && b.Hexes[i].Terrain != nil {
		s.Terrain = b.Hexes[i].Terrain.Name
	}
	for i, corner := range h.ToPolygon(b.Width.Pixels) {
		s.Corners[i] = point(b.Orientation.Apply(corner))
	}
	return s
}
