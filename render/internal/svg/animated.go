package svg

import (
	"fmt"
	"image/color"
	"io"
	"slices"
	"strconv"
	"strings"

	"hexfig/render/internal/scene"
)

// rules takes the id of the sprites' group, the seconds and the number of plays.
// A sprite names its keyframes in --k.
const rules = `#%[1]s use{animation:var(--k) %[2]ss step-end %[3]s forwards}
@media(prefers-reduced-motion:reduce){#%[1]s use{animation:none!important}}
`

// EncodeAnimation writes an animation of upright sprites as CSS keyframes, which
// need no script. Without them, as when the reader asks for less motion, the
// picture is the first frame.
func EncodeAnimation(w io.Writer, a *scene.Document, progress func(done, total int)) error {
	s := newScore(a, progress)
	d := begin(a.Backdrop())
	d.group(d.page.Root)
	var cast scene.Uses
	for _, t := range s.elements {
		cast = append(cast, t.use)
	}
	d.define(cast)

	plays := "infinite"
	if a.Plays > 0 {
		plays = strconv.Itoa(a.Plays)
	}
	group := d.newID()
	css := fmt.Appendf(nil, rules, group, scene.FinePrecision.Format(s.length.Seconds()), plays)
	var usual color.NRGBA // saves most sprites an attribute
	if len(cast) > 0 {
		usual = cast[len(cast)-1].Color
	}
	d.Group(attribute("id", group), attribute("color", rgb(usual)))
	css = append(css, d.elements(s, usual)...)
	d.Gend()
	fmt.Fprintf(d.Writer, "<style>\n%s</style>\n", css)
	return d.end(w)
}

// elements writes the elements of a score, and returns their keyframes.
func (d *document) elements(s *score, usual color.NRGBA) (css []byte) {
	for elements := s.elements; len(elements) > 0; {
		// The looks of a sprite, such as the ten of a digit, mostly share one place.
		place, n := elements[0].transform(), 1
		for n < len(elements) && !elements[0].gliding && elements[n].transform() == place {
			n++
		}
		own := []string{attribute("transform", place)}
		if n > 1 {
			d.Group(own...)
			own = nil
		}
		for _, t := range elements[:n] {
			name := ""
			if len(t.keys) > 1 {
				name = d.newID()
				css = s.appendKeyframes(css, name, t)
			}
			d.element(t, name, usual, own)
		}
		if elements = elements[n:]; n > 1 {
			d.Gend()
		}
	}
	return css
}

func (t *element) transform() string { return transformOf(t.use.At, t.use.Scale) }

// element writes an element as it is in the first frame, with the name of its keyframes, if it has any.
func (d *document) element(t *element, keyframes string, usual color.NRGBA, more []string) {
	attributes := append([]string{attribute("xlink:href", "#"+d.symbols[t.use.Definition()])}, more...)
	if t.use.Color.A > 0 && t.use.Color != usual {
		attributes = append(attributes, attribute("color", rgb(t.use.Color)))
	}
	if t.keys[0].hidden {
		attributes = append(attributes, `opacity="0"`)
	}
	if keyframes != "" {
		if t.gliding {
			keyframes += ";animation-timing-function:linear"
		}
		attributes = append(attributes, attribute("style", "--k:"+keyframes))
	}
	fmt.Fprintf(d.Writer, "<use %s/>\n", strings.Join(attributes, " "))
}

// pixels writes a length for CSS.
func pixels(length float64) string {
	if length == 0 {
		return "0"
	}
	return scene.SheetPrecision.Format(length) + "px"
}

// appendKeyframes writes each of an element's states once, after all of its times.
func (s *score) appendKeyframes(css []byte, name string, t *element) []byte {
	// Times are good to a tenth of the briefest frame, or better.
	precision := max(100, scene.PrecisionFor(100*100*float64(s.shortest)/float64(s.length)))
	var states []state
	times := map[state][]byte{}
	// Where 0% or 100% is left out, CSS takes the element as it is written.
	keys := t.keys[1:]
	if t.last().state != t.keys[0].state {
		keys = append(slices.Clip(keys), key{s.length, t.last().state})
	}
	for _, k := range keys {
		if times[k.state] == nil {
			states = append(states, k.state)
		}
		times[k.state] = append(precision.Append(times[k.state],
			precision.Steps(100*float64(k.time)/float64(s.length))), "%,"...)
	}
	css = fmt.Appendf(css, "@keyframes %s{", name)
	for _, state := range states {
		rule := "opacity:1"
		if t.gliding {
			rule = "translate:" + pixels(state.at.X-t.use.At.X) + " " + pixels(state.at.Y-t.use.At.Y)
		} else if state.hidden {
			rule = "opacity:0"
		}
		css = fmt.Appendf(css, "%s{%s}", times[state][:len(times[state])-1], rule)
	}
	return append(css, "}\n"...)
}
