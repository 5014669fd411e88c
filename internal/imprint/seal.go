package imprint

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"slices"
)

const (
	pngStart  = "\x89PNG"
	pngEnd    = "\x00\x00\x00\x00IEND\xae\x42\x60\x82"
	sealStart = "hexfig frame "
)

// Seal returns a PNG or SVG file with an ending that only frame n with this very content has.
// The imprint would not do: it stays in a frame that somebody has copied to another
// number or retouched, and that file is then theirs.
func Seal(file []byte, n int) []byte {
	body, end := split(file)
	return slices.Concat(body, seal(body, n), end)
}

// IsSealed reports whether a file is just as [Seal] made it for frame n.
func IsSealed(file []byte, n int) bool {
	sealed, _ := split(file)
	body := sealed[:max(0, len(sealed)-len(seal(sealed, n)))]
	return bytes.Equal(sealed[len(body):], seal(body, n))
}

// IsFrame reports whether the file at a path ends in a seal, of any frame.
func IsFrame(path string) bool {
	const tailLength = 64 // the longest seal, and a PNG's end
	tail := read(path, -tailLength, tailLength)
	return bytes.Contains(tail, []byte(PNGChunk+sealStart)) || bytes.Contains(tail, []byte("<!-- "+sealStart))
}

// split separates a PNG's closing chunk, which must follow the seal. An SVG has no such end.
func split(file []byte) (body, end []byte) {
	body = bytes.TrimSuffix(file, []byte(pngEnd))
	return body, file[len(body):]
}

// seal has a length that depends only on n and the kind of file.
func seal(body []byte, n int) []byte {
	text := fmt.Sprintf("%s%d %08x", sealStart, n, crc32.ChecksumIEEE(body))
	if isPNG(body) {
		return chunk(text)
	}
	return []byte("<!-- " + text + " -->\n")
}

func isPNG(file []byte) bool { return bytes.HasPrefix(file, []byte(pngStart)) }

// chunk returns a whole [PNGChunk].
func chunk(text string) []byte {
	data := append(binary.BigEndian.AppendUint32(nil, uint32(len(text))), PNGChunk+text...)
	return binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data[4:]))
}
