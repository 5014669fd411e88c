package frames

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"os"
	"slices"

	"hexfig/internal/files"
)

const (
	pngStart = "\x89PNG"
	pngEnd   = "\x00\x00\x00\x00IEND\xae\x42\x60\x82"
	// sealChunk is a private PNG chunk, which decoders skip and editors drop.
	sealChunk = "hxFG"
)

// Seal returns a PNG or SVG file with a mark that only frame n with this very content has.
// A plain mark would not do: it would stay in a frame that somebody has copied to another
// number or retouched, and that file is then theirs.
func Seal(file []byte, n int) []byte {
	body, end := split(file)
	return slices.Concat(body, mark(body, n), end)
}

// IsOurs tells whether the file is just as [Seal] made it.
func (f File) IsOurs() bool {
	if info, err := os.Lstat(f.Path); err != nil || !files.IsPlain(info) {
		return false
	}
	file, err := os.ReadFile(f.Path)
	if err != nil {
		return false
	}
	marked, _ := split(file)
	body := marked[:max(0, len(marked)-len(mark(marked, f.Number)))]
	return bytes.Equal(marked[len(body):], mark(body, f.Number))
}

// split separates a PNG's closing chunk, which must follow the mark. An SVG has no such end.
func split(file []byte) (body, end []byte) {
	body = bytes.TrimSuffix(file, []byte(pngEnd))
	return body, file[len(body):]
}

// mark returns the seal for a frame's body. It has a length that depends only on n and the kind of file.
func mark(body []byte, n int) []byte {
	text := fmt.Sprintf("hexfig frame %d %08x", n, crc32.ChecksumIEEE(body))
	if !bytes.HasPrefix(body, []byte(pngStart)) {
		return []byte("<!-- " + text + " -->\n")
	}
	chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(text))), sealChunk+text...)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
}
