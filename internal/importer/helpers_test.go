package importer_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"hexfig/internal/board"
	"hexfig/internal/importer"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/source"
)

// imported is a map that has been imported, and read back as any other source.
type imported struct {
	*board.Board
	t           *testing.T
	read        *hexmap.Map
	yaml, notes string
}

// try imports a text from a folder that has some more files, given as names and contents in turn.
func try(t *testing.T, text string, options *importer.Options, files ...string) (*importer.Result, error) {
	t.Helper()
	folder := t.TempDir()
	for i := 0; i < len(files); i += 2 {
		path := filepath.Join(folder, files[i])
		os.MkdirAll(filepath.Dir(path), 0o777)
		if err := os.WriteFile(path, []byte(files[i+1]), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return importer.Read(strings.NewReader(text), filepath.Join(folder, "map"), options)
}

func load(t *testing.T, text string, options *importer.Options, files ...string) imported {
	t.Helper()
	result, err := try(t, text, options, files...)
	if err != nil {
		t.Fatal(err)
	}
	m := imported{t: t, yaml: string(result.YAML)}
	for _, note := range result.Notes {
		at := note.Place
		line := fmt.Sprintf("%s:%d:%d: %s\n", filepath.Base(at.File.Name), at.Line, at.Column, note.Message)
		if m.notes += line; !strings.Contains(m.yaml, "#   "+line) {
			t.Errorf("the YAML lacks the note %s", line)
		}
	}
	s, err := source.Read(bytes.NewReader(result.YAML), "map.yaml", nil)
	if err == nil {
		m.read = s.Map
		m.Board, err = board.Resolve(s.Map)
	}
	if err != nil {
		t.Fatalf("%v\n%s", err, m.yaml)
	}
	return m
}

// hex returns a hex with its detail, which is never nil.
func (m imported) hex(h hex.Coord) board.Hex {
	m.t.Helper()
	i, ok := m.Area.Index(h)
	if !ok {
		m.t.Fatalf("no hex %v in\n%s", h, m.yaml)
	}
	found := m.Hexes[i]
	if found.Detail == nil {
		found.Detail = new(board.Detail)
	}
	return found
}

func (m imported) at(column, row int) board.Hex { return m.hex(m.FromOffset(column, row)) }

// says checks that the YAML has each of some texts.
func (m imported) says(texts ...string) {
	m.t.Helper()
	for _, text := range texts {
		if !strings.Contains(m.yaml, text) {
			m.t.Errorf("want %q in\n%s", text, m.yaml)
		}
	}
}

// noted checks that the notes are just these, each given by its beginning.
func (m imported) noted(starts ...string) {
	m.t.Helper()
	lines := strings.Split(m.notes, "\n")
	ok := len(lines)-1 == len(starts)
	for i := 0; ok && i < len(starts); i++ {
		ok = strings.HasPrefix(lines[i], starts[i])
	}
	if !ok {
		m.t.Errorf("the notes are\n%swant\n%s", m.notes, strings.Join(starts, "\n"))
	}
}

// tmx makes a map of one layer whose tiles 1, 2 and 3 are water, forest and desert.
func tmx(attributes string, width, height int, data string) string {
	return fmt.Sprintf(`<map orientation="hexagonal" tilewidth="32" tileheight="32" hexsidelength="16" %s>
<tileset firstgid="1" name="set"><tile id="0" type="water"/><tile id="1" class="Forest"/>`+
		`<tile id="2" type="desert"/></tileset>
<layer name="ground" width="%d" height="%d">%s</layer></map>`, attributes, width, height, data)
}

func packed(compression string, gids ...uint32) string {
	return fmt.Sprintf("<data encoding=\"base64\" compression=%q>\n  %s\n</data>",
		compression, pack(compression, gids...))
}

func pack(compression string, gids ...uint32) string {
	var data bytes.Buffer
	var w io.Writer = &data
	switch compression {
	case "gzip":
		w = gzip.NewWriter(w)
	case "zlib":
		w = zlib.NewWriter(w)
	case "zstd":
		w, _ = zstd.NewWriter(w)
	}
	binary.Write(w, binary.LittleEndian, gids)
	if closer, ok := w.(io.Closer); ok {
		closer.Close()
	}
	return base64.StdEncoding.EncodeToString(data.Bytes())
}
