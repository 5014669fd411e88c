package iconfile

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"hexfig/internal/csscolor"
	"hexfig/internal/shape"
)

// style is the properties that an element hands down to its children.
type style struct {
	// current is the color property, which currentColor stands for. If it is unset, the palette's ink is.
	fill, current              shape.Paint
	fillSet                    bool
	stroke                     shape.Stroke
	fillOpacity, strokeOpacity float64
	miterLimit, dashOffset     float64
	evenOdd, strokeFirst       bool
	hidden                     bool
}

// initialStyle is that of SVG.
func initialStyle() style {
	return style{
		current: shape.Inherited, fillOpacity: 1, strokeOpacity: 1, miterLimit: shape.MiterLimit,
		stroke: shape.Stroke{Width: 1, Cap: shape.ButtCap, Join: shape.MiterJoin},
	}
}

func (r *reader) restyle(s *style, properties map[string]string) error {
	for _, name := range slices.Sorted(maps.Keys(properties)) {
		if value := properties[name]; value != "" && value != "inherit" {
			if err := r.setProperty(s, name, value); err != nil {
				return about(name, err)
			}
		}
	}
	return nil
}

// setProperty passes over the properties that change nothing in the shapes of
// the subset, such as those of fonts.
func (r *reader) setProperty(s *style, name, value string) (err error) {
	switch name {
	case "fill":
		s.fill, err = r.paint(value)
		s.fillSet = true
	case "stroke":
		s.stroke.Paint, err = r.paint(value)
	case "color":
		var paint shape.Paint
		if paint, err = r.paint(value); !paint.Inherit {
			s.current = paint
		}
	case "fill-opacity":
		s.fillOpacity, err = parseOpacity(value)
	case "stroke-opacity":
		s.strokeOpacity, err = parseOpacity(value)
	case "fill-rule":
		s.evenOdd, err = pick(value, map[string]bool{"nonzero": false, "evenodd": true})
	case "visibility":
		s.hidden, err = pick(value, map[string]bool{"visible": false, "hidden": true, "collapse": true})
	case "paint-order":
		stroke, fill := strings.Index(value, "stroke"), strings.Index(value, "fill")
		s.strokeFirst = stroke >= 0 && (fill < 0 || stroke < fill)
	case "stroke-width":
		s.stroke.Width, err = parseSize(value, r.diagonal())
	case "stroke-linecap":
		s.stroke.Cap, err = pick(value,
			map[string]shape.Cap{"butt": shape.ButtCap, "round": shape.RoundCap, "square": shape.SquareCap})
	case "stroke-linejoin":
		s.stroke.Join, err = pick(value,
			map[string]shape.Join{"miter": shape.MiterJoin, "round": shape.RoundJoin, "bevel": shape.BevelJoin})
	case "stroke-miterlimit":
		s.miterLimit, err = parseSize(value, 1)
	case "stroke-dasharray":
		s.stroke.Dash, err = parseDashes(value, r.diagonal())
	case "stroke-dashoffset":
		s.dashOffset, err = parseLength(value, r.diagonal())
	case "clip-path", "mask", "mask-image", "filter", "marker", "marker-start", "marker-mid", "marker-end",
		"mix-blend-mode", "vector-effect", "transform-origin", "transform-box", "offset-path", "animation",
		"animation-name", "background", "background-color", "systemLanguage", "requiredExtensions":
		if !slices.Contains([]string{"none", "normal", "transparent", "0 0"}, value) {
			err = unsupported("this property")
		}
	default:
		if slices.Contains([]string{"--fill", "--shade", "--accent"}, name) {
			err = errors.New("the theme's palette sets this; write the colour itself where it is used")
		}
		r.ownVariables = r.ownVariables || strings.HasPrefix(name, "--")
	}
	return err
}

func pick[T any](word string, choices map[string]T) (T, error) {
	choice, ok := choices[strings.ToLower(word)]
	if !ok {
		return choice, fmt.Errorf("expected one of %s, not %.30q",
			strings.Join(slices.Sorted(maps.Keys(choices)), ", "), word)
	}
	return choice, nil
}

func (r *reader) paint(value string) (shape.Paint, error) {
	if inner, ok := strings.CutPrefix(value, "var(--"); ok && !r.ownVariables {
		name, fallback, _ := strings.Cut(strings.TrimSuffix(inner, ")"), ",")
		if c, ok := r.colors[strings.TrimSpace(name)]; ok {
			return shape.Solid(c), nil
		}
		if fallback != "" {
			value = strings.TrimSpace(fallback)
		}
	}
	c, ok := csscolor.Parse(value)
	switch {
	case strings.EqualFold(value, "none"):
		return shape.Paint{}, nil
	case strings.EqualFold(value, "currentColor"):
		return shape.Inherited, nil
	case strings.HasPrefix(value, "url("):
		return shape.Paint{}, unsupported("a gradient or a pattern")
	case strings.HasPrefix(value, "var("):
		return shape.Paint{}, errors.New("the only variables are the palette's --fill, --shade and --accent, " +
			"in a file that sets none itself")
	case !ok:
		const paints = "none, currentColor, a colour's name, #rrggbb or rgb()"
		return shape.Paint{}, fmt.Errorf("expected %s, not %.30q", paints, value)
	}
	return shape.Solid(c), nil
}

// fillPaint returns the fill as it is to be drawn. A fill that is never set is the
// palette's ink and not SVG's black, as most sets of icons expect.
func (s *style) fillPaint() shape.Paint {
	if !s.fillSet {
		return faded(shape.Inherited, s.fillOpacity)
	}
	return s.resolve(s.fill, s.fillOpacity)
}

// resolve returns a paint as it is to be drawn.
func (s *style) resolve(paint shape.Paint, opacity float64) shape.Paint {
	if paint.Inherit {
		paint = s.current
	}
	return faded(paint, opacity)
}

func faded(paint shape.Paint, opacity float64) shape.Paint {
	paint.Color.A = uint8(math.Round(float64(paint.Color.A) * opacity))
	return paint
}

func parseOpacity(text string) (float64, error) {
	v, err := parseLength(text, 1)
	return max(0, min(v, 1)), err
}

func parseSize(text string, whole float64) (float64, error) {
	v, err := parseLength(text, whole)
	if v < 0 {
		return 0, errors.New("it can't be negative")
	}
	return v, err
}

func parseDashes(text string, whole float64) (dashes []float64, err error) {
	const most = 64
	fields := strings.Fields(strings.ReplaceAll(text, ",", " "))
	if len(fields) > most {
		return nil, fmt.Errorf("it has more lengths than the limit of %d", most)
	}
	for i := 0; i < len(fields) && text != "none"; i++ {
		length, err := parseSize(fields[i], whole)
		if err != nil {
			return nil, err
		}
		dashes = append(dashes, length)
	}
	if len(dashes) == 0 || slices.Max(dashes) == 0 {
		return nil, nil
	}
	return slices.Repeat(dashes, 1+len(dashes)%2), nil
}
