// Package imprint has the few bytes by which each format says that hexfig made it, and finds them again.
// An imprint holds no version and no path, so it is the same in every file.
package imprint

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"hexfig/internal/files"
)

// Where its format allows, an imprint has a form that an editor does not keep, since an edited copy is its editor's.
const (
	// PNGChunk is the name of a private chunk, which decoders skip and editors drop. It is empty, and comes
	// before the text and the pixels.
	PNGChunk = "hxFG"
	// GIF is a comment before the first frame. It has two blocks, which a program that rewrites it joins.
	GIF = "!\xfe\x03hex\x03fig\x00"
	// SVG follows the root's opening tag.
	SVG = "<!--hexfig-->\n"
	// PDF is the second line. Its high bytes also tell programs that the file is binary.
	PDF = "%\xe2\xe3\xcf\xd3hexfig\n"
	// HTML is the second line.
	HTML = "<!-- Made by hexfig, which replaces this file. Edit its source instead. -->"
	// Markdown is the first line.
	Markdown = "<!-- Made by hexfig, which replaces this file. Edit the map's source instead. -->"
	// CSVHeader begins the first line, since CSV has no comments.
	CSVHeader = "hex,label,terrain,note"
	// OptionalColumns follow those of CSVHeader, in this order, where a map has them.
	OptionalColumns = "id,value,category"
)

// headLength is enough for the largest palette of a PNG or a GIF, and the imprint after it.
const headLength = 1200

// IsOn reports whether a path is a plain file with the imprint of the format that its ending names.
func IsOn(path string) bool {
	head := read(path, 0, headLength)
	text := files.Text(head) // Git or an editor may have changed the line ends
	first, rest, _ := strings.Cut(text, "\n")
	switch strings.ToLower(filepath.Ext(path)) {
	case ".png", ".apng":
		return isPNG(head) && strings.Contains(string(head), string(chunk("")))
	case ".gif":
		return strings.HasPrefix(text, "GIF89a") && strings.Contains(string(head), GIF)
	case ".svg":
		return first == `<?xml version="1.0"?>` && strings.Contains(rest, ">\n"+SVG)
	case ".pdf":
		return strings.HasPrefix(rest, PDF)
	case ".html":
		return strings.HasPrefix(rest, HTML)
	case ".md":
		return first == Markdown
	case ".csv":
		return isHeader(first)
	}
	return false
}

// IsForeign reports whether there is something at a path which lacks an imprint.
func IsForeign(path string) bool {
	_, err := os.Stat(path)
	return !errors.Is(err, fs.ErrNotExist) && !IsOn(path)
}

func isHeader(line string) bool {
	rest, ours := strings.CutPrefix(line, CSVHeader)
	for column := range strings.SplitSeq(OptionalColumns, ",") {
		rest = strings.TrimPrefix(rest, ","+column)
	}
	return ours && rest == ""
}

// read returns up to length bytes of a plain file, from an offset or, if that is negative, from so far before its
// end. It returns none of anything else, such as a pipe, whose opening could block.
func read(path string, offset, length int64) []byte {
	info, err := os.Stat(path)
	if err != nil || !files.IsPlain(info) {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	if offset < 0 {
		offset = max(0, info.Size()+offset)
	}
	data := make([]byte, length)
	n, _ := file.ReadAt(data, offset) // a short file gives what it has
	return data[:n]
}
