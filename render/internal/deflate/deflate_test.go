package deflate

import (
	"bytes"
	"compress/flate"
	"io"
	"math/rand/v2"
	"slices"
	"testing"
)

// roundTrip deflates pieces one after another, and has the standard library inflate them as one stream.
func roundTrip(t *testing.T, rowLength int, pieces ...[]byte) (size int) {
	t.Helper()
	var d Deflater
	var stream []byte
	for _, piece := range pieces {
		deflated := d.Deflate(piece, rowLength)
		if !bytes.Equal(deflated, new(Deflater).Deflate(piece, rowLength)) {
			t.Fatal("the bytes depend on what was deflated before")
		}
		stream = append(stream, deflated...)
	}
	emptyFinalBlock := []byte{0x03, 0x00}
	got, err := io.ReadAll(flate.NewReader(bytes.NewReader(append(stream, emptyFinalBlock...))))
	if want := slices.Concat(pieces...); err != nil || !bytes.Equal(got, want) {
		t.Fatalf("%d bytes came back as %d others, with error %v", len(want), len(got), err)
	}
	return len(stream)
}

// drawing returns runs, noise and copies, from near and from past the window.
func drawing(dice *rand.Rand, size int) (data []byte) {
	colors := 1 + dice.IntN(256)
	for len(data) < size {
		length := 1 + dice.IntN(1<<dice.IntN(11))
		from := len(data) - 1 - dice.IntN(1<<dice.IntN(18))
		kind, color := dice.IntN(3), byte(dice.IntN(colors))
		for i := range length {
			if kind == 0 {
				color = byte(dice.IntN(colors))
			} else if kind == 1 && from >= 0 {
				color = data[from+i]
			}
			data = append(data, color)
		}
	}
	return data[:size]
}

func TestTheStandardLibraryInflatesIt(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for size := range 600 {
		roundTrip(t, 1+dice.IntN(50), drawing(dice, size), make([]byte, size))
	}
	for _, rowLength := range []int{1, 777, window, window + 1, 1 << 16} {
		roundTrip(t, rowLength, drawing(dice, 200_000), slices.Repeat(drawing(dice, rowLength), 3))
	}
}

func TestRepeatsAreFound(t *testing.T) {
	row := drawing(rand.New(rand.NewPCG(2, 2)), 3000)
	if one, many := roundTrip(t, 1, row), roundTrip(t, 1, slices.Repeat(row, 20)); many > one+1000 {
		t.Errorf("a row takes %d bytes, and twenty of it %d", one, many)
	}
}

// Counts that follow Fibonacci's numbers make the deepest tree.
func TestCodesAreShortEnoughAndComplete(t *testing.T) {
	counts := []uint32{1, 1}
	for n := 2; n < 30; n++ {
		counts = append(counts, counts[n-1]+counts[n-2])
	}
	codes := make([]code, len(counts))
	for _, longest := range []uint32{7, longestCode} {
		huffman(codes, counts, longest)
		room := 1 << longest
		for _, c := range codes {
			if c.length == 0 || c.length > longest {
				t.Fatalf("a code has %d bits, with a limit of %d", c.length, longest)
			}
			room -= 1 << (longest - c.length)
		}
		if room != 0 {
			t.Errorf("codes of up to %d bits leave room for %d more", longest, room)
		}
	}
}

func FuzzDeflate(f *testing.F) {
	f.Add(drawing(rand.New(rand.NewPCG(3, 3)), 500), uint16(40))
	f.Fuzz(func(t *testing.T, data []byte, rowLength uint16) { roundTrip(t, int(rowLength), data) })
}
