package input

import (
	"regexp"
	"strings"
)

// IsAPicture is the refusal of a picture.
const IsAPicture = "this is a picture; import the board, HexJSON, Text Mapper or Tiled file that it was drawn from"

// pictureSignatures holds the bytes that tell a picture's format, by their offset in the file.
var pictureSignatures = map[int][]string{
	0: {
		"\x89PNG", "\xff\xd8\xff", "GIF87a", "GIF89a", "%PDF-", "%!PS", "gimp xcf",
		"II*\x00", "MM\x00*", "8BPS\x00", "\x00\x00\x01\x00", "\xff\x0a", // TIFF, Photoshop, ICO and JPEG XL
	},
	4: {"ftypavi", "ftyphei", "ftypmif1", "JXL \r\n"},
	8: {"WEBPVP8"},
}

// isPicture recognizes the binary picture formats.
func isPicture(data []byte) bool {
	head := string(data[:min(len(data), 16)])
	for offset, signatures := range pictureSignatures {
		for _, signature := range signatures {
			if strings.HasPrefix(head[min(len(head), offset):], signature) {
				return true
			}
		}
	}
	return strings.HasPrefix(head, "BM") && strings.Contains(head, "\x00") // a text may begin with BM too
}

// IsSVG tells whether the file is an SVG document, and not a Text Mapper map that begins with a drawing.
func (f *File) IsSVG() bool {
	const prolog = `(?s)^(\s|<!--.*?-->|<[?!][^>]*>|\]>)*`
	text := strings.TrimSpace(f.Text)
	return strings.HasSuffix(text, ">") && strings.Contains(text, "<svg") &&
		regexp.MustCompile(prolog+`<svg\b`).MatchString(text)
}
