package svg

import (
	"bytes"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"
	"time"

	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
)

// rules takes the id of the actors' group, the seconds and the number of plays.
// An element names the keyframes that show it in --s, and those that move it in --m.
const (
	rules = "#%[1]s [style]{animation:var(--s,none) %[2]ss step-end %[3]s forwards," +
		"var(--m,none) %[2]ss linear %[3]s forwards}\n"
	lessMotion = "@media(prefers-reduced-motion:reduce){#%s [style]{animation:none!important}}\n"
)

// EncodeAnimation writes an animation as CSS keyframes, which need no script. Without
// them, as when the reader asks for less motion, the picture is the first frame.
func EncodeAnimation(w io.Writer, a *scene.Document, progress func(done, total int)) error {
	return encodeScore(w, a, newScore(a, 0, progress), true)
}

// Rest is what [Inline] adds to each stop, so that the start of one is a time at which nothing moves.
const Rest = 200 * time.Millisecond

// Inline returns the markup of a document for an HTML page, whose script sets its time, and its stops.
func Inline(a *scene.Document, progress func(done, total int)) (markup []byte, stops []Stop) {
	var out bytes.Buffer // writing to it can't fail
	if a.Count == 1 {
		Encode(&out, a.First())
	} else {
		s := newScore(a, Rest, progress)
		encodeScore(&out, a, s, false)
		stops = s.stops
	}
	return out.Bytes()[bytes.Index(out.Bytes(), []byte("<svg")):], stops
}

func encodeScore(w io.Writer, a *scene.Document, s *score, playsItself bool) error {
	first := a.First()
	d := &animation{document: begin(first), score: s, names: map[string]string{}}
	d.group(first.Backdrop().Root)
	plays, group := "infinite", d.newID()
	if a.Plays > 0 {
		plays = strconv.Itoa(a.Plays)
	}
	if d.css = fmt.Appendf(nil, rules, group, scene.FinePrecision.Format(s.length.Seconds()), plays); playsItself {
		d.css = fmt.Appendf(d.css, lessMotion, group)
	}
	var copies scene.Uses
	for _, r := range s.roles {
		for _, e := range r.inked {
			if e.Leaf == nil {
				copies = append(copies, e.Use)
			}
		}
	}
	d.define(copies)
	d.Group(attribute("id", group))
	for _, r := range s.roles {
		d.actor(r)
	}
	d.Gend()
	fmt.Fprintf(d.Writer, "<style>\n%s</style>\n", d.css)
	return d.end(w)
}

// animation is an animated SVG being written.
type animation struct {
	*document
	*score
	css []byte
	// names has the name of each distinct set of keyframes.
	names map[string]string
}

// actor writes an actor's elements. Neighbours that come, go and move together share a group.
func (d *animation) actor(r *role) {
	if r.clip != (shape.Box{}) {
		d.Group(d.clip(shape.Rounded(r.clip, 0)))
		defer d.Gend()
	}
	for elements := range together(r.inked) {
		d.shelve()
		d.ink(elements)
	}
	if len(r.texts) == 0 {
		return
	}
	d.Group(`fill-opacity="0"`)
	for elements := range together(r.texts) {
		end := d.animate(elements[0])
		for _, e := range elements {
			d.text(e.Leaf.(*scene.Text).OnPage(e.Matrix()))
		}
		end()
	}
	d.Gend()
}

// together yields the runs of elements that come, go and move as one.
func together(elements []*element) iter.Seq[[]*element] {
	same := func(p, q glide) bool { return p.time == q.time && p.offset.Sub(q.offset).Len() < 1e-6 }
	return func(yield func([]*element) bool) {
		for rest := elements; len(rest) > 0; {
			n, first := 1, rest[0]
			for n < len(rest) && slices.Equal(first.turns, rest[n].turns) &&
				slices.EqualFunc(first.glides, rest[n].glides, same) {
				n++
			}
			if !yield(rest[:n]) {
				return
			}
			rest = rest[n:]
		}
	}
}

// ink writes some elements as they are in the first frame. A lone copy, such as a digit, needs no group.
func (d *animation) ink(elements []*element) {
	if e := elements[0]; len(elements) == 1 && e.Leaf == nil && e.Upright() {
		attributes := append(d.animated(e), attribute("transform", transformOf(e.At, e.Scale)))
		if e.Color.A > 0 {
			attributes = append(attributes, attribute("color", rgb(e.Color)))
		}
		fmt.Fprintf(d.Writer, `<use xlink:href="#%s" %s/>`+"\n", d.symbols[e.Definition()],
			strings.Join(attributes, " "))
		return
	}
	var nodes []scene.Node
	for _, e := range elements {
		nodes = append(nodes, e.Node())
	}
	defer d.animate(elements[0])()
	d.nodes(nodes)
}

// animate begins a group with the keyframes of an element, if it has any.
func (d *animation) animate(e *element) (end func()) {
	attributes := d.animated(e)
	if attributes == nil {
		return func() {}
	}
	d.Group(attributes...)
	return d.Gend
}

// animated returns the attributes that give an element its keyframes.
func (d *animation) animated(e *element) (attributes []string) {
	var style []string
	if len(e.turns) > 1 || e.turns[0] > 0 {
		style = append(style, "--s:"+d.named(d.showing(e)))
	}
	if len(e.glides) > 0 {
		style = append(style, "--m:"+d.named(d.moving(e)))
	}
	if style != nil {
		attributes = append(attributes, attribute("style", strings.Join(style, ";")))
	}
	if e.turns[0] > 0 {
		attributes = append(attributes, `visibility="hidden"`)
	}
	return attributes
}

// keyframe is a rule that holds at some time.
type keyframe struct {
	time time.Duration
	rule string
}

func (d *animation) showing(e *element) (keys []keyframe) {
	for i, at := range e.turns {
		keys = append(keys, keyframe{at, [...]string{"visibility:visible", "visibility:hidden"}[i%2]})
	}
	return keys
}

func (d *animation) moving(e *element) (keys []keyframe) {
	pixels := func(length float64) string {
		if written := scene.SheetPrecision.Format(length); written != "0" {
			return written + "px"
		}
		return "0"
	}
	for _, g := range e.glides {
		keys = append(keys, keyframe{g.time, "translate:" + pixels(g.offset.X) + " " + pixels(g.offset.Y)})
	}
	return keys
}

// named returns the name of some keyframes, and writes them if they are new: each rule once, after all of its times.
func (d *animation) named(keys []keyframe) string {
	// Times are good to a tenth of the briefest frame, or better.
	precision := max(100, scene.PrecisionFor(100*100*float64(d.shortest)/float64(d.score.length)))
	var rules []string
	times := map[string][]byte{}
	// Where 100% is left out, CSS takes the element as it is written.
	for _, k := range append(keys, keyframe{d.score.length, keys[len(keys)-1].rule}) {
		if times[k.rule] == nil {
			rules = append(rules, k.rule)
		}
		percent := precision.Steps(100 * float64(k.time) / float64(d.score.length))
		times[k.rule] = append(precision.Append(times[k.rule], percent), "%,"...)
	}
	var body []byte
	for _, rule := range rules {
		body = fmt.Appendf(body, "%s{%s}", times[rule][:len(times[rule])-1], rule)
	}
	name := d.names[string(body)]
	if name == "" {
		name = d.newID()
		d.names[string(body)], d.css = name, fmt.Appendf(d.css, "@keyframes %s{%s}\n", name, body)
	}
	return name
}
