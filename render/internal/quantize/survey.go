package quantize

import (
	"bytes"
	"encoding/binary"
	"slices"
	"sync"

	"hexfig/render/internal/raster"
)

// surveyor counts the colours of one band after another. Most of them recur, so one census serves them all.
type surveyor struct {
	census Census
	// Once all bands are done, places has each sample's place in the picture's census, and indexes that in its palette.
	places  []int32
	indexes []uint8
}

// crew lends surveyors, each to one goroutine at a time. Which of them gets a band is left to chance.
type crew struct {
	mutex sync.Mutex
	idle  []*surveyor
}

func (c *crew) take() *surveyor {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if len(c.idle) == 0 {
		return new(surveyor)
	}
	s := c.idle[0]
	c.idle = c.idle[1:]
	return s
}

func (c *crew) put(s *surveyor) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.idle = append(c.idle, s)
}

// survey is a painted band in short: its rows, as runs of one colour.
type survey struct {
	by      *surveyor
	runs    runs
	heights []int // of each stretch of equal rows, whose runs are given once
}

// runs has a few bytes for each run: a place in a surveyor's census, above the length less one. They are
// read and written four at a time, so there is a spare one at the end.
type runs []byte

const (
	runBytes, lengthBits = 3, 5
	// longestRun is so short that a run is painted with no loop.
	longestRun = 1 << lengthBits
	// mostPlaces is as many as a run can tell apart. A census is given up at [mostColors], which is fewer.
	mostPlaces = 1 << (8*runBytes - lengthBits)
)

// bench is the memory for surveying one band.
type bench struct {
	canvas raster.Canvas[raster.Pixel]
	starts []int32
	runs   runs
}

var benches = sync.Pool{New: func() any { return new(bench) }}

func (s *surveyor) survey(picture *raster.Picture, band *raster.Band) *survey {
	b := benches.Get().(*bench)
	defer benches.Put(b)
	picture.Paint(&b.canvas, band)
	runs := slices.Grow(b.runs[:0], len(b.canvas.Pix))
	var heights []int
	for width, rest := band.Rect.Dx(), b.canvas.Pix; len(rest) > 0; {
		row, height := rest[:width], 1
		for height*width < len(rest) && bytes.Equal(raster.Bytes(row), raster.Bytes(rest[height*width:][:width])) {
			height++
		}
		runs = s.census.addRow(runs, row, b.runStarts(row), height)
		heights, rest = append(heights, height), rest[height*width:]
	}
	b.runs = runs
	keepSmooth(&s.census, &b.canvas, picture.HasImages)
	return &survey{s, slices.Clone(runs[:len(runs)+1]), heights}
}

// addRow counts a row that stands for height of them, and appends its runs.
func (c *Census) addRow(to runs, row []raster.Pixel, starts []int32, height int) runs {
	at, start := len(to), starts[0]
	to = slices.Grow(to, runBytes*len(starts))
	for _, end := range starts[1:] {
		place := c.guess(row[start])
		if place < 0 {
			place = c.enter(row[start])
		}
		c.Samples[place].Weight += int(end-start) * height
		binary.LittleEndian.PutUint32(to[at:at+4:at+4], uint32(place<<lengthBits)|uint32(end-start-1))
		at, start = at+runBytes, end
	}
	return to[:at]
}

// runStarts returns where each run of a row starts, and then the row's end.
func (b *bench) runStarts(row []raster.Pixel) []int32 {
	b.starts = slices.Grow(b.starts[:0], len(row)+1)
	starts, n, x := b.starts[:len(row)+1], 0, 0
	for ; x+longestRun <= len(row); x += longestRun {
		n += findStarts((*[longestRun]int32)(starts[n:]), (*[longestRun]raster.Pixel)(row[x:]), int32(x))
	}
	for ; x <= len(row); x, n = x+1, n+1 {
		starts[n] = int32(x)
	}
	return starts[:n]
}

// findStarts notes where runs start among some pixels from x on, and returns how many do.
// It has no branch on a colour, since edges can't be foreseen.
func findStarts(starts *[longestRun]int32, pixels *[longestRun]raster.Pixel, x int32) int {
	n, last := uint(0), ^pixels[0]
	note := func(p raster.Pixel) {
		if starts[n%longestRun] = x; p != last {
			n++
		}
		x, last = x+1, p
	}
	for i := 0; i < longestRun-3; i += 4 {
		note(pixels[i])
		note(pixels[i+1])
		note(pixels[i+2])
		note(pixels[i+3])
	}
	return int(n)
}

// paint fills a canvas of the band's size.
func (s *survey) paint(c *raster.Canvas[uint8]) {
	c.Pix = slices.Grow(c.Pix, longestRun)
	width, runs, rest := c.Rect.Dx(), s.runs, c.Pix
	for _, height := range s.heights {
		runs = paintRow(rest[:width+longestRun], runs, s.by.indexes)
		for y := 1; y < height; y++ {
			copy(rest[y*width:], rest[:width])
		}
		rest = rest[height*width:]
	}
}

// paintRow returns the runs that are left. It paints each as if it were the longest, and the next
// covers what spills. The row has room for that past its end.
func paintRow(row []uint8, from runs, indexes []uint8) runs {
	i := 0
	for at, width := 0, len(row)-longestRun; at < width; i += runBytes {
		run, to := binary.LittleEndian.Uint32(from[i:i+4:i+4]), row[at:at+longestRun:at+longestRun]
		word := uint64(indexes[run>>lengthBits%mostPlaces]) * 0x0101010101010101
		binary.LittleEndian.PutUint64(to, word)
		binary.LittleEndian.PutUint64(to[8:], word)
		binary.LittleEndian.PutUint64(to[16:], word)
		binary.LittleEndian.PutUint64(to[24:], word)
		at += int(run%longestRun) + 1
	}
	return from[i:]
}
