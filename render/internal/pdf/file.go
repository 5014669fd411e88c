package pdf

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"unicode/utf16"

	"github.com/klauspost/compress/zlib"
)

// object is the number of an indirect object. It prints as a reference to it.
type object int

func (o object) String() string { return fmt.Sprintf("%d 0 R", int(o)) }

// file writes numbered objects as they come. The first error sticks.
type file struct {
	out      *bufio.Writer
	err      error
	written  int
	offsets  []int // of object 1 and on
	packed   bytes.Buffer
	deflater *zlib.Writer
}

func newFile(w io.Writer) *file {
	const level = 3 // higher ones take twice as long for a tenth less
	f := &file{out: bufio.NewWriterSize(w, 64<<10)}
	f.deflater, _ = zlib.NewWriterLevel(nil, level) // only a bad level fails
	f.printf("%%PDF-1.6\n%%\xe2\xe3\xcf\xd3\n")     // the high bytes mark the file as binary
	return f
}

func (f *file) printf(format string, args ...any) {
	var n int
	n, f.err = fmt.Fprintf(f.out, format, args...)
	f.written += n
}

// reserve numbers an object that will be written later.
func (f *file) reserve() object {
	f.offsets = append(f.offsets, 0)
	return object(len(f.offsets))
}

func (f *file) put(o object, format string, args ...any) object {
	f.offsets[o-1] = f.written
	f.printf("%d 0 obj\n", int(o))
	f.printf(format, args...)
	f.printf("\nendobj\n")
	return o
}

// stream writes deflated data, with further entries for its dictionary.
func (f *file) stream(entries string, data []byte) object {
	f.packed.Reset()
	f.deflater.Reset(&f.packed)
	f.deflater.Write(data) // writing to memory can't fail
	f.deflater.Close()
	return f.put(f.reserve(), "<<%s/Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream", entries, f.packed.Len(),
		f.packed.Bytes())
}

func (f *file) end(catalog, info object) error {
	start := f.written
	f.printf("xref\n0 %d\n0000000000 65535 f \n", len(f.offsets)+1)
	for _, offset := range f.offsets {
		f.printf("%010d 00000 n \n", offset)
	}
	f.printf("trailer\n<</Size %d/Root %v/Info %v>>\nstartxref\n%d\n%%%%EOF\n", len(f.offsets)+1, catalog, info, start)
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
