package quantize

import (
	"slices"

	"hexfig/render/internal/raster"
)

// Palette is up to 256 colours, by index.
type Palette []raster.Pixel

// Choose keeps at most n of the samples' colours: the exact ones and then, again and again, the one whose absence
// would be seen most. So flat areas keep their colours, and only edges are rounded. The colours are in the order of
// the first sample that each stands for, and indexes has the nearest of them to each sample.
// Both are nil if more than n must be exact.
func Choose(samples []Sample, n int) (palette Palette, indexes []uint8) {
	c := chooser{members: make([]member, len(samples)), clusters: make([]cluster, 1, n+1)}
	c.taken = make([]int32, 0, len(samples)+1)
	var exact []int32
	// The first cluster has no centre, and loses all its members to the next.
	for i, s := range samples {
		c.members[i] = member{point: pointOf(s.Pixel), gap: farthest, weight: int64(max(1, s.Weight))}
		if c.taken = append(c.taken, int32(i)); s.Exact {
			exact = append(exact, int32(i))
		}
	}
	if len(exact) > n {
		return nil, nil
	}
	c.clusters[0].members = slices.Clone(c.taken)
	c.measure(&c.clusters[0])
	for _, sample := range exact {
		c.split(sample)
	}
	for len(c.clusters) <= min(n, len(samples)) {
		c.split(c.worst())
	}
	return number(c.clusters[1:], samples)
}

type chooser struct {
	members  []member // by sample
	clusters []cluster
	taken    []int32 // reused
}

// member is a sample in its cluster.
type member struct {
	point
	gap    int32 // the distance to the cluster's centre
	weight int64 // at least 1, so that only a centre is never missed
}

// cluster is a kept colour, and the samples to which it is the nearest.
type cluster struct {
	centre  int32
	at      point // of the centre
	members []int32
	worst   lack
	reach   int32 // no gap is wider
}

// lack is how much a sample's colour is missed.
type lack struct {
	amount int64
	sample int32
}

func (l lack) exceeds(m lack) bool {
	return l.amount > m.amount || l.amount == m.amount && l.sample < m.sample
}

// measure brings a cluster's worst and reach up to date.
func (c *chooser) measure(k *cluster) {
	var worst lack
	var reach int32
	for _, sample := range k.members {
		m := &c.members[sample]
		if l := (lack{int64(m.gap) * m.weight, sample}); l.exceeds(worst) {
			worst = l
		}
		reach = max(reach, m.gap)
	}
	k.worst, k.reach = worst, reach
}

func (c *chooser) worst() int32 {
	var worst lack
	for i := range c.clusters {
		if c.clusters[i].worst.exceeds(worst) {
			worst = c.clusters[i].worst
		}
	}
	return worst.sample
}

// split adds a cluster round a sample, with the members of the others that are nearer to it.
func (c *chooser) split(centre int32) {
	at := c.members[centre].point
	c.taken = c.taken[:0]
	for i := range c.clusters {
		// A member can't be nearer to a centre that is over twice as far from its own. Distances are squared.
		if k := &c.clusters[i]; at.distance(k.at) < 4*k.reach {
			c.take(k, at)
		}
	}
	fresh := cluster{centre: centre, at: at, members: slices.Clone(c.taken)}
	c.measure(&fresh)
	c.clusters = append(c.clusters, fresh)
}

// take moves the members of a cluster that are nearer to a point into taken. Its loop
// has no branch, since which they are can't be foreseen.
func (c *chooser) take(k *cluster, at point) {
	members, own, taken := c.members, k.members, c.taken[:cap(c.taken)]
	worstGap, left, moved := members[k.worst.sample].gap, 0, len(c.taken)
	for _, sample := range own {
		m := &members[sample]
		gap := m.distance(at)
		isNearer := int(uint32(gap-m.gap) >> 31)
		m.gap, own[left], taken[moved] = min(gap, m.gap), sample, sample
		left, moved = left+1-isNearer, moved+isNearer
	}
	if k.members, c.taken = own[:left], taken[:moved]; members[k.worst.sample].gap < worstGap {
		c.measure(k)
	}
}

func number(clusters []cluster, samples []Sample) (palette Palette, indexes []uint8) {
	indexes = make([]uint8, len(samples))
	for i, k := range clusters {
		for _, sample := range k.members {
			indexes[sample] = uint8(i)
		}
	}
	counts := make([]int, len(clusters)) // of the palette's colours, up to and with each cluster's
	for sample, i := range indexes {
		if counts[i] == 0 {
			palette = append(palette, samples[clusters[i].centre].Pixel)
			counts[i] = len(palette)
		}
		indexes[sample] = uint8(counts[i] - 1)
	}
	return palette, indexes
}
