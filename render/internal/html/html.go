// Package html writes a document as one web page that needs no other file. If it is animated, the page is a stepper.
package html

import (
	"bufio"
	"cmp"
	_ "embed"
	"fmt"
	"html"
	"image/color"
	"io"
	"math"

	"hexfig/internal/imprint"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/svg"
	"hexfig/render/internal/tone"
)

var (
	//go:embed page.css
	style string
	//go:embed stepper.js
	script string
)

// head takes the mark, the title, the colours of the paper and the ink, the picture's size, and the style.
const head = `<!doctype html>
%s
<html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; ` +
	`style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>%s</title>
<style>
:root { --paper: %s; --ink: %s; --width: %.0f; --height: %.0f; }
%s</style>
<main>
`

// controls takes the number of the first stop, the index of the last, and the milliseconds that svg adds to each.
const controls = `<nav aria-label="Steps" data-first="%s" data-rest="%[3]d" hidden>
<button id="previous" aria-label="Previous" title="Previous (←)"><i></i></button>
<button id="play" aria-label="Play" title="Play (space)" aria-pressed="false"><i></i></button>
<button id="next" aria-label="Next" title="Next (→)"><i></i></button>
<input id="slider" type="range" min="0" max="%[2]d" value="0" aria-label="Step" autocomplete="off">
<output id="count" aria-hidden="true"></output>
</nav>
<p id="said" aria-live="polite"></p>
<ol id="stops" hidden>
`

// Encode writes a document. Only its first page shows, unless it has stops.
func Encode(w io.Writer, d *scene.Document, progress func(done, total int)) error {
	first, out := d.First(), bufio.NewWriter(w) // its first error sticks
	paper, ink := css(first.Background), css(tone.Legible(tone.Mix(tone.Black, tone.White, 13), first.Background))
	title := html.EscapeString(cmp.Or(first.Title, first.Description, "Figure"))
	fmt.Fprintf(out, head, imprint.HTML, title, paper, ink, math.Ceil(first.Size.X), math.Ceil(first.Size.Y), style)
	picture, stops := svg.Inline(d, progress)
	out.Write(picture)
	out.WriteString("</main>\n")
	if len(stops) > 1 {
		fmt.Fprintf(out, controls, d.FirstStop, len(stops)-1, svg.Rest.Milliseconds())
		for _, s := range stops {
			fmt.Fprintf(out, `<li data-start="%d" data-hold="%d">%s</li>`+"\n",
				s.Start.Milliseconds(), s.Duration.Milliseconds(), html.EscapeString(s.Caption))
		}
		fmt.Fprintf(out, "</ol>\n<script>\n%s</script>\n", script)
	}
	out.WriteString("</html>\n")
	return out.Flush()
}

func css(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x%02x", c.R, c.G, c.B, c.A) }
