package iconfile

import (
	"encoding/xml"
	"fmt"
	"regexp"
	"strings"
)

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
		// The count has the uses in later entities too, so nothing is expanded before it is paid for.
		if size += uses["&"+name+";"] * len(value); size > maxBytes {
			return nil, fmt.Errorf("its entities expand it past the limit of %d MiB for an icon", maxBytes>>20)
		}
		entities[name] = value
	}
	return entities, nil
}
