package render_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"slices"
	"strings"
	"testing"
	"time"

	"hexfig/model/puzzle"
	"hexfig/model/source"
	"hexfig/render"
)

// playback is an animation as a viewer would show it.
type playback struct {
	frames []*image.NRGBA
	delays []time.Duration
	plays  int
}

func readPuzzle(t testing.TB, yaml string) *puzzle.Puzzle {
	t.Helper()
	s, err := source.Read(strings.NewReader(yaml), "puzzle.yaml", nil)
	if err != nil {
		t.Fatal(err)
	}
	return s.Puzzle
}

func puzzleFile(t testing.TB, p *puzzle.Puzzle, format render.Format) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := render.Puzzle(&file, p, format, nil); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func decodeFrame(t testing.TB, file []byte) *image.NRGBA {
	t.Helper()
	m, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	if direct, ok := m.(*image.NRGBA); ok {
		return direct
	}
	frame := image.NewNRGBA(m.Bounds())
	for y := range frame.Rect.Dy() {
		for x := range frame.Rect.Dx() {
			frame.SetNRGBA(x, y, color.NRGBAModel.Convert(m.At(x, y)).(color.NRGBA))
		}
	}
	return frame
}

// frameSequence decodes a puzzle's PNG frames.
func frameSequence(t testing.TB, p *puzzle.Puzzle) (frames []*image.NRGBA) {
	t.Helper()
	count, files, err := render.Frames(p, render.PNG)
	if err != nil {
		t.Fatal(err)
	}
	for file := range files {
		frames = append(frames, decodeFrame(t, file))
	}
	if len(frames) != count {
		t.Fatalf("%d frames came, of %d", len(frames), count)
	}
	return frames
}

func (p *playback) show(screen *image.NRGBA, delay time.Duration) {
	frame := *screen
	frame.Pix = slices.Clone(screen.Pix)
	p.frames, p.delays = append(p.frames, &frame), append(p.delays, delay)
}

// playGIF plays a file twice over, without clearing the screen between, as some viewers do.
func playGIF(t testing.TB, file []byte) (first, second playback) {
	t.Helper()
	g, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	if g.LoopCount != 0 {
		first.plays = max(1, g.LoopCount+1)
	}
	screen := image.NewNRGBA(image.Rect(0, 0, g.Config.Width, g.Config.Height))
	for _, p := range []*playback{&first, &second} {
		for i, patch := range g.Image {
			before := slices.Clone(screen.Pix)
			draw.Draw(screen, patch.Rect, patch, patch.Rect.Min, draw.Over)
			p.show(screen, time.Duration(g.Delay[i])*10*time.Millisecond)
			switch g.Disposal[i] {
			case gif.DisposalBackground:
				draw.Draw(screen, patch.Rect, image.Transparent, image.Point{}, draw.Src)
			case gif.DisposalPrevious:
				screen.Pix = before
			}
		}
	}
	return first, second
}

func appendChunk(file []byte, name string, data []byte) []byte {
	body := append([]byte(name), data...)
	file = append(binary.BigEndian.AppendUint32(file, uint32(len(data))), body...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(body))
}

// playAPNG gives each frame to the standard decoder as a PNG of its own.
func playAPNG(t testing.TB, file []byte) (p playback) {
	t.Helper()
	word := func(data []byte, i int) int { return int(binary.BigEndian.Uint32(data[4*i:])) }
	screen := decodeFrame(t, file)
	var header, control []byte
	count, sequence := 0, 0
	for rest := file[8:]; len(rest) > 0; rest = rest[12+word(rest, 0):] {
		name, data := string(rest[4:8]), rest[8:8+word(rest, 0)]
		if name == "fcTL" || name == "fdAT" {
			if word(data, 0) != sequence {
				t.Fatalf("chunk %d is numbered %d", sequence, word(data, 0))
			}
			data, sequence = data[4:], sequence+1
		}
		switch name {
		case "IHDR":
			header = data
		case "acTL":
			count, p.plays = word(data, 0), word(data, 1)
		case "fcTL":
			if control = data; control[20] != 0 || control[21] != 0 {
				t.Fatal("this player knows only frames that replace a rectangle and stay")
			}
		case "IDAT", "fdAT":
			single := appendChunk(slices.Clone(file[:8]), "IHDR", slices.Concat(control[:8], header[8:]))
			patch := decodeFrame(t, appendChunk(appendChunk(single, "IDAT", data), "IEND", nil))
			draw.Draw(screen, patch.Rect.Add(image.Pt(word(control, 2), word(control, 3))), patch, image.Point{},
				draw.Src)
			p.show(screen, time.Duration(word(control, 4)>>16)*time.Second/time.Duration(word(control, 4)&0xffff))
		}
	}
	if len(p.frames) != count {
		t.Fatalf("%d frames, but the header says %d", len(p.frames), count)
	}
	return p
}

// likeness says whether a pixel will do for another.
type likeness func(got, want color.NRGBA) bool

func exactly(got, want color.NRGBA) bool { return got == want || got.A == 0 && want.A == 0 }

func colorsWithin(most int) likeness {
	near := func(a, b uint8) bool { return int(max(a, b)-min(a, b)) <= most }
	return func(got, want color.NRGBA) bool {
		return near(got.R, want.R) && near(got.G, want.G) && near(got.B, want.B)
	}
}

// inAPalette allows for a GIF's 255 colours, and for pixels that are either there or not.
func inAPalette(got, want color.NRGBA) bool {
	return got.A == 0 && want.A < 0x80 || got.A == 0xff && want.A >= 0x80 && colorsWithin(48)(got, want)
}

// unlike returns the pixels of got that won't do.
func unlike(got, want *image.NRGBA, alike likeness) (pixels []image.Point) {
	for y := range want.Rect.Dy() {
		for x := range want.Rect.Dx() {
			if !alike(got.NRGBAAt(x, y), want.NRGBAAt(x, y)) {
				pixels = append(pixels, image.Pt(x, y))
			}
		}
	}
	return pixels
}

func compareFrames(t *testing.T, got, want []*image.NRGBA, alike likeness) {
	t.Helper()
	compareFramesBut(t, 0, got, want, alike)
}

// compareFramesBut allows each frame some wrong pixels, since a palette of 255 drops a busy map's rarest colours.
func compareFramesBut(t *testing.T, specks int, got, want []*image.NRGBA, alike likeness) {
	t.Helper()
	if len(got) != len(want) || got[0].Rect != want[0].Rect {
		t.Fatalf("%d frames of %v, want %d of %v", len(got), got[0].Rect, len(want), want[0].Rect)
	}
	for i := range want {
		if i > 0 && got[i] == got[i-1] && want[i] == want[i-1] {
			continue // a frame that is held
		}
		if wrong := unlike(got[i], want[i], alike); len(wrong) > specks {
			at := wrong[0]
			t.Fatalf("frame %d has %d wrong pixels; %v is %v, want %v", i, len(wrong), at, got[i].At(at.X, at.Y),
				want[i].At(at.X, at.Y))
		}
	}
}
