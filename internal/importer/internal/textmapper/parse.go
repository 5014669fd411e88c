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

// entry is the line of a hex or a path. It is kept until the whole file is read, as definitions may come last.
type entry struct {
	at     input.Position
	points []point
	rest   string
	// comments are those that stand above the line.
	comments []string
}

// definition is the SVG attributes or the path data of a type, as they are written.
type definition struct {
	at   input.Position
	text string
}

const (
	// maxLine is the most bytes in a hex's line, or in a web address.
	maxLine = 2000
	// maxUnread is how many unrecognized lines may come before the first hex.
	maxUnread = 10_000
)

var patterns = sync.OnceValue(func() (p struct{ world, label, attribute, tag *regexp.Regexp }) {
	p.world = regexp.MustCompile(`^(?:([^"“]*?)\s+)?(\d{4})\s+([A-EX])[0-9A-Z]{6}-`)
	p.label = regexp.MustCompile(`(?:\b([a-z]+)=)?["“]([^"”]*)["”]\s*(\d*)((?:\s*[a-z]+\([^)"“]+\))*)`)
	p.attribute = regexp.MustCompile(`([a-z-]+)\s*(?:=\s*["']|:\s*)([^"';]*)`)
	p.tag = regexp.MustCompile(`<[^>]*>`)
	return p
})

// get returns an attribute, which may also be part of a style.
func (a definition) get(name string) (value string) {
	text := strings.NewReplacer(`style="`, " ", `style='`, " ").Replace(a.text)
	for _, match := range patterns().attribute.FindAllStringSubmatch(text, -1) {
		if match[1] == name {
			value = strings.TrimSpace(match[2])
		}
	}
	return value
}

// readFile reads a file's lines or, if it is an Obsidian note, those of its first map.
func (r *reader) readFile(file *input.File, depth int) {
	const fence = "```text-mapper"
	r.isRead[file] = true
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
			r.readLine(at, strings.ReplaceAll(line, "&#45;", "-"), comments, depth)
			comments = nil
		}
	}
	r.Remarks = append(r.Remarks, comments...)
}

func (r *reader) readLine(at input.Position, line string, comments []string, depth int) {
	first, rest := cutWord(line)
	points := parsePoints(first)
	if points != nil && strings.Contains(first, ".") {
		r.Spelling = hexmap.Dotted
	}
	for _, p := range points {
		r.Locate(at, p.x, p.y) // checks the limits
	}
	// Comments stay with their hex or path. Those above the first hex are the file's heading.
	if points == nil || len(r.hexLines) == 0 {
		r.Remarks, comments = append(r.Remarks, comments...), nil
	}
	switch world := matchWorld(line); {
	case len(points) == 1 && len(line) > maxLine:
		at.Refuse("this line is longer than the limit of %d bytes for a hex; shorten it", maxLine)
	case len(points) > 1:
		r.pathLines = append(r.pathLines, entry{at, points, rest, comments})
	case world != nil:
		rest = "starport-" + world[3] + ` "` + world[1] + `"`
		r.hexLines, r.isTraveller = append(r.hexLines, entry{at, parsePoints(world[2]), rest, comments}), true
		at.Note("a world is a star with its name; its profile, bases and codes are left out")
	case len(points) == 1:
		r.hexLines = append(r.hexLines, entry{at, points, rest, comments})
	case first == "include":
		r.include(at, rest, depth)
	default:
		r.readSetting(at, first, rest)
	}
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

// matchWorld returns the line, name, hex and starport of a world in a Traveller sector file, or nil.
func matchWorld(line string) []string {
	if len(line) > maxLine || !strings.Contains(line, "-") || !strings.ContainsAny(line, "ABCDEX") {
		return nil // without the cost of the pattern
	}
	return patterns().world.FindStringSubmatch(line)
}

// readSetting reads a setting, or the definition of a type.
func (r *reader) readSetting(at input.Position, name, value string) {
	verb, rest := cutWord(value)
	switch second, afterSecond := cutWord(rest); {
	case verb == "attributes" && name == "default":
		at.Note("the look of the grid is left out, as the theme has its own")
	case verb == "attributes":
		r.fills[name] = definition{at, rest}
	case verb == "path" && second == "attributes":
		r.strokes[name] = definition{at, afterSecond}
	case verb == "path":
		r.drawings[name] = definition{at, rest}
	case verb == "lib" || verb == "xml":
		r.drawings[name] = definition{at: at}
	case name == "other" && plainText(value) != "":
		at.Note("custom SVG is left out, with its text %q", plainText(value))
	case name == "other" || name[0] == '<':
		at.Note("custom SVG is left out")
	case name == "url" && len(verb) > maxLine:
		at.Note("the address is left out, as it is longer than %d bytes", maxLine)
	case name == "url":
		r.url = verb
	case name == "license":
		r.Description = draft.Prose(at, plainText(value))
	case name == "option":
		r.readOption(at, verb, rest)
	case name == "text" || name == "glow" || name == "label":
		at.Note("the look of %s is left out, as the theme sets the lettering", name)
	default:
		if r.unread++; r.unread > maxUnread && len(r.hexLines) == 0 {
			at.File.Refuse(noHexes)
		}
		at.Note("this line is left out, as it is no hex, path or setting: %q", strings.TrimSpace(name+" "+value))
	}
}

func plainText(svg string) string {
	return strings.Join(strings.Fields(html.UnescapeString(patterns().tag.ReplaceAllString(svg, ""))), " ")
}

var numberings = map[string]hexmap.Numbering{"{X}.{Y}": hexmap.Dotted, "{X},{Y}": hexmap.Pairs, "{X}{Y}": hexmap.Packed}

func (r *reader) readOption(at input.Position, name, value string) {
	switch {
	case name == "horizontal":
		r.Orientation = hex.Pointy
	case name == "swap-even-odd":
		r.Shift = hex.Odd
	case name == "global": // affects only the ids in the plug-in's SVG
	case name == "coordinates-format" && numberings[value] != hexmap.NoNumbers:
		r.Numbers = numberings[value]
	default:
		at.Note("the option %q is left out", strings.TrimSpace(name+" "+value))
	}
}

var standardLibraries = []string{"default", "gnomeyland", "apocalypse", "traveller", "bright", "gazetteer"}

// include reads a local file, once. The standard libraries are known by name, and never read.
func (r *reader) include(at input.Position, name string, depth int) {
	name, _ = cutWord(name)
	library, isSquare := strings.CutSuffix(strings.TrimSuffix(path.Base(name), ".txt"), "-square")
	isStandard := slices.Contains(standardLibraries, library)
	isLocal := strings.Contains(name, "/") && !strings.Contains(name, "://")
	switch {
	case isStandard && isSquare || library == "gridmapper":
		at.Refuse("the grid is square, as %q is a library for squares; hexfig imports hexagonal maps", name)
	case isStandard && !isLocal:
		r.isTraveller = r.isTraveller || library == "traveller"
	case depth == input.MaxDepth:
		at.Refuse("includes are nested deeper than the limit of %d; merge some", input.MaxDepth)
	default:
		if file, err := at.Load(name); err != nil {
			at.Refuse("can't read %q: %v", name, err)
		} else if file != nil && !r.isRead[file] {
			r.readFile(file, depth+1)
		}
	}
}
