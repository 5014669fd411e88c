package film

import (
	"math/bits"
	"slices"

	"hexfig/render/internal/scene"
)

// matcher finds new details among the old, in order, so that a change of order is a change too.
type matcher struct {
	details []detail
	changes *changes
	// next is the first that has not been passed.
	next int
	// index is a hash table of the numbers of the details, plus one. It is nil until one has been missed.
	index []int32
	// heir is the latest new leaf to have had a detail found, and forebear the old leaf that it was found in.
	heir, forebear int32
}

// findInLeaf is [matcher.find] for a detail of a leaf. Each new leaf takes after one old leaf, and each old one has one
// heir. Lines that overlap look otherwise in one shape than in two, so one that has changed its company has changed.
func (m *matcher) findInLeaf(d *detail) *detail {
	same := m.find(&d.key)
	switch {
	case same == nil:
	case d.leaf != m.heir && same.leaf != m.forebear:
		m.heir, m.forebear = d.leaf, same.leaf
	case d.leaf != m.heir || same.leaf != m.forebear:
		m.changes.remove(same.Trace)
		return nil
	}
	return same
}

// find returns the old detail with a key, or nil. Those that it passes on the way are gone.
func (m *matcher) find(key *scene.Key) *detail {
	const near = 8 // details that are quicker to go through than to look up
	for i := m.next; i < min(m.next+near, len(m.details)); i++ {
		if m.details[i].key == *key {
			return m.match(i)
		}
	}
	if len(m.details)-m.next <= near {
		return nil
	}
	if m.index == nil {
		size := 2 << bits.Len(uint(len(m.details)-m.next))
		m.index = slices.Grow(m.changes.index[:0], size)[:size]
		clear(m.index)
		for i := len(m.details) - 1; i >= m.next; i-- {
			*m.slot(&m.details[i].key) = int32(i + 1)
		}
		m.changes.index = m.index
	}
	if i := int(*m.slot(key)) - 1; i >= m.next {
		return m.match(i)
	}
	return nil
}

// slot returns a key's place in the index, or the free one where it belongs.
func (m *matcher) slot(key *scene.Key) *int32 {
	for i := key.Hash(); ; i++ {
		if slot := &m.index[i&uint64(len(m.index)-1)]; *slot == 0 || m.details[*slot-1].key == *key {
			return slot
		}
	}
}

func (m *matcher) match(i int) *detail {
	m.skipTo(i)
	return &m.take(1)[0]
}

// take passes over the next details, which stay.
func (m *matcher) take(count int) []detail {
	m.next += count
	return m.details[m.next-count : m.next]
}

func (m *matcher) skipTo(i int) {
	for ; m.next < i; m.next++ {
		m.changes.remove(m.details[m.next].Trace)
	}
}
