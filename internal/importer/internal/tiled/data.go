package tiled

import (
	"bytes"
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
	"hexfig/internal/importer/internal/tree"
	"hexfig/model/hex"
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
	*tree.Node          // whose text, or tile elements, are the cells
	layer               layer
	x, y, width, height int
	isBase64            bool
	compression         string
	gids                []uint32 // row by row, once it is decoded
}

// findBlocks checks all declared sizes against the limits, before anything is decoded.
func (r *reader) findBlocks(layers []layer) (blocks []block, err error) {
	cells := 0
	for _, l := range layers {
		if !l.hasTiles {
			continue
		}
		// XML has the chunks and their encoding under data, and JSON beside it.
		holder := l.Node
		if data := l.Get("data"); data != nil && data.Kind == tree.Object {
			holder = data
		}
		parts := slices.Collect(holder.Each("chunks", "chunk"))
		if data := l.Get("data"); parts == nil && data != nil && (data.Text != "" || data.Get("tile") != nil || data.Kind == tree.List && data.Children != nil) {
			parts = []*tree.Node{l.Node}
		}
		b := block{layer: l, isBase64: holder.String("encoding") == "base64", compression: holder.String("compression")}
		for _, part := range parts {
			b.Node = part
			if err := r.measure(&b); err != nil {
				return nil, err
			}
			if cells += b.width * b.height; cells > maxCells {
				return nil, part.Errorf("the layers so far have more cells than the limit of %d; crop the map, or merge layers", maxCells)
			}
			if data := part.Get("data"); data != nil {
				b.Node = data
			}
			blocks = append(blocks, b)
		}
	}
	return blocks, nil
}

func (r *reader) measure(b *block) (err error) {
	fields := []*int{&b.width, &b.height, &b.x, &b.y}
	if b.Node == b.layer.Node {
		fields = fields[:2]
	}
	for i, field := range fields {
		if *field, err = b.Whole([...]string{"width", "height", "x", "y"}[i]); err != nil {
			return err
		}
	}
	if b.width < 1 || b.height < 1 {
		return b.Errorf("width and height must be at least 1")
	}
	if _, err = r.Locate(b.Spot, b.x, b.y); err == nil {
		_, err = r.Locate(b.Spot, b.x+b.width-1, b.y+b.height-1)
	}
	return err
}

// decodeAll gives each block its cells, and counts the hexes before any is placed.
func decodeAll(blocks []block) (err error) {
	filled := 0
	for i := range blocks {
		if blocks[i].gids, err = blocks[i].decode(); err != nil {
			return err
		}
		for _, gid := range blocks[i].gids {
			filled += int(min(gid&gidMask, 1))
		}
	}
	if filled <= hexmap.MaxHexes {
		return nil
	}
	// Layers overlap. An area counts columns and rows as well as it does hexes.
	var runs []hex.Run
	for _, b := range blocks {
		for i, gid := range b.gids {
			if gid&gidMask == 0 {
				continue
			}
			if x := i % b.width; x > 0 && b.gids[i-1]&gidMask != 0 {
				runs[len(runs)-1].Last++
			} else {
				runs = append(runs, hex.Run{B: b.y + i/b.width, First: b.x + x, Last: b.x + x})
			}
		}
	}
	if hex.AreaOfRuns(runs).Len() > hexmap.MaxHexes {
		return draft.TooManyHexes(blocks[0].layer.Spot)
	}
	return nil
}

func (b block) decode() (gids []uint32, err error) {
	if b.isBase64 {
		gids, err = b.unpack()
	} else {
		gids, err = b.parse()
	}
	if err != nil {
		return nil, b.Errorf("can't read the tiles of the layer %s: %v", input.Quote(b.layer.name), err)
	}
	if want := b.width * b.height; len(gids) != want {
		more := "more"
		if len(gids) < want {
			more = "fewer"
		}
		return nil, b.Errorf("there are %s tiles here than the %d×%d that are declared", more, b.width, b.height)
	}
	return gids, nil
}

// parse reads CSV, a JSON list, or an element for each tile.
func (b block) parse() (gids []uint32, err error) {
	add := func(text string) bool {
		gid, parseErr := strconv.ParseUint(strings.TrimSpace(text), 10, 32)
		if gids = append(gids, uint32(gid)); parseErr != nil {
			err = fmt.Errorf("%s is no tile's number", input.Quote(strings.TrimSpace(text)))
		}
		return err == nil && len(gids) <= b.width*b.height
	}
	if b.Text != "" {
		strings.SplitSeq(strings.TrimSuffix(b.Text, ","), ",")(add)
		return gids, err
	}
	for n := range b.All() {
		if b.Kind == tree.List && !add(n.Text) || n.Name == "tile" && !add("0"+n.String("gid")) {
			break
		}
	}
	return gids, err
}

// unpack reads base64, and decompresses no more than one cell past the declared size.
func (b block) unpack() ([]uint32, error) {
	packed, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(b.Text), ""))
	if err != nil {
		return nil, err
	}
	data, err := decompress(b.compression, packed, 4*(b.width*b.height+1))
	if err == nil && len(data)%4 != 0 {
		err = errors.New("they end in the middle of a number")
	}
	gids := make([]uint32, len(data)/4)
	for i := range gids {
		gids[i] = binary.LittleEndian.Uint32(data[4*i:])
	}
	return gids, err
}

// zstdDecoder fills the buffer that it is given, whatever size a frame claims to need.
var zstdDecoder = sync.OnceValue(func() *zstd.Decoder {
	d, _ := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecodeAllCapLimit(true)) // only a wrong option fails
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
		err = fmt.Errorf("the compression is gzip, zlib or zstd, not %s", input.Quote(compression))
	}
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(source, int64(most)))
}
