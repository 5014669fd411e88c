package tiled

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zlib"
	"github.com/klauspost/compress/zstd"

	"hexfig/internal/importer/internal/draft"
	"hexfig/internal/importer/internal/input"
	"hexfig/model/hexmap"
)

const (
	// gidMask drops the bits that flip and turn a tile.
	gidMask = 0x0fffffff
	// maxCells is for all layers together, empty cells too. It bounds what is decompressed.
	maxCells = 4 * hexmap.MaxHexes
)

// block is a rectangle of cells: a whole layer, or a chunk of an infinite map.
type block struct {
	*input.Node         // whose text, or tile elements, are the cells
	layer               layer
	x, y, width, height int
	gids                []uint32 // row by row
}

// readBlocks decodes the layers, and checks each declared size against the limit first.
func readBlocks(layers []layer) (blocks []block) {
	cells := 0
	for _, l := range layers {
		format, data := l.Node, l.Get("data")
		if data != nil && data.Kind == input.Object { // as in XML; JSON has the format beside the data
			format = data
		}
		parts := slices.Collect(format.Each("chunks", "chunk"))
		if parts == nil && hasCells(data) {
			parts = []*input.Node{l.Node}
		}
		filled, encoding, compression := 0, format.String("encoding"), format.String("compression")
		for _, part := range parts {
			b := block{Node: cmp.Or(part.Get("data"), part), layer: l}
			if b.width, b.height = part.Whole("width"), part.Whole("height"); b.width < 1 || b.height < 1 {
				part.Refuse("width and height must be at least 1")
			}
			if part != l.Node {
				b.x, b.y = part.Whole("x"), part.Whole("y")
			}
			if cells += b.width * b.height; cells > maxCells {
				part.Refuse("the layers have more cells than the limit of %d; crop the map, or merge layers", maxCells)
			}
			b.gids = b.decode(encoding, compression)
			for _, gid := range b.gids {
				filled += int(min(gid&gidMask, 1))
			}
			blocks = append(blocks, b)
		}
		draft.CheckLimit(l.Position, "hexes", filled, hexmap.MaxHexes) // sooner than placing them would
	}
	return blocks
}

func hasCells(data *input.Node) bool {
	if data == nil {
		return false
	}
	return data.Text != "" || data.Get("tile") != nil || data.Kind == input.List && data.Children != nil
}

// decode returns the block's cells, row by row. Damaged data refuses the import.
func (b block) decode(encoding, compression string) (gids []uint32) {
	var err error
	if encoding == "base64" {
		gids, err = b.unpack(compression)
	} else {
		gids, err = b.parse()
	}
	switch {
	case err != nil:
		b.Refuse("can't read the tiles of the layer %q: %v", b.layer.name, err)
	case len(gids) < b.width*b.height:
		b.Refuse("there are fewer tiles here than the %d×%d that are declared", b.width, b.height)
	case len(gids) > b.width*b.height:
		b.Refuse("there are more tiles here than the %d×%d that are declared", b.width, b.height)
	}
	return gids
}

// parse reads CSV, a JSON list, or an element for each tile.
func (b block) parse() (gids []uint32, err error) {
	add := func(text string) bool {
		gid, parseErr := strconv.ParseUint(strings.TrimSpace(text), 10, 32)
		if gids = append(gids, uint32(gid)); parseErr != nil {
			err = fmt.Errorf("%.200q is no tile's number", strings.TrimSpace(text))
		}
		return err == nil && len(gids) <= b.width*b.height
	}
	if b.Text != "" {
		strings.SplitSeq(strings.TrimSuffix(b.Text, ","), ",")(add)
		return gids, err
	}
	for n := range b.All() {
		if b.Kind == input.List && !add(n.Text) || n.Name == "tile" && !add("0"+n.String("gid")) {
			break
		}
	}
	return gids, err
}

// unpack reads base64, and decompresses no more than one cell past the declared size.
func (b block) unpack(compression string) ([]uint32, error) {
	packed, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(b.Text), ""))
	if err != nil {
		return nil, err
	}
	data, err := decompress(compression, packed, 4*(b.width*b.height+1))
	if err == nil && len(data)%4 != 0 {
		err = errors.New("they end in the middle of a number")
	}
	gids := make([]uint32, len(data)/4)
	binary.Decode(data, binary.LittleEndian, gids) // data has all the bytes that gids needs
	return gids, err
}

// zstdDecoder never grows the buffer that it is given, whatever size a frame claims to need.
var zstdDecoder = sync.OnceValue(func() *zstd.Decoder {
	d, _ := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecodeAllCapLimit(true)) // valid options
	return d
})

// decompress stops after the given number of bytes.
func decompress(compression string, packed []byte, most int) (data []byte, err error) {
	var source io.Reader = bytes.NewReader(packed)
	switch compression {
	case "":
	case "gzip":
		source, err = gzip.NewReader(source)
	case "zlib":
		source, err = zlib.NewReader(source)
	case "zstd":
		if data, err = zstdDecoder().DecodeAll(packed, make([]byte, 0, most)); err != nil {
			err = fmt.Errorf("they are damaged, or more than are declared (%w)", err)
		}
		return data, err
	default:
		err = fmt.Errorf("the compression is gzip, zlib or zstd, not %.200q", compression)
	}
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(source, int64(most)))
}
