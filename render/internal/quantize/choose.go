package quantize

import (
	"cmp"
	"image/color"
	"slices"

	"hexfig/internal/parallel"
	"hexfig/render/internal/raster"
)

// Palette is up to 256 colours, by index.
type Palette []raster.Pixel

// Choose keeps at most n of the samples' colours: the exact ones and then, again and again, the one whose absence
// would be seen most. So flat areas keep their colours, and only edges are rounded. The colours are in the order of
// the first sample that each stands for, and indexes has the nearest of them to each sample.
// Both are nil if more than n must be exact. Which colours are kept does not depend on the samples' order.
func Choose(samples []Sample, n int) (palette Palette, indexes []uint8) {
	candidates, others := shortlist(samples)
	c := chooser{members: make([]member, len(candidates)), clusters: make([]cluster, 0, n)}
	c.taken = make([]int32, 0, len(candidates)+1)
	var exact []int32
	var heaviest lack
	for i, place := range candidates {
		s := samples[place]
		c.members[i] = member{point: pointOf(s.Pixel), pixel: s.Pixel, weight: int64(max(1, s.Weight))}
		if s.Exact {
			exact = append(exact, int32(i))
		}
		if l := (lack{c.members[i].weight, s.Pixel, int32(i)}); l.exceeds(heaviest) {
			heaviest = l
		}
	}
	if len(exact) > n || len(samples) == 0 {
		return nil, nil
	} else if len(exact) == 0 {
		exact = append(exact, heaviest.sample)
	}
	slices.SortFunc(exact, func(a, b int32) int { return cmp.Compare(c.members[a].pixel, c.members[b].pixel) })
	c.gather(exact)
	for len(c.clusters) < min(n, len(candidates)) {
		c.split(c.worst())
	}
	indexes = make([]uint8, len(samples))
	for i, k := range c.clusters {
		palette = append(palette, c.members[k.centre].pixel)
		for _, member := range k.members {
			indexes[candidates[member]] = uint8(i)
		}
	}
	finder := palette.Finder()
	inBatches(len(others), func(i int) { indexes[others[i]] = finder.Nearest(samples[others[i]].Pixel) })
	return inOrderOfUse(palette, indexes), indexes
}

// shortlist returns the places of the samples that may be kept, and those of the others. Choosing takes one core, so if
// there are many, only the heaviest in each small cube of colour stands for those that are lighter than the mean.
func shortlist(samples []Sample) (candidates, others []int32) {
	const many = 1 << 12
	mean, cubeMask := 0, ^raster.Premultiply(color.NRGBA{7, 7, 7, 0xff})|raster.Premultiply(color.NRGBA{A: 0xff})
	if len(samples) > many {
		for _, s := range samples {
			mean += s.Weight
		}
		mean /= len(samples)
	}
	var cubes Census
	var heaviest []int32 // by cube
	for i, s := range samples {
		place := int32(i)
		if s.Exact || s.Weight >= mean {
			candidates = append(candidates, place)
		} else if cube := cubes.Add(s.Pixel&cubeMask, 0); cube == len(heaviest) {
			heaviest = append(heaviest, place)
		} else {
			if best := samples[heaviest[cube]]; cmp.Or(s.Weight-best.Weight, cmp.Compare(best.Pixel, s.Pixel)) > 0 {
				place, heaviest[cube] = heaviest[cube], place
			}
			others = append(others, place)
		}
	}
	return append(candidates, heaviest...), others
}

type chooser struct {
	members  []member // by candidate
	clusters []cluster
	taken    []int32 // reused
}

// member is a sample in its cluster.
type member struct {
	point
	pixel  raster.Pixel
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
	pixel  raster.Pixel
	sample int32
}

func (l lack) exceeds(m lack) bool {
	return l.amount > m.amount || l.amount == m.amount && l.pixel < m.pixel
}

// measure brings a cluster's worst and reach up to date.
func (c *chooser) measure(k *cluster) {
	var worst lack
	var reach int32
	for _, sample := range k.members {
		m := &c.members[sample]
		if l := (lack{int64(m.gap) * m.weight, m.pixel, sample}); l.exceeds(worst) {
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

// gather makes the first clusters, round some samples.
func (c *chooser) gather(centres []int32) {
	colors := make(Palette, len(centres))
	for i, centre := range centres {
		colors[i] = c.members[centre].pixel
	}
	finder, nearest := colors.Finder(), make([]uint8, len(c.members))
	inBatches(len(nearest), func(i int) { nearest[i] = finder.Nearest(c.members[i].pixel) })
	members := make([][]int32, len(centres))
	for sample, i := range nearest {
		members[i] = append(members[i], int32(sample))
	}
	for i, centre := range centres {
		c.found(centre, members[i])
	}
}

// inBatches is [parallel.Each] for work that takes little time.
func inBatches(n int, work func(i int)) {
	const batch = 512
	parallel.Each((n+batch-1)/batch, func(first int) {
		for i := first * batch; i < min(n, (first+1)*batch); i++ {
			work(i)
		}
	})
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
	c.found(centre, slices.Clone(c.taken))
}

// found adds a cluster round a sample.
func (c *chooser) found(centre int32, members []int32) {
	fresh := cluster{centre: centre, at: c.members[centre].point, members: members}
	for _, sample := range fresh.members {
		c.members[sample].gap = c.members[sample].distance(fresh.at)
	}
	c.measure(&fresh)
	c.clusters = append(c.clusters, fresh)
}

// take moves the members of a cluster that are nearer to a point into taken.
func (c *chooser) take(k *cluster, at point) {
	border := k.at.borderWith(at)
	left := border.sort(k.members, c.taken[len(c.taken):cap(c.taken)], c.members)
	k.members, c.taken = k.members[:left], c.taken[:len(c.taken)+len(k.members)-left]
	if border.isBeyond(&c.members[k.worst.sample].point) == 1 {
		c.measure(k)
	}
}

// sort leaves at the start of own the samples on this side, and returns how many. The others go to beyond.
// Its loop has no branch, since the side can't be foreseen.
func (b *border) sort(own, beyond []int32, members []member) (left int) {
	for i, sample := range own {
		own[left], beyond[i-left] = sample, sample
		left += 1 - b.isBeyond(&members[sample].point)
	}
	return left
}

// inOrderOfUse returns a palette in the order that some indexes first name its colours, and changes those to suit.
func inOrderOfUse(palette Palette, indexes []uint8) (ordered Palette) {
	counts := make([]int, len(palette)) // of the ordered colours, up to and with each
	for sample, i := range indexes {
		if counts[i] == 0 {
			ordered = append(ordered, palette[i])
			counts[i] = len(ordered)
		}
		indexes[sample] = uint8(counts[i] - 1)
	}
	return ordered
}
