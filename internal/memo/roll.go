package memo

// Roll keeps a value for each thing of a list that changes little from one pass over it to the next.
// A thing that follows the same one as in the last pass costs only a comparison. The zero Roll is empty.
type Roll[K comparable, V any] struct {
	// last is the things of the last pass, and next the place in it of the one that is expected.
	last, called []*member[K, V]
	next         int
	// byKey is nil until it is needed, which for a single pass is never.
	byKey map[K]*member[K, V]
}

type member[K comparable, V any] struct {
	key      K
	value    V
	place    int
	isCalled bool
}

// Call returns the value of this pass's next thing. It starts as zero unless the last pass had the thing too.
// A key that is called twice in one pass is two things.
func (r *Roll[K, V]) Call(key K) *V {
	m := r.find(key)
	if m != nil && !m.isCalled {
		r.next = m.place + 1
	} else if m = (&member[K, V]{key: key}); r.byKey != nil {
		r.byKey[key] = m
	}
	m.isCalled, r.called = true, append(r.called, m)
	return &m.value
}

func (r *Roll[K, V]) find(key K) *member[K, V] {
	if r.next < len(r.last) && r.last[r.next].key == key {
		return r.last[r.next]
	}
	if r.byKey == nil && len(r.last) > 0 {
		r.byKey = make(map[K]*member[K, V], len(r.last))
		for _, m := range r.last {
			r.byKey[m.key] = m
		}
	}
	return r.byKey[key]
}

// Len returns how many things the last pass had.
func (r *Roll[K, V]) Len() int { return len(r.last) }

// Close ends a pass. It forgets the things of the one before that were not called, and returns their values in order.
func (r *Roll[K, V]) Close() (gone []V) {
	for _, m := range r.last {
		if m.isCalled {
			continue
		}
		if gone = append(gone, m.value); r.byKey[m.key] == m {
			delete(r.byKey, m.key)
		}
	}
	for i, m := range r.called {
		m.place, m.isCalled = i, false
	}
	clear(r.last)
	r.last, r.called, r.next = r.called, r.last[:0], 0
	return gone
}
