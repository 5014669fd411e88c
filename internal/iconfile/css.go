package iconfile

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// rule is the declarations for one class, as Illustrator and Font Awesome write them.
type rule struct {
	class        string
	declarations map[string]string
}

// maxRules bounds the bytes of a file's rules, since every element may ask for all of them.
const maxRules = 16 << 10

// addStyleSheets adds the rules of every style element, in order.
func (r *reader) addStyleSheets(e *element) error {
	if e.name == "style" {
		if e.attributes["media"] != "" {
			return e.blame(unsupported("media"))
		}
		return e.blame(r.addRules(string(e.text)))
	}
	for _, child := range e.children {
		if err := r.addStyleSheets(child); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) addRules(css string) error {
	for block := range strings.SplitSeq(withoutComments(css), "}") {
		selectors, body, ok := strings.Cut(block, "{")
		if !ok && strings.TrimSpace(block) == "" {
			continue
		}
		declarations, err := parseDeclarations(body)
		for selector := range strings.SplitSeq(selectors, ",") {
			selector = strings.TrimSpace(selector)
			class, ok := strings.CutPrefix(selector, ".")
			if !ok || strings.ContainsAny(class, " \t\r\n.#:[>+~*\\\ufffd") {
				return fmt.Errorf("the selector %.30q is not supported in icons; "+
					"use single classes, or attributes", selector)
			}
			if r.ruleBytes += len(selector) + len(body); r.ruleBytes > maxRules {
				return fmt.Errorf("the style sheets are larger than the limit of %d KiB; use attributes", maxRules>>10)
			}
			r.rules = append(r.rules, rule{class, declarations})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func withoutComments(css string) string {
	var kept strings.Builder
	for css != "" {
		before, comment, _ := strings.Cut(css, "/*")
		kept.WriteString(before)
		_, css, _ = strings.Cut(comment, "*/")
	}
	return kept.String()
}

// onlyAttributes is the properties that would change a shape or its place if a style set them.
var onlyAttributes = strings.Fields("transform translate rotate scale d r rx ry cx cy x y all")

func parseDeclarations(css string) (map[string]string, error) {
	declarations := map[string]string{}
	for part := range strings.SplitSeq(withoutComments(css), ";") {
		name, value, ok := strings.Cut(part, ":")
		// Browsers take the prefixed transform, mask and filter for the plain ones.
		name, value = strings.TrimPrefix(strings.ToLower(strings.TrimSpace(name)), "-webkit-"), strings.TrimSpace(value)
		switch {
		case !ok && name != "":
			return nil, errors.New("a style is written as name: value; name: value")
		case value == "":
			continue
		case strings.Contains(value, "!") && strings.HasSuffix(strings.ToLower(value), "important"):
			return nil, errors.New("!important is not supported in icons; remove it")
		case slices.Contains(onlyAttributes, name) && value != "none":
			return nil, fmt.Errorf("%s is not supported in a style; give it as an attribute", name)
		}
		declarations[name] = value
	}
	return declarations, nil
}

// cascade returns an element's properties: its attributes, then its classes, then its style.
func cascade(e *element, rules []rule) (map[string]string, error) {
	properties, classes := maps.Clone(e.attributes), strings.Fields(e.attributes["class"])
	for _, r := range rules {
		if slices.Contains(classes, r.class) {
			maps.Copy(properties, r.declarations)
		}
	}
	own, err := parseDeclarations(e.attributes["style"])
	maps.Copy(properties, own)
	return properties, err
}
