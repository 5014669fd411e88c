package quantize

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"
	"sync"

	"hexfig/render/internal/raster"
)

// surveyor counts the colours of one band after another. Most of them recur, so one census serves them all.
type surveyor struct {
	census Census
	// indexes has the index of each sample in the palette, once that is chosen.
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
	runs    []run
	heights []int // of each stretch of equal rows, whose runs are given once
}

// run is a place in a surveyor's census, above a length of one byte.
type run uint32

const longestRun = 0xff

// bench is the memory for surveying one band.
type bench struct {
	canvas raster.Canvas[raster.Pixel]
	ends   []int32
	runs   []run
}

var benches = sync.Pool{New: func() any { return new(bench) }}

func (s *surveyor) survey(picture *raster.Picture, band *raster.Band) *survey {
	b := benches.Get().(*bench)
	defer benches.Put(b)
	picture.Paint(&b.canvas, band)
	runs := slices.Grow(b.runs[:0], len(b.canvas.Pix)/2)
	var heights []int
	for width, rest := band.Rect.Dx(), b.canvas.Pix; len(rest) > 0; {
		row, height := rest[:width], 1
		for height*width < len(rest) && bytes.Equal(raster.Bytes(row), raster.Bytes(rest[height*width:][:width])) {
			height++
		}
		runs = s.census.addRow(runs, row, b.runEnds(row), height)
		heights, rest = append(heights, height), rest[height*width:]
	}
	b.runs = runs
	keepSmooth(&s.census, &b.canvas)
	return &survey{s, slices.Clone(runs), heights}
}

// addRow counts a row that stands for height of them, and appends its runs.
func (c *Census) addRow(runs []run, row []raster.Pixel, ends []int32, height int) []run {
	start := 0
	for _, end := range ends {
		length, place := int(end)-start, c.guess(row[start])
		if place < 0 {
			place = c.enter(row[start])
		}
		c.Samples[place].Weight += length * height
		for ; length > longestRun; length -= longestRun {
			runs = append(runs, run(place<<8|longestRun))
		}
		runs, start = append(runs, run(place<<8|length)), int(end)
	}
	return runs
}

// runEnds returns where each run of a row ends. Its loop has no branch, since edges can't be foreseen.
func (b *bench) runEnds(row []raster.Pixel) []int32 {
	b.ends = slices.Grow(b.ends[:0], len(row))
	ends, n, last := b.ends[:len(row)], 0, row[0]
	for x, p := range row {
		ends[n] = int32(x)
		n += int((uint64(p^last) + math.MaxUint32) >> 32) // 1 if they differ
		last = p
	}
	return append(ends[:n], int32(len(row)))
}

// stride is how many pixels of a run are written at a time. The next run covers what spills.
const stride = 32

// paint fills a canvas of the band's size.
func (s *survey) paint(c *raster.Canvas[uint8]) {
	c.Pix = slices.Grow(c.Pix, stride)
	width, runs, rest := c.Rect.Dx(), s.runs, c.Pix
	for _, height := range s.heights {
		runs = paintRow(rest[:width+stride], runs, s.by.indexes)
		for y := 1; y < height; y++ {
			copy(rest[y*width:], rest[:width])
		}
		rest = rest[height*width:]
	}
}

// paintRow takes a row with room for a stride past its end, and returns the runs that are left.
func paintRow(row []uint8, runs []run, indexes []uint8) []run {
	i := 0
	for at, width := 0, len(row)-stride; at < width; i++ {
		word, end := uint64(indexes[runs[i]>>8])*0x0101010101010101, at+int(runs[i]&longestRun)
		for ; at < end; at += stride {
			to := row[at : at+stride]
			binary.LittleEndian.PutUint64(to, word)
			binary.LittleEndian.PutUint64(to[8:], word)
			binary.LittleEndian.PutUint64(to[16:], word)
			binary.LittleEndian.PutUint64(to[24:], word)
		}
		at = end
	}
	return runs[i:]
}
