package text

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/bidi"
	"golang.org/x/text/unicode/norm"

	"hexfig/render/internal/scene"
)

// Paragraph is shaped text that has yet to be broken into lines.
type Paragraph struct {
	clusters []cluster // in the order they are read
}

// cluster is the glyphs of some characters that can't be parted.
type cluster struct {
	Line
	start        int // in the text
	level        int // of the bidirectional algorithm; odd runs leftward
	space, joins bool
	// A line may or must begin here.
	mayBreak, mustBreak bool
}

// Paragraph shapes text. A newline in it begins a new line, other white space
// is one space, and control characters are left out. Each line as written runs
// the way of its first letter. A character that no font has is an error.
func (s *Setter) Paragraph(text string, style Style) (p Paragraph, err error) {
	for written := range strings.FieldsFuncSeq(text, isNewline) {
		runes := tidy(written)
		if len(runes) == 0 {
			continue
		}
		clusters, err := s.clusters(runes, style)
		if err != nil {
			return Paragraph{}, err
		}
		s.markBreaks(clusters)
		if p.clusters != nil {
			gap := cluster{Line: Line{Width: 0.27, Chars: " "}, space: true} // for when all is on one line
			clusters = append(append(p.clusters, gap), clusters...)
		}
		p.clusters = clusters
	}
	return p, nil
}

// markBreaks relies on the segmenter still holding the text of the clusters.
func (s *Setter) markBreaks(clusters []cluster) {
	for lines := s.segmenter.LineIterator(); lines.Next(); {
		if i, ok := slices.BinarySearchFunc(clusters, lines.Line().Offset, func(c cluster, start int) int {
			return c.start - start
		}); ok {
			clusters[i].mayBreak, clusters[i].mustBreak = true, i == 0
		}
	}
}

func isNewline(r rune) bool { return strings.ContainsRune("\n\v\f\r\u0085\u2028\u2029", r) }

func tidy(line string) []rune {
	const softHyphen = '\u00ad'
	line = strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case unicode.IsControl(r) || r == softHyphen:
			return -1
		}
		return r
	}, line)
	return slices.CompactFunc([]rune(norm.NFC.String(strings.Trim(line, " "))), func(a, b rune) bool {
		return a == ' ' && b == ' '
	})
}

// levelsOf returns each character's level in the bidirectional algorithm.
func levelsOf(text []rune) []int {
	const firstLeftward = 0x590
	levels := make([]int, len(text))
	if slices.Max(text) < firstLeftward {
		return levels
	}
	// The runs on offer merge levels 0 and 2, which would put a number that
	// ends a Hebrew phrase on its wrong side, and so do those of x/text. Only the
	// field has them apart. TestVisualOrder fails if a new version changes it.
	exact := reflect.ValueOf(new(bidi.Paragraph).Segment(text, bidi.Neutral)).FieldByName("levels")
	for i := range exact.Len() {
		levels[i] = int(exact.Index(i).Int())
	}
	return levels
}

// Empty reports whether the paragraph would leave no mark.
func (p Paragraph) Empty() bool {
	return !slices.ContainsFunc(p.clusters, func(c cluster) bool { return len(c.Glyphs) > 0 })
}

// Line returns all of the paragraph on one line.
func (p Paragraph) Line() Line { return p.line(0, len(p.clusters)) }

// Wrap returns the fewest lines that are no wider than width ems, as even as
// they can be. A word that is wider has a line to itself.
func (p Paragraph) Wrap(width float64) []Line { return p.Fold(len(p.starts(width))) }

// Fold returns the narrowest setting in at most count lines, or in as many as were written.
func (p Paragraph) Fold(count int) []Line {
	starts := p.starts(math.Inf(1))
	if count > len(starts) {
		narrow, wide := p.widths()
		for wide-narrow > 0.05 {
			middle := float64((narrow + wide) / 2)
			if tried := p.starts(middle); len(tried) <= count {
				wide, starts = middle, tried
			} else {
				narrow = middle
			}
		}
	}
	return p.lines(starts)
}

// Fill returns lines that each take all that fits in width ems, as running text does.
func (p Paragraph) Fill(width float64) []Line { return p.lines(p.starts(width)) }

func (p Paragraph) lines(starts []int) (lines []Line) {
	for i, start := range starts {
		end := len(p.clusters)
		if i+1 < len(starts) {
			end = starts[i+1]
		}
		lines = append(lines, p.line(start, end))
	}
	return lines
}

// widths returns those of the widest word and of the whole.
func (p Paragraph) widths() (widest, whole float64) {
	word := 0.0
	for _, c := range p.clusters {
		if c.mayBreak {
			word = 0
		}
		if word, whole = word+c.Width, whole+c.Width; !c.space {
			widest = max(widest, word)
		}
	}
	return widest, whole
}

// starts returns the first cluster of each line, when each takes all that fits.
func (p Paragraph) starts(width float64) (starts []int) {
	var line, word float64
	wordStart := 0
	for i, c := range p.clusters {
		if c.mayBreak {
			wordStart, word = i, 0
		}
		line, word = line+c.Width, word+c.Width
		if i == 0 || c.mustBreak || !c.space && line > width && wordStart > starts[len(starts)-1] {
			starts, line = append(starts, wordStart), word
		}
	}
	return starts
}

// line puts some clusters in the order they are seen.
func (p Paragraph) line(start, end int) (line Line) {
	var chars strings.Builder // with the space at its end, which parts it from the next line in a search
	chars.Grow(end - start)
	for _, c := range p.clusters[start:end] {
		chars.WriteString(c.Chars)
	}
	for end > start && p.clusters[end-1].space {
		end--
	}
	var before cluster
	line.Glyphs, line.Chars = make([]scene.Glyph, 0, end-start), chars.String()
	for _, c := range reorder(p.clusters[start:end]) {
		first := len(line.Glyphs)
		line.Append(c.Line)
		if len(c.Glyphs) > 0 && first > 0 {
			g := &line.Glyphs[first]
			g.Tied, g.AfterSpace = before.joins && c.joins && !before.space, before.space
		}
		before = c
	}
	line.Width = max(line.Width, 0) // a damaged font may kern further back than it advances
	return line
}

// reorder is rule L2 of the bidirectional algorithm.
func reorder(clusters []cluster) []cluster {
	highest := 0
	for _, c := range clusters {
		highest = max(highest, c.level)
	}
	if highest > 0 {
		clusters = slices.Clone(clusters)
	}
	for level := highest; level > 0; level-- {
		for start := 0; start < len(clusters); start++ {
			end := start
			for end < len(clusters) && clusters[end].level >= level {
				end++
			}
			slices.Reverse(clusters[start:end])
			start = end
		}
	}
	return clusters
}
