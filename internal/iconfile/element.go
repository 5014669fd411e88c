package iconfile

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
)

// element is a part of an SVG file.
type element struct {
	name       string
	line       int
	attributes map[string]string
	text       []byte
	children   []*element
}

// blame says where an error is.
func (e *element) blame(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("line %d, <%.30s>: %w", e.line, e.name, err)
}

// parseXML returns the root, without the elements and attributes that editors keep for themselves.
func parseXML(text string) (*element, error) {
	// All that is drawn is written in ASCII, so neither the declared encoding nor a stray byte in a title matters.
	decoder := xml.NewDecoder(strings.NewReader(strings.ToValidUTF8(text, "\ufffd")))
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	open := []*element{{}}
	for count := 0; ; {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		top := open[len(open)-1]
		switch {
		case err == io.EOF && len(top.children) == 1 && top.children[0].name == "svg":
			return top.children[0], nil
		case err == io.EOF || err != nil && len(open) == 1 && !strings.Contains(text, "<svg"):
			return nil, errors.New("it is neither an SVG nor a PNG file")
		case err != nil && strings.Contains(err.Error(), "character entity"):
			return nil, fmt.Errorf("%w; an entity must be declared in the file, and hold plain text", err)
		case err != nil:
			return nil, err
		}
		switch token := token.(type) {
		case xml.StartElement:
			if len(open) > maxNesting {
				return nil, fmt.Errorf("line %d: elements are nested deeper than the limit of %d; ungroup some",
					line, maxNesting)
			}
			if count++; count > maxElements {
				return nil, fmt.Errorf("it has more elements than the limit of %d; simplify it, or use a PNG",
					maxElements)
			}
			e := newElement(token, line)
			if open = append(open, e); token.Name.Space == "" || token.Name.Space == "http://www.w3.org/2000/svg" {
				top.children = append(top.children, e)
			}
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			top.text = append(top.text, token...)
		case xml.Directive:
			if decoder.Entity == nil {
				if decoder.Entity, err = entitiesOf(string(token), text); err != nil {
					return nil, err
				}
			}
		case xml.ProcInst:
			if token.Target == "xml-stylesheet" {
				return nil, fmt.Errorf("line %d: %w", line, unsupported("an outside style sheet"))
			}
		}
	}
}

func newElement(start xml.StartElement, line int) *element {
	e := &element{name: start.Name.Local, line: line, attributes: map[string]string{}}
	for _, a := range start.Attr {
		if a.Name.Space == "" {
			e.attributes[a.Name.Local] = strings.TrimSpace(a.Value)
		}
	}
	return e
}

func unsupported(what string) error {
	return fmt.Errorf("%s is not supported in icons; redraw that part with plain paths, or use a PNG", what)
}

// entitiesOf returns the entities of plain text that a file's DOCTYPE declares, as Illustrator's does.
// Those that hold markup or name another file are left out, so that using one is an error.
func entitiesOf(doctype, file string) (map[string]string, error) {
	uses := map[string]int{}
	for _, reference := range regexp.MustCompile(`&[^\s&;]+;`).FindAllString(file, -1) {
		uses[reference]++
	}
	entities, size := map[string]string{}, len(file)
	declaration := regexp.MustCompile(`<!ENTITY\s+(\S+)\s+(?:"([^"<]*)"|'([^'<]*)')`)
	for _, match := range declaration.FindAllStringSubmatch(doctype, -1) {
		name, value := match[1], ""
		decoder := xml.NewDecoder(strings.NewReader("<value>" + match[2] + match[3] + "</value>"))
		decoder.Entity = entities
		if _, again := entities[name]; again || decoder.Decode(&value) != nil || strings.Contains(value, "<") {
			continue
		}
		// The count has the uses in later entities too, so the limit is checked before anything is expanded.
		if size += uses["&"+name+";"] * len(value); size > maxBytes {
			return nil, fmt.Errorf("its entities expand it past the limit of %d MiB for an icon", maxBytes>>20)
		}
		entities[name] = value
	}
	return entities, nil
}
