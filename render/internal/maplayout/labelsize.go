package maplayout

import (
	"cmp"
	"math"
	"slices"

	"hexfig/render/internal/lettering"
	"hexfig/render/internal/text"
)

// inHex is a label that goes in the middle of its hex, at a size that is chosen for it.
type inHex struct {
	*request
	home site
}

// evenness is how the labels of bare hexes are sized. It is zero unless the map is a cartogram.
type evenness struct {
	sized *labeller
	// crowded keeps them all inside their hexes.
	crowded bool
}

func (e evenness) apply(home *site) {
	if home.labeller = cmp.Or(e.sized, home.labeller); e.crowded {
		home.crowd()
	}
}

// evenOut gives the labels of a cartogram one size, since a larger one would seem to matter more. It is the
// largest at which each crowded label fits its hex. A map is a cartogram if it shows data, or has flat
// colours and labels that are mostly crowded.
func (l *labeller) evenOut() evenness {
	if !l.ShowsData && slices.ContainsFunc(l.Hexes, hasSymbols) {
		return evenness{}
	}
	labels, crowded := l.inBareHexes(), 0
	for _, label := range labels {
		if label.home.crowded {
			crowded++
		}
	}
	mostly := 2*crowded > len(labels)
	if !l.ShowsData && !mostly {
		return evenness{}
	}
	even := *l
	for size := range l.sizes(-min(crowded, 1)) {
		even.fixed = size
		break
	}
	if mostly { // short names, such as codes, then fill their hexes
		const largest = 0.28 // of a hex
		even.fixed = max(even.fixed, math.Floor(4*largest*l.Unit)/4)
	}
	for _, label := range labels {
		if mostly {
			label.home.crowd()
		}
		if label.home.crowded {
			even.fixed = label.largestWithin(even.fixed)
		}
	}
	return evenness{&even, mostly}
}

// inBareHexes returns the labels that have a bare hex to themselves, and no size or position of their own.
func (l *labeller) inBareHexes() []inHex {
	labels := make([]inHex, 0, len(l.labels))
	for i, h := range l.Area.All() {
		r := l.alone[i]
		if r == nil || r.text.Empty() || r.style.Size != 0 || r.isPinned() {
			continue
		}
		if home := l.siteOf(i, h, r.rank); home.bare {
			labels = append(labels, inHex{r, home})
		}
	}
	return labels
}

// fitKey is all that decides how large a label can be in its hex.
type fitKey struct {
	written string
	style   text.Style
	valued  bool
	most    float64
}

// largestWithin returns the largest size, up to some size, at which a label fits its hex, or else the least legible.
func (label inHex) largestWithin(size float64) float64 {
	t := label.home
	key := fitKey{label.written, label.face, t.valued, size}
	fitting, known := t.fits[key]
	if !known {
		fitting = label.shrink(size)
		t.fits[key] = fitting
	}
	return fitting
}

func (label inHex) shrink(size float64) float64 {
	const notch = 0.25 // pixels
	t, setting := label.home, new(lettering.Setting)
	at, anchor := t.center, lettering.Middle
	if t.valued {
		at, anchor = at.Add(overValue.nudge.Mul(t.Unit)), overValue.anchor
	}
	var blocks []lettering.Block
	for ; size > t.smallest(); size = max(t.smallest(), math.Floor(0.97*size/notch)*notch) {
		leeway := 0.03 // of a hex
		if size > 0.9*t.em {
			leeway = -0.05 // one that is not small keeps some air round it
		}
		for folds := range mostHexLines {
			if folds == len(blocks) {
				blocks = append(blocks, t.blockOf(label.text, folds+1))
			}
			if blocks[folds].Set(setting, size, at, anchor); t.reach(setting.Boxes) <= leeway {
				return size
			}
		}
	}
	return size
}
