package deflate

import (
	"math/bits"
	"slices"
)

// code is a symbol's bits, first bit lowest, and their number.
type code struct {
	bits   uint32
	length uint32
}

// huffman fills in codes of at most some length for the symbols with a count. It makes at least two, as inflaters ask.
func huffman(codes []code, counts []uint32, longest uint32) {
	// A leaf is a count above a symbol, so that leaves sort by count.
	leaves := make([]uint64, 0, literalSymbols)
	for symbol, count := range counts {
		if count > 0 {
			leaves = append(leaves, uint64(count)<<16|uint64(symbol))
		}
	}
	for symbol := 0; len(leaves) < 2; symbol++ {
		if counts[symbol] == 0 {
			leaves = append(leaves, uint64(symbol))
		}
	}
	slices.Sort(leaves)
	clear(codes)
	// Raising the rarest counts flattens the tree.
	for least := uint64(1); setLengths(codes, leaves, least) > longest; least *= 2 {
	}
	var next [longestCode + 2]uint32
	for _, c := range codes {
		next[c.length+1]++
	}
	next[1] = 0
	for length := 2; length < len(next); length++ {
		next[length] = (next[length-1] + next[length]) << 1
	}
	for i, c := range codes {
		if c.length > 0 {
			codes[i].bits = bits.Reverse32(next[c.length]) >> (32 - c.length)
			next[c.length]++
		}
	}
}

// setLengths builds Huffman's tree on sorted leaves, each counted as at least so many, and returns its depth.
func setLengths(codes []code, leaves []uint64, least uint64) uint32 {
	var nodes [2 * literalSymbols]struct {
		weight        uint64
		parent, depth uint32
	}
	n := len(leaves)
	for i, leaf := range leaves {
		nodes[i].weight = max(least, leaf>>16)
	}
	// Branches are made in order of weight, so the lightest node is the next leaf or the next branch.
	leaf, branch := 0, n
	for made := n; made < 2*n-1; made++ {
		for range 2 {
			lightest := &branch
			if leaf < n && (branch == made || nodes[leaf].weight <= nodes[branch].weight) {
				lightest = &leaf
			}
			nodes[made].weight += nodes[*lightest].weight
			nodes[*lightest].parent = uint32(made)
			*lightest++
		}
	}
	for i := 2*n - 3; i >= 0; i-- {
		if nodes[i].depth = nodes[nodes[i].parent].depth + 1; i < n {
			codes[uint16(leaves[i])].length = nodes[i].depth
		}
	}
	return nodes[0].depth
}
