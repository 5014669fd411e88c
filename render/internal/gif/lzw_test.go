package gif

import (
	"bytes"
	"compress/lzw"
	"io"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestStandardLZWReadsItBack(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	c := new(coder)
	for n := range 400 {
		depth := 2 + dice.IntN(7)
		c.looksAhead = n%2 == 0
		parts := make([][]uint8, 1+dice.IntN(3))
		for i := range parts {
			longestRun := 1 + dice.IntN([]int{1, 5, 400}[dice.IntN(3)])
			for range 1 + dice.IntN([]int{20, 600, 9000}[dice.IntN(3)]) {
				parts[i] = append(parts[i],
					bytes.Repeat([]byte{byte(dice.IntN(1 << depth))}, 1+dice.IntN(longestRun))...)
			}
		}
		got, err := io.ReadAll(lzw.NewReader(bytes.NewReader(c.compress(nil, uint(depth), parts...)), lzw.LSB, depth))
		if err != nil || !bytes.Equal(got, slices.Concat(parts...)) {
			t.Fatalf("case %d, depth %d: error %v, %d bytes", n, depth, err, len(got))
		}
	}
}
