package png

import (
	"encoding/binary"
	"sync"

	"hexfig/render/internal/raster"
	"hexfig/render/internal/scene"
)

// colorPacker returns the way to pack the painted bands of a page in true colour. The colours of paintings
// change little by little, and may deflate better as differences, so the middle band is tried both ways.
func colorPacker(page *scene.Page, picture *raster.Picture) func(*packer) piece {
	form := formOf(page)
	plainly := func(p *packer) piece { return p.packColors(form) }
	byDifferences := func(p *packer) piece {
		p.pixelBytes = [...]int{trueColor: 3, trueColorAlpha: 4}[form]
		defer func() { p.pixelBytes = 0 }()
		return p.packColors(form)
	}
	choose := sync.OnceValue(func() func(*packer) piece {
		if !isPainted(page) {
			return plainly
		}
		p := packers.Get().(*packer)
		defer packers.Put(p)
		picture.Paint(&p.colors, picture.Bands[len(picture.Bands)/2])
		if len(byDifferences(p).data) < len(plainly(p).data) {
			return byDifferences
		}
		return plainly
	})
	return func(p *packer) piece { return choose()(p) }
}

// isPainted reports whether a page has tiles that are images, other than pixel art.
func isPainted(page *scene.Page) bool {
	for leaf := range page.Root.Leaves(scene.Identity) {
		uses, _ := leaf.(scene.Uses)
		for _, use := range uses {
			if inlay := use.Symbol.Inlay; inlay == nil {
				break // tiles are a layer of their own
			} else if inlay.Art.Image != nil && !inlay.Crisp {
				return true
			}
		}
	}
	return false
}

// subtractLeft applies the filter Sub to a row whose pixels have some bytes each, and returns that filter's number.
// A step of 0 leaves the row as it is.
func subtractLeft(row []byte, step int) byte {
	const filterSub, highBits = 1, 0x8080808080808080
	if step == 0 {
		return filterNone
	}
	end := len(row)
	for ; end >= 8+step; end -= 8 { // eight bytes at once, with no borrow from one to the next
		a, b := binary.LittleEndian.Uint64(row[end-8:]), binary.LittleEndian.Uint64(row[end-8-step:])
		binary.LittleEndian.PutUint64(row[end-8:], ((a|highBits)-(b&^highBits))^((a^^b)&highBits))
	}
	for ; end > step; end-- {
		row[end-1] -= row[end-1-step]
	}
	return filterSub
}
