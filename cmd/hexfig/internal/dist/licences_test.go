package main

import (
	"os"
	"strings"
	"testing"
)

func TestNestedLicencesAndNoticesAreFound(t *testing.T) {
	texts := licences("linux-amd64")
	for _, name := range []string{
		"github.com/go-text/typesetting/harfbuzz/LICENSE",
		"github.com/klauspost/compress/zstd/internal/xxhash/LICENSE.txt",
		"github.com/golang/freetype/licenses/ftl.txt",
		"codeberg.org/go-fonts/liberation/LICENSE-SIL",
		"golang.org/x/text/PATENTS",
		"gopkg.in/yaml.v3/NOTICE",
	} {
		if texts["licenses/"+name] == "" {
			t.Errorf("%s is left out", name)
		}
	}
}

func TestTheNoticesNameEveryModule(t *testing.T) {
	notices, err := os.ReadFile("../../../../docs/notices.md")
	if err != nil {
		t.Fatal(err)
	}
	for module := range modules("linux-amd64") {
		if module != standard && !strings.Contains(string(notices), "`"+module+"`") {
			t.Errorf("docs/notices.md does not name %s", module)
		}
	}
}
