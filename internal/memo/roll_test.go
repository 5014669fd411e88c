package memo

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

// The oracle is a map of each pass's keys.
func TestARollKeepsJustWhatTheLastPassCalled(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	var roll Roll[int, int]
	var keys []int
	last, made := map[int]int{}, 0
	for pass := range 300 {
		keys = slices.DeleteFunc(keys, func(int) bool { return dice.IntN(12) == 0 })
		for range dice.IntN(4) {
			if key := dice.IntN(40); !slices.Contains(keys, key) {
				keys = slices.Insert(keys, dice.IntN(len(keys)+1), key)
			}
		}
		now := map[int]int{}
		for _, key := range keys {
			value := roll.Call(key)
			if *value != last[key] {
				t.Fatalf("pass %d: %d has %d; want %d", pass, key, *value, last[key])
			}
			if *value == 0 {
				made++
				*value = made
			}
			now[key] = *value
			delete(last, key)
		}
		gone := roll.Close()
		if slices.Sort(gone); !slices.Equal(gone, slices.Sorted(maps.Values(last))) {
			t.Fatalf("pass %d: %v have gone; want those of %v", pass, gone, last)
		}
		last = now
	}
}

func TestAKeyThatIsCalledTwiceIsTwoThings(t *testing.T) {
	var roll Roll[string, int]
	*roll.Call("a"), *roll.Call("a") = 1, 2
	roll.Close()
	if kept, gone := *roll.Call("a"), roll.Close(); kept != 1 || !slices.Equal(gone, []int{2}) {
		t.Errorf("%d is kept and %v gone; want 1 and [2]", kept, gone)
	}
}
