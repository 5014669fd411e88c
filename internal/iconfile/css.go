package iconfile

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// rule is the declarations for one class, as Illustrator and Font Awesome write them.
type rule struct {
	class        string
	declarations []declaration
	size         int // in bytes
}

// maxRules bounds the bytes of a file's rules, since every element may ask for all of them.
const maxRules = 16 << 10

// styleSheets returns the rules of every style element, in order.
func styleSheets(e *element) (rules []rule, err error) {
	if e.name == "style" {
		if rules, err = parseRules(string(e.text)); e.get("media") != "" {
			err = unsupported("media")
		}
		return rules, e.blame(err)
	}
	for _, child := range e.children {
		more, err := styleSheets(child)
		if err != nil {
			return nil, err
		}
		rules = append(rules, more...)
	}
	size := 0
	for _, r := range rules {
		size += r.size
	}
	if size > maxRules {
		return nil, fmt.Errorf("its style sheets are larger than the limit of %d KiB; use attributes", maxRules>>10)
	}
	return rules, nil
}

func parseRules(css string) (rules []rule, err error) {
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
				return nil, fmt.Errorf("the selector %.30q is not supported in icons; "+
					"use single classes, or attributes", selector)
			}
			rules = append(rules, rule{class, declarations, len(selector) + len(body)})
		}
		if err != nil {
			return nil, err
		}
	}
	return rules, nil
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

func parseDeclarations(css string) (declarations []declaration, err error) {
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
		declarations = append(declarations, declaration{name, value})
	}
	return declarations, nil
}

// cascade returns an element's properties: its attributes, then its classes, then its style.
func cascade(e *element, rules []rule) (map[string]string, error) {
	properties := map[string]string{}
	set := func(declarations []declaration) {
		for _, d := range declarations {
			properties[d.name] = d.value
		}
	}
	set(e.attributes)
	if classes := strings.Fields(e.get("class")); len(classes) > 0 {
		for _, r := range rules {
			if slices.Contains(classes, r.class) {
				set(r.declarations)
			}
		}
	}
	own, err := parseDeclarations(e.get("style"))
	set(own)
	return properties, err
}
