package iconfile

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/jpeg"

	"hexfig/internal/shape"
)

// The markers of a JPEG file's segments.
const (
	firstRestart, lastRestart = 0xd0, 0xd7
	endOfImage, startOfScan   = 0xd9, 0xda
	app0, app1, adobe         = 0xe0, 0xe1, 0xee
)

func decodeJPEG(data []byte) (*shape.Symbol, error) {
	decoded, err := jpeg.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, damaged(err)
	}
	bare, exif := splitJPEG(data)
	orientation := orientationIn(exif)
	symbol := imageSymbol(upright(toNRGBA(decoded), orientation))
	symbol.Lossy = true
	// Viewers disagree about the other colour models.
	if _, usual := decoded.(*image.YCbCr); usual && orientation == 1 {
		symbol.JPEG = bare
	}
	return symbol, nil
}

// splitJPEG returns a file without its metadata, which may hold a place or a thumbnail of what was cropped
// away, and the Exif data among that. bare is nil if the file is irregular.
func splitJPEG(data []byte) (bare, exif []byte) {
	bare, data = append(make([]byte, 0, len(data)), data[:2]...), data[2:]
	for len(data) >= 2 && data[0] == 0xff {
		marker := data[1]
		if marker == 0xff { // padding
			data = data[1:]
			continue
		}
		if marker == endOfImage {
			return append(bare, data[:2]...), exif
		}
		if len(data) < 4 {
			break
		}
		end := 2 + int(binary.BigEndian.Uint16(data[2:]))
		if end < 4 || end > len(data) {
			break
		}
		if marker == startOfScan {
			end += scanLength(data[end:])
		}
		if rest, ok := bytes.CutPrefix(data[4:end], []byte("Exif\x00\x00")); ok && marker == app1 && exif == nil {
			exif = rest
		}
		if marker < app0 || marker == adobe {
			bare = append(bare, data[:end]...)
		}
		data = data[end:]
	}
	return nil, exif
}

// scanLength returns the bytes of pixels before the next segment.
func scanLength(data []byte) int {
	for i := 0; i+1 < len(data); i++ {
		if next := data[i+1]; data[i] == 0xff && next != 0 && (next < firstRestart || next > lastRestart) {
			return i
		}
	}
	return len(data)
}

// orientationIn returns the orientation tag of Exif data, from 1 to 8. Without a valid one, it is 1: upright.
func orientationIn(exif []byte) int {
	const headerSize, entrySize, tag = 8, 12, 0x112
	if len(exif) < headerSize {
		return 1
	}
	var order binary.ByteOrder = binary.BigEndian
	if exif[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := exif[min(order.Uint32(exif[4:]), uint32(len(exif)-2)):]
	entries := directory[2:]
	for range min(int(order.Uint16(directory)), len(entries)/entrySize) {
		if value := int(order.Uint16(entries[8:])); order.Uint16(entries) == tag && 1 <= value && value <= 8 {
			return value
		}
		entries = entries[entrySize:]
	}
	return 1
}

// upright turns and mirrors an image as its orientation asks.
func upright(from *image.NRGBA, orientation int) *image.NRGBA {
	if orientation == 1 {
		return from
	}
	// The steps through the stored pixels that go right and down in the picture.
	right, down := image.Pt(1, 0), image.Pt(0, 1)
	size := from.Rect.Size()
	if orientation >= 5 {
		right, down, size = down, right, image.Pt(size.Y, size.X)
	}
	var first image.Point
	if [...]bool{2: true, 3: true, 6: true, 7: true, 8: false}[orientation] {
		first, right = first.Add(right.Mul(size.X-1)), right.Mul(-1)
	}
	if [...]bool{3: true, 4: true, 7: true, 8: true}[orientation] {
		first, down = first.Add(down.Mul(size.Y-1)), down.Mul(-1)
	}
	to := image.NewNRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			at := first.Add(right.Mul(x)).Add(down.Mul(y))
			*(*[4]byte)(to.Pix[to.PixOffset(x, y):]) = [4]byte(from.Pix[from.PixOffset(at.X, at.Y):])
		}
	}
	return to
}
