package iconfile

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

	"hexfig/internal/files"
	"hexfig/internal/shape"
)

// reader turns the elements of an SVG file into the marks of a symbol.
type reader struct {
	colors map[string]color.NRGBA
	root   *element
	rules  []rule
	view   shape.Box
	// ownVariables tells that the file sets CSS variables, so a fallback may not be what is meant.
	ownVariables bool
	marks        []mark
	// points and ruleBytes are counted for the limits.
	points, ruleBytes int
}

// SVG reads an SVG file. colors has the values of CSS variables, by their names without the dashes.
func SVG(data []byte, colors map[string]color.NRGBA) (*shape.Symbol, error) {
	r := reader{colors: colors}
	if err := r.read(data); err != nil {
		return nil, err
	}
	return symbolOf(r.marks), nil
}

func (r *reader) read(data []byte) (err error) {
	if err := checkLength(len(data)); err != nil {
		return err
	}
	if r.root, err = parseXML(files.Text(data)); err != nil {
		return err
	}
	if err := r.addStyleSheets(r.root); err != nil {
		return err
	}
	if r.view, err = viewOf(r.root); err != nil {
		return r.root.blame(err)
	}
	if err := r.draw(r.root, initialStyle(), fit(r.view)); err != nil {
		return err
	}
	if len(r.marks) == 0 {
		return errors.New("it draws nothing within its viewBox")
	}
	return nil
}

// viewOf returns the part of the drawing that is the icon.
func viewOf(root *element) (shape.Box, error) {
	width, _ := parseLength(root.attributes["width"], 0)
	height, _ := parseLength(root.attributes["height"], 0)
	v, err := parseNumbers(root.attributes["viewBox"])
	if len(v) == 0 {
		v = []float64{0, 0, width, height}
	}
	if err != nil || len(v) != 4 || min(v[2], v[3]) < 1e-3 {
		return shape.Box{}, errors.New("it needs a viewBox of four numbers, or a width and a height")
	}
	aspect := root.attributes["preserveAspectRatio"]
	skew := shape.Pt(width, height).Unit().Cross(shape.Pt(v[2], v[3]).Unit())
	if math.Abs(skew) > 0.005 && (aspect == "none" || strings.HasSuffix(aspect, "slice")) {
		return shape.Box{}, unsupported(fmt.Sprintf("preserveAspectRatio=%.30q", aspect))
	}
	if root.attributes["transform"] != "" {
		return shape.Box{}, errors.New("transform is not supported here; move it to a <g>")
	}
	return shape.Box{Max: shape.Pt(v[2], v[3])}.Add(shape.Pt(v[0], v[1])), nil
}

// diagonal is what a percentage is of, in a length that has no direction.
func (r *reader) diagonal() float64 { return r.view.Size().Len() / math.Sqrt2 }

// isUnseen reports whether an element draws nothing by itself. A reference to one is refused elsewhere.
func (e *element) isUnseen() bool {
	return slices.Contains([]string{"title", "desc", "metadata", "style", "defs", "linearGradient", "radialGradient",
		"pattern", "clipPath", "mask", "filter", "marker", "symbol"}, e.name)
}

// shownChildren returns the children to draw. A switch, in which Illustrator keeps
// its own data beside the drawing, shows the first that needs no extension.
func (e *element) shownChildren() []*element {
	if e.name != "switch" {
		return e.children
	}
	for _, child := range e.children {
		if !child.isUnseen() && child.attributes["requiredExtensions"] == "" {
			return []*element{child}
		}
	}
	return nil
}

func (r *reader) draw(e *element, s style, m shape.Matrix) error {
	if e.isUnseen() {
		return nil
	}
	properties, err := cascade(e, r.rules)
	if err != nil || strings.EqualFold(properties["display"], "none") {
		return e.blame(err)
	}
	own, transformErr := parseTransform(e.attributes["transform"])
	opacity, opacityErr := parseOpacity(cmp.Or(properties["opacity"], "1"))
	first := len(r.marks)
	m = own.Then(m)
	err = cmp.Or(about("transform", transformErr), about("opacity", opacityErr), r.restyle(&s, properties))
	if err != nil {
		return e.blame(err)
	}
	isGroup := e == r.root || e.name == "g" || e.name == "a" || e.name == "switch"
	if !isGroup {
		if err := r.drawShape(e, properties, s, m); err != nil {
			return e.blame(err)
		}
	}
	for _, child := range e.shownChildren() {
		before := len(r.marks)
		if err := r.draw(child, s, m); err != nil {
			return err
		}
		if !isGroup && len(r.marks) > before {
			return child.blame(fmt.Errorf("SVG does not draw a shape inside <%s>; move it out", e.name))
		}
	}
	return e.blame(fade(r.marks[first:], opacity))
}

func about(name string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", name, err)
}

func (r *reader) drawShape(e *element, properties map[string]string, s style, m shape.Matrix) error {
	g := geometry{properties: properties, r: r}
	path := g.path(e.name)
	if g.err != nil || s.hidden || path.Empty() {
		return g.err
	}
	if s.stroke.Dash != nil && s.stroke.Paint.Visible() && (s.dashOffset != 0 || properties["pathLength"] != "") {
		return unsupported("stroke-dashoffset or pathLength")
	}
	return r.add(path, s, m)
}
