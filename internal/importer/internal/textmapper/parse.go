package textmapper

import (
	"html"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"hexfig/internal/importer/internal/draft"
	"hexfig/internal/importer/internal/input"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
)

// point is a column, a row and a level.
type point struct{ x, y, z int }

// hexLine and pathLine wait until the whole file is read, as definitions and options may come last.
type hexLine struct {
	at input.Spot
	point
	rest string
}

type pathLine struct {
	at     input.Spot
	points []point
	rest   string
}

// attributes is a type's SVG attributes, as they are written.
type attributes struct {
	at   input.Spot
	text string
}

type drawing struct {
	at         input.Spot
	name, data string
	isUsed     bool
}

const (
	// maxLine is the most bytes in a hex's line, or in a web address.
	maxLine = 2000
	// maxUnread is how many lines may mean nothing before the first hex.
	maxUnread = 10_000
)

type reader struct {
	*draft.Map
	hexLines  []hexLine
	pathLines []pathLine
	// fills and strokes are the looks that the file gives to hexes and to paths.
	fills, strokes map[string]attributes
	// drawings is the path data that the file gives to types.
	drawings []drawing
	// comments holds those that stand above a hex or a path.
	comments map[input.Spot][]string
	url      string
	// These are counted for the limits: the length of links, the stops of paths, and lines that meant nothing.
	linkBytes, stops, unread int
	isTraveller              bool
	// numbersChosen tells that an option has set the style of the numbers.
	numbersChosen bool
}

var patterns = sync.OnceValue(func() (p struct{ world, label, attribute, tag *regexp.Regexp }) {
	p.world = regexp.MustCompile(`^(?:([^"“]*?)\s+)?(\d{4})\s+(([A-EX])[0-9A-Z]{6}-.*)`)
	p.label = regexp.MustCompile(`(?:\b([a-z]+)=)?["“]([^"”]*)["”]\s*(\d*)((?:\s*[a-z]+\([^)"“]+\))*)`)
	p.attribute = regexp.MustCompile(`([a-z-]+)\s*(?:=\s*["']|:\s*)([^"';]*)`)
	p.tag = regexp.MustCompile(`<[^>]*>`)
	return p
})

// get returns an attribute, which may also be part of a style.
func (a attributes) get(name string) (value string) {
	text := strings.NewReplacer(`style="`, " ", `style='`, " ").Replace(a.text)
	for _, match := range patterns().attribute.FindAllStringSubmatch(text, -1) {
		if match[1] == name {
			value = strings.TrimSpace(match[2])
		}
	}
	return value
}

// readFile reads a file's lines or, if it is an Obsidian note, those of its first map.
func (r *reader) readFile(file *input.File, depth int) error {
	const fence = "```text-mapper"
	isNote := strings.Contains(file.Text, fence)
	r.hexLines = slices.Grow(r.hexLines, min(strings.Count(file.Text, "\n"), len(file.Text)/len("0101\n")))
	inside, maps := !isNote, 0
	var comments []string // since the last other line
	for at, line := range file.Lines() {
		if isNote {
			line = strings.TrimLeft(line, "> \t") // the map may be in a callout
		}
		switch {
		case isNote && strings.HasPrefix(line, "```"):
			if inside = false; strings.HasSuffix(line, fence) {
				if maps++; maps > 1 {
					at.Note("a further map is left out; save it as a file of its own")
				}
				inside = maps == 1
			}
		case !inside || line == "":
		case line[0] == '#':
			comments = append(comments, strings.TrimSpace(line[1:]))
		default:
			line = strings.ReplaceAll(line, "&#45;", "-")
			r.keepComments(comments, at, line)
			if err := r.readLine(at, line, depth); err != nil {
				return err
			}
			comments = nil
		}
	}
	r.Remarks = append(r.Remarks, comments...)
	return nil
}

// keepComments keeps comments with the hex or the path on the next line. The heading, and any others, go to the top.
func (r *reader) keepComments(comments []string, next input.Spot, line string) {
	if comments == nil {
		return
	}
	if first, _ := cutWord(line); len(r.hexLines) > 0 && parsePoints(first) != nil {
		r.comments[next] = comments
	} else {
		r.Remarks = append(r.Remarks, comments...)
	}
}

func (r *reader) readLine(at input.Spot, line string, depth int) error {
	first, rest := cutWord(line)
	points := parsePoints(first)
	if points != nil && strings.Contains(first, ".") {
		r.Spelling = hexmap.Dotted
	}
	for _, p := range points {
		if _, err := r.Locate(at, p.x, p.y); err != nil {
			return err
		}
	}
	switch {
	case len(points) == 1 && len(line) > maxLine:
		return at.Errorf("this line is longer than the limit of %d bytes for a hex; shorten it", maxLine)
	case len(points) > 1:
		if r.stops += len(points); r.stops > 2*draft.MaxSteps {
			return draft.TooManySteps(at)
		}
		r.pathLines = append(r.pathLines, pathLine{at, points, rest})
	case isWorld(line):
		r.readWorld(at, line)
	case len(points) == 1:
		r.hexLines = append(r.hexLines, hexLine{at, points[0], rest})
	case r.readDefinition(at, first, rest):
	case first == "include":
		return r.include(at, rest, depth)
	default:
		if r.readSetting(at, first, rest); r.unread > maxUnread && len(r.hexLines) == 0 {
			return noHexes(at.File)
		}
	}
	return nil
}

func cutWord(text string) (word, rest string) {
	if i := strings.IndexFunc(text, unicode.IsSpace); i >= 0 {
		return text[:i], strings.TrimSpace(text[i:])
	}
	return text, ""
}

// parsePoints reads 0101, 010102, 01.01 or 01.01.02, or several joined by hyphens. Anything else gives nil.
func parsePoints(text string) (points []point) {
	dotted, ok := strings.Contains(text, "."), true
	number := func() int {
		digits := strings.TrimPrefix(text, "-")
		count := len(digits) - len(strings.TrimLeft(digits, "0123456789"))
		if ok = ok && count >= 2; !ok {
			return 0
		} else if !dotted {
			count = 2
		}
		end := len(text) - len(digits) + count
		n, _ := strconv.Atoi(text[:end]) // one that is too large is refused later
		text = strings.TrimPrefix(text[end:], ".")
		return n
	}
	for more := true; more && ok; text, more = strings.CutPrefix(text, "-") {
		p := point{x: number(), y: number()}
		if text != "" && text[0] != '-' {
			p.z = number()
		}
		points = append(points, p)
	}
	if !ok || text != "" {
		return nil
	}
	return points
}

// isWorld recognizes a line of a Traveller sector file.
func isWorld(line string) bool {
	return strings.Contains(line, "-") && strings.ContainsAny(line, "ABCDEX") && len(line) <= maxLine && patterns().world.MatchString(line)
}

func (r *reader) readWorld(at input.Spot, line string) {
	match := patterns().world.FindStringSubmatch(line)
	rest := "starport-" + match[4] + ` "` + match[1] + `"`
	r.hexLines, r.isTraveller = append(r.hexLines, hexLine{at, parsePoints(match[2])[0], rest}), true
	at.Note("a world is a star with its name; its profile, bases and codes are left out")
}

func (r *reader) readDefinition(at input.Spot, name, rest string) bool {
	verb, rest := cutWord(rest)
	second, afterSecond := cutWord(rest)
	switch {
	case verb == "attributes" && name == "default":
		at.Note("the look of the grid is left out, as the theme has its own")
	case verb == "attributes":
		r.fills[name] = attributes{at, rest}
	case verb == "path" && second == "attributes":
		r.strokes[name] = attributes{at, afterSecond}
	case verb == "path":
		r.drawings = append(r.drawings, drawing{at: at, name: name, data: rest})
	case verb == "lib" || verb == "xml":
		r.drawings = append(r.drawings, drawing{at: at, name: name})
	case name[0] == '<':
		at.Note("custom SVG is left out")
	default:
		return false
	}
	return true
}

func (r *reader) readSetting(at input.Spot, name, value string) {
	switch name {
	case "url":
		if r.url, _ = cutWord(value); len(r.url) > maxLine {
			at.Note("the address is left out, as it is longer than %d bytes", maxLine)
			r.url = ""
		}
	case "license":
		r.Description = draft.Prose(at, plainText(value))
	case "option":
		r.readOption(at, value)
	case "text", "glow", "label":
		at.Note("the look of %s is left out, as the theme sets the lettering", name)
	case "other":
		if text := plainText(value); text != "" {
			at.Note("custom SVG is left out, with its text %s", input.Quote(text))
		} else {
			at.Note("custom SVG is left out")
		}
	default:
		r.unread++
		at.Note("this line is left out, as it is no hex, path or setting: %s", input.Quote(strings.TrimSpace(name+" "+value)))
	}
}

func plainText(svg string) string {
	return strings.Join(strings.Fields(html.UnescapeString(patterns().tag.ReplaceAllString(svg, ""))), " ")
}

func (r *reader) readOption(at input.Spot, option string) {
	switch name, value := cutWord(option); {
	case name == "horizontal":
		r.Orientation = hex.Pointy
	case name == "swap-even-odd":
		r.Shift = hex.Odd
	case name == "global": // about the ids in its SVG
	case name == "coordinates-format" && value == "{X}.{Y}":
		r.Numbers, r.numbersChosen = hexmap.Dotted, true
	case name == "coordinates-format" && value == "{X},{Y}":
		r.Numbers, r.numbersChosen = hexmap.Pairs, true
	case name == "coordinates-format" && value == "{X}{Y}":
		r.Numbers, r.numbersChosen = hexmap.Packed, true
	default:
		at.Note("the option %s is left out", input.Quote(option))
	}
}

func isStandard(library string) bool {
	return slices.Contains([]string{"default", "gnomeyland", "apocalypse", "traveller", "bright", "gazetteer"}, library)
}

// include reads a local file, once. The standard libraries are known by name, and never read.
func (r *reader) include(at input.Spot, name string, depth int) error {
	name, _ = cutWord(name)
	library := strings.TrimSuffix(path.Base(name), ".txt")
	isLocal := strings.Contains(name, "/") && !strings.Contains(name, "://")
	if hexes, isSquare := strings.CutSuffix(library, "-square"); isSquare && isStandard(hexes) || library == "gridmapper" {
		return at.Errorf("the grid is square, as %s is a library for squares; hexfig imports hexagonal maps", input.Quote(name))
	}
	if !isLocal && isStandard(library) {
		r.isTraveller = r.isTraveller || library == "traveller"
		return nil
	}
	if depth == input.MaxDepth {
		return at.Errorf("includes are nested deeper than the limit of %d; merge some", input.MaxDepth)
	}
	file, isNew, err := at.Load(name)
	if !isNew {
		return err
	}
	return r.readFile(file, depth+1)
}
