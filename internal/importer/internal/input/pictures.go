package input

import (
	"regexp"
	"strings"
)

// signature is the bytes that the files of a picture format have at an offset.
type signature struct {
	offset int
	bytes  string
}

var pictureSignatures = []signature{
	{0, "\x89PNG"}, {0, "\xff\xd8\xff"}, {0, "GIF87a"}, {0, "GIF89a"}, {8, "WEBPVP8"}, {0, "%PDF-"}, {0, "%!PS"},
	{0, "II*\x00"}, {0, "MM\x00*"}, {0, "8BPS\x00"}, {0, "gimp xcf"}, {0, "\x00\x00\x01\x00"}, // TIFF, PSD, XCF, ICO
	{4, "ftypavi"}, {4, "ftyphei"}, {4, "ftypmif1"}, {4, "JXL \r\n"}, {0, "\xff\x0a"}, // AVIF, HEIF, JPEG XL
}

// isPicture recognizes the binary picture formats.
func isPicture(data []byte) bool {
	head := string(data[:min(len(data), 16)])
	for _, s := range pictureSignatures {
		if strings.HasPrefix(head[min(len(head), s.offset):], s.bytes) {
			return true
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

// PictureError is the refusal of a picture.
func (f *File) PictureError() error {
	return f.Errorf("this is a picture; import the board, HexJSON, Text Mapper or Tiled file that it was drawn from")
}
