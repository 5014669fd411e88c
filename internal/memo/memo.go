// Package memo keeps what is worked out from a thing for as long as that thing lasts.
package memo

import "sync"

// Store holds values by key. The zero Store is empty. Each user has keys of its own type, so none collide.
type Store struct{ values sync.Map }

// Get returns the value for a key. build makes it once, even when goroutines ask at the same time.
func Get[K comparable, V any](s *Store, key K, build func() V) V {
	get, ok := s.values.Load(key)
	if !ok {
		get, _ = s.values.LoadOrStore(key, sync.OnceValue(build))
	}
	return get.(func() V)()
}

// Entry returns a key's value in a map, which starts as zero.
func Entry[K comparable, V any](m map[K]*V, key K) *V {
	v := m[key]
	if v == nil {
		v = new(V)
		m[key] = v
	}
	return v
}
