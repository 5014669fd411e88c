package pdf

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"math/bits"
	"slices"
	"unicode/utf16"

	"github.com/klauspost/compress/zlib"

	"hexfig/internal/imprint"
)

// object is the number of an indirect object. It prints as a reference to it.
type object int

func (o object) String() string { return fmt.Sprintf("%d 0 R", int(o)) }

// file writes numbered objects. Streams go out as they come, and the others are deflated in bundles.
// The first error sticks.
type file struct {
	out     *bufio.Writer
	err     error
	written int
	places  []place // of object 1 and on
	bundle  bundle
	packed  bytes.Buffer
	// Being thorough takes several times as long for a tenth less, so it is kept for short streams.
	quick, thorough *zlib.Writer
}

// place is an entry of the cross-reference stream.
type place struct {
	kind  placeKind
	at    int // the offset in the file, or the number of the bundle
	index int // in the bundle
}

type placeKind uint8

const (
	free placeKind = iota
	plain
	bundled
)

// bundle is an object stream that is being filled.
type bundle struct {
	objects        []object
	contents, text []byte // the number and the offset of each object; the objects
}

func newFile(w io.Writer) *file {
	f := &file{out: bufio.NewWriterSize(w, 64<<10)}
	f.quick, _ = zlib.NewWriterLevel(nil, 3) // only a bad level fails
	f.thorough, _ = zlib.NewWriterLevel(nil, 7)
	f.printf("%%PDF-1.6\n%s", imprint.PDF)
	return f
}

func (f *file) printf(format string, args ...any) {
	var n int
	n, f.err = fmt.Fprintf(f.out, format, args...)
	f.written += n
}

// reserve numbers an object that will be written later.
func (f *file) reserve() object {
	f.places = append(f.places, place{})
	return object(len(f.places))
}

// put writes an object that is not a stream.
func (f *file) put(o object, format string, args ...any) object {
	const mostInABundle = 200 // a reader inflates them all to get at one
	b := &f.bundle
	b.objects, b.contents = append(b.objects, o), fmt.Appendf(b.contents, "%d %d ", int(o), len(b.text))
	if b.text = append(fmt.Appendf(b.text, format, args...), '\n'); len(b.objects) == mostInABundle {
		f.endBundle()
	}
	return o
}

func (f *file) endBundle() {
	if b := f.bundle; len(b.objects) > 0 {
		entries := fmt.Sprintf("/Type/ObjStm/N %d/First %d", len(b.objects), len(b.contents))
		stream := f.stream(entries, append(b.contents, b.text...))
		for i, o := range b.objects {
			f.places[o-1] = place{bundled, int(stream), i}
		}
	}
	f.bundle = bundle{}
}

// stream writes data, deflated if that is shorter, with further entries for its dictionary.
func (f *file) stream(entries string, data []byte) object {
	const filter, short = "/Filter/FlateDecode", 1 << 10
	deflater := f.quick
	if len(data) < short {
		deflater = f.thorough
	}
	f.packed.Reset()
	deflater.Reset(&f.packed)
	deflater.Write(data) // writing to memory can't fail
	deflater.Close()
	if len(filter)+f.packed.Len() < len(data) {
		entries, data = entries+filter, f.packed.Bytes()
	}
	return f.rawStream(entries, data)
}

// rawStream writes data as it is.
func (f *file) rawStream(entries string, data []byte) object {
	f.places = append(f.places, place{plain, f.written, 0})
	f.printf("%d 0 obj<<%s/Length %d>>stream\n%s\nendstream\nendobj\n", len(f.places), entries, len(data), data)
	return object(len(f.places))
}

// end writes the cross-reference stream, which lists itself too.
func (f *file) end(catalog, info object) error {
	f.endBundle()
	start, width := f.written, (bits.Len(uint(f.written))+7)/8
	var table []byte
	for _, p := range slices.Concat([]place{{free, 0, 0xff}}, f.places, []place{{plain, start, 0}}) {
		at := binary.BigEndian.AppendUint64(nil, uint64(p.at))[8-width:]
		table = append(append(append(table, byte(p.kind)), at...), byte(p.index))
	}
	f.stream(fmt.Sprintf("/Type/XRef/Size %d/W[1 %d 1]/Root %v/Info %v", len(f.places)+2, width, catalog, info), table)
	f.printf("startxref\n%d\n%%%%EOF\n", start)
	return f.out.Flush()
}

// textString writes any text as hex digits, where nothing in it can be taken for syntax.
func textString(text string) string { return "<FEFF" + utf16Hex(text) + ">" }

func utf16Hex(text string) string {
	var digits []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		digits = fmt.Appendf(digits, "%04X", unit)
	}
	return string(digits)
}
