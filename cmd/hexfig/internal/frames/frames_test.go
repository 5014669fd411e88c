package frames

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"hexfig/internal/imprint"
)

func TestSeal(t *testing.T) {
	var picture bytes.Buffer
	png.Encode(&picture, image.NewGray(image.Rect(0, 0, 3, 3)))
	drawing := []byte("<svg><title>Move</title></svg>\n")
	if _, err := png.Decode(bytes.NewReader(imprint.Seal(picture.Bytes(), 7))); err != nil {
		t.Error(err)
	}
	if err := xml.Unmarshal(imprint.Seal(drawing, 7), new(struct{})); err != nil {
		t.Error(err)
	}
	for _, plain := range [][]byte{picture.Bytes(), drawing} {
		retouched := imprint.Seal(plain, 7)
		retouched[14]++
		for name, file := range map[string][]byte{
			"sealed": imprint.Seal(plain, 7), "plain": plain, "renumbered": imprint.Seal(plain, 8),
			"retouched": retouched, "empty": nil,
		} {
			path := filepath.Join(t.TempDir(), "7")
			if err := os.WriteFile(path, file, 0o666); err != nil {
				t.Fatal(err)
			}
			if got := (File{path, 7}).IsOurs(); got != (name == "sealed") {
				t.Errorf("%s %.4q: IsOurs is %v", name, plain, got)
			}
		}
	}
}
