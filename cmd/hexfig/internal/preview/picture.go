package preview

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"fmt"
	"image"
	_ "image/gif" // for the size of a puzzle's picture
	_ "image/png"
	"io"
	"math"
	"sync"

	"hexfig/cmd/hexfig/internal/report"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/page"
	"hexfig/model/puzzle"
	"hexfig/render"
)

// mostPixels and mostSide bound an image of a map to what a browser moves with ease.
const mostPixels, mostSide = 32e6, 16_000

// picture is a figure that can be drawn. It never changes.
type picture struct {
	// ID is new for each picture, so a page can only be answered about the one that it asked for.
	ID          string `json:"id"`
	Sheet       box    `json:"sheet"`
	Summary     string `json:"summary"`
	Description string `json:"description"`
	// HexWidth is 0 for a puzzle.
	HexWidth int `json:"hexWidth"`
	// LargestScale is for an image of the whole sheet. Past it, only a close-up is sharp.
	LargestScale float64 `json:"largestScale"`
	// FirstStep and LastStep are 0 unless it is a map with steps.
	FirstStep int `json:"firstStep"`
	LastStep  int `json:"lastStep"`

	format render.Format
	write  func(w io.Writer, step int, part image.Rectangle, scale float64) error
	// tipAt is nil for a puzzle.
	tipAt func(step int, at image.Point) hexTip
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

// hexTip describes a hex of a map, or a place for one.
type hexTip struct {
	Spelling string `json:"spelling"`
	// Note is the hex's terrain, or else why none is shown.
	Note    string   `json:"note"`
	Empty   bool     `json:"empty"`
	Centre  point    `json:"centre"`
	Corners [6]point `json:"corners"`
	Spots   []spot   `json:"spots"`
}

// spot is a corner of a hex or the middle of a side, which the page copies when the pointer is near it.
type spot struct {
	Spelling string  `json:"spelling"`
	Note     string  `json:"note"`
	X        float64 `json:"x"`
	Y        float64 `json:"y"`
}

func drawMap(m *hexmap.Map, options *render.Options) (*picture, error) {
	drawing, err := render.Draw(m, options)
	if err != nil {
		return nil, err
	}
	p := newPicture(drawing.Sheet(), &m.Page, render.PNG, report.Count(drawing.Hexes().Len(), "hex", "hexes"))
	p.HexWidth, _ = m.Width.At(m.DPI)
	p.LargestScale = largestScale(drawing.Sheet())
	if len(m.Steps) > 0 {
		p.FirstStep, p.LastStep = drawing.Steps()
	}
	atStep := lastCall(drawing.AtStep)
	p.write = func(w io.Writer, step int, part image.Rectangle, scale float64) error {
		part = cmp.Or(part.Intersect(drawing.Sheet()), drawing.Sheet())
		return atStep(step).WritePart(w, part, max(min(scale, largestScale(part)), page.MinScale))
	}
	usual := sync.OnceValue(func() spelling { return usualSpelling(m.PlaceOf().File.Text, m.Notation) })
	p.tipAt = func(step int, at image.Point) hexTip {
		drawing := atStep(step)
		h := hex.FromPoint(m.Orientation.Apply(at), p.HexWidth)
		tip := hexTip{Spelling: usual().of(h, m.Notation), Centre: point(m.Orientation.Apply(h.ToPoint(p.HexWidth)))}
		for i, corner := range h.ToPolygon(p.HexWidth) {
			tip.Corners[i] = point(m.Orientation.Apply(corner))
		}
		tip.Spots = spotsOf(h, tip.Corners, usual(), m.Notation)
		switch terrain, fogged := drawing.Terrain(h); {
		case drawing.Cropped(h):
			tip.Empty, tip.Note = true, "outside the crop"
		case !drawing.Hexes().Contains(h):
			tip.Empty, tip.Note = true, "empty"
		case fogged:
			tip.Note = "in fog"
		case terrain != nil:
			tip.Note = terrain.Name
		}
		return tip
	}
	return p, nil
}

// lastCall remembers the drawing of the last step that was asked for, since the pointer asks about it all the time.
func lastCall(atStep func(int) *render.Drawing) func(int) *render.Drawing {
	var mutex sync.Mutex
	var drawing *render.Drawing
	var last int
	return func(step int) *render.Drawing {
		mutex.Lock()
		defer mutex.Unlock()
		if drawing == nil || step != last {
			drawing, last = atStep(step), step
		}
		return drawing
	}
}

func spotsOf(h hex.Coord, corners [6]point, s spelling, n hexmap.Notation) (spots []spot) {
	between := func(a, b point, ending, note string) spot {
		return spot{s.ofPoint(h, n, ending), note, float64(a.X+b.X) / 2, float64(a.Y+b.Y) / 2}
	}
	for i, corner := range corners {
		spots = append(spots,
			between(corner, corner, "."+n.Orientation.CornerNames()[i], "corner"),
			between(corner, corners[(i+1)%6], "/"+n.Orientation.SideNames()[i], "middle of a side"))
	}
	return spots
}

func largestScale(part image.Rectangle) float64 {
	width, height := float64(part.Dx()), float64(part.Dy())
	return min(math.Sqrt(mostPixels/width/height), mostSide/max(width, height), page.MaxScale)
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
	sheet := image.Rect(0, 0, size.Width, size.Height)
	drawn := newPicture(sheet, &p.Page, format, report.Count(p.Discs, "disc", "discs"))
	drawn.write = func(w io.Writer, _ int, _ image.Rectangle, _ float64) error {
		_, err := w.Write(file.Bytes())
		return err
	}
	return drawn, nil
}

func newPicture(sheet image.Rectangle, page *page.Page, format render.Format, content string) *picture {
	return &picture{
		ID:          rand.Text(),
		Sheet:       box{point(sheet.Min), sheet.Dx(), sheet.Dy()},
		Summary:     fmt.Sprintf("%s · %d × %d px", content, sheet.Dx(), sheet.Dy()),
		Description: cmp.Or(page.Description, page.Title),
		format:      format,
	}
}
