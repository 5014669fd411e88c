package quantize

import (
	"bytes"
	"encoding/binary"
	"image"
	"math"
	"slices"
	"sync"

	"hexfig/render/internal/raster"
)

// survey is a painted band in short: its colours, and its rows as runs of them.
type survey struct {
	band    *raster.Band // nil if the colours have only been counted
	samples []Sample
	runs    []run
	heights []int // of each stretch of equal rows, whose runs are given once
}

// run is a place in a survey's samples, above a length of one byte.
type run uint32

const longestRun = 0xff

// surveyor is the memory for surveying one band.
type surveyor struct {
	canvas raster.Canvas[raster.Pixel]
	census Census
	ends   []int32
	runs   []run
}

var surveyors = sync.Pool{New: func() any { return new(surveyor) }}

// countOf returns the colours of some bare bands.
func countOf(picture *raster.Picture, rect image.Rectangle) *survey {
	var census Census
	picture.CountBare(rect, func(p raster.Pixel, count int) { census.Add(p, count) })
	return &survey{samples: census.Samples}
}

func surveyOf(picture *raster.Picture, band *raster.Band) *survey {
	s := surveyors.Get().(*surveyor)
	defer surveyors.Put(s)
	picture.Paint(&s.canvas, band)
	s.census.Reset()
	s.runs = s.runs[:0]
	var heights []int
	for width, rest := band.Rect.Dx(), s.canvas.Pix; len(rest) > 0; {
		row, height := rest[:width], 1
		for height*width < len(rest) && bytes.Equal(raster.Bytes(row), raster.Bytes(rest[height*width:][:width])) {
			height++
		}
		s.addRow(row, height)
		heights, rest = append(heights, height), rest[height*width:]
	}
	keepSmooth(&s.census, &s.canvas)
	return &survey{band, slices.Clone(s.census.Samples), slices.Clone(s.runs), heights}
}

// addRow adds a row that stands for height of them.
func (s *surveyor) addRow(row []raster.Pixel, height int) {
	census, runs, start := &s.census, s.runs, 0
	for _, end := range s.runEnds(row) {
		length, place := int(end)-start, census.guess(row[start])
		if place < 0 {
			place = census.enter(row[start])
		}
		census.Samples[place].Weight += length * height
		for ; length > longestRun; length -= longestRun {
			runs = append(runs, run(place<<8|longestRun))
		}
		runs, start = append(runs, run(place<<8|length)), int(end)
	}
	s.runs = runs
}

// runEnds returns where each run of a row ends. Its loop has no branch, since edges can't be foreseen.
func (s *surveyor) runEnds(row []raster.Pixel) []int32 {
	s.ends = slices.Grow(s.ends[:0], len(row))
	ends, n, last := s.ends[:len(row)], 0, row[0]
	for x, p := range row {
		ends[n] = int32(x)
		n += int((uint64(p^last) + math.MaxUint32) >> 32) // 1 if they differ
		last = p
	}
	return append(ends[:n], int32(len(row)))
}

// paint fills a canvas of the band's size, given the index of each sample.
func (s *survey) paint(c *raster.Canvas[uint8], indexes []uint8) {
	const stride = 16 // a run is written so many pixels at a time, and the next covers what spills
	width, runs, at := c.Rect.Dx(), s.runs, 0
	c.Pix = slices.Grow(c.Pix, stride)
	pixels := c.Pix[:len(c.Pix)+stride]
	for _, height := range s.heights {
		for rowEnd := at + width; at < rowEnd; runs = runs[1:] {
			word, end := uint64(indexes[runs[0]>>8])*0x0101010101010101, at+int(runs[0]&longestRun)
			for ; at < end; at += stride {
				to := pixels[at : at+stride]
				binary.LittleEndian.PutUint64(to, word)
				binary.LittleEndian.PutUint64(to[8:], word)
			}
			at = end
		}
		for range height - 1 {
			at += copy(pixels[at:], pixels[at-width:at])
		}
	}
}
