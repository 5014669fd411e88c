package quantize

import "hexfig/render/internal/raster"

// Palette is up to 256 colours, by index.
type Palette []raster.Pixel

// Choose keeps at most n of the samples' colours: the exact ones and then, again and again, the one whose absence
// would be seen most. So flat areas keep their colours, and only edges are rounded. The colours are in the order of
// the first sample that each stands for, and indexes has the nearest of them to each sample.
// Both are nil if more than n must be exact.
func Choose(samples []Sample, n int) (palette Palette, indexes []uint8) {
	all := cluster{members: make([]member, 0, len(samples))}
	var exact []member
	for i, s := range samples {
		m := member{point: pointOf(s.Pixel), sample: int32(i), gap: farthest, weight: int64(max(1, s.Weight))}
		if all.members = append(all.members, m); s.Exact {
			exact = append(exact, m)
		}
	}
	if len(exact) > n {
		return nil, nil
	}
	all.measure()
	// The first cluster has no centre, and loses all its members to the next.
	cs := append(make(clusters, 0, n+1), all)
	for _, m := range exact {
		cs = cs.split(m)
	}
	for len(cs) <= min(n, len(samples)) {
		cs = cs.split(cs.worst())
	}
	return cs[1:].number(samples)
}

// member is a sample in a cluster.
type member struct {
	point
	sample int32
	gap    int32 // the distance to the cluster's centre
	weight int64 // at least 1, so that only a centre is never missed
}

// worseThan tells which of two members is missed more.
func (m member) worseThan(other member) bool {
	a, b := int64(m.gap)*m.weight, int64(other.gap)*other.weight
	return a > b || a == b && m.sample < other.sample
}

// cluster is a kept colour, and the samples to which it is the nearest.
type cluster struct {
	centre, worst member
	members       []member
	reach         int32 // no gap is wider
}

// measure brings worst and reach up to date.
func (c *cluster) measure() {
	var worst member
	var reach int32
	for _, m := range c.members {
		if reach = max(reach, m.gap); m.worseThan(worst) {
			worst = m
		}
	}
	c.worst, c.reach = worst, reach
}

type clusters []cluster

func (cs clusters) worst() (worst member) {
	for i := range cs {
		if cs[i].worst.worseThan(worst) {
			worst = cs[i].worst
		}
	}
	return worst
}

// split adds a cluster round a centre, with the members of the others that are nearer to it.
func (cs clusters) split(centre member) clusters {
	fresh := cluster{centre: centre}
	for i := range cs {
		c := &cs[i]
		// A member can't be nearer to a centre that is over twice as far from its own. Distances are squared.
		if apart := centre.distance(c.centre.point); apart < 4*c.reach {
			c.yield(&fresh, apart/4)
		}
	}
	fresh.measure()
	return append(cs, fresh)
}

// yield hands another cluster the members that are nearer to it. Those within a safe gap can't be.
func (c *cluster) yield(to *cluster, safe int32) {
	members := c.members
	for i := 0; i < len(members); i++ {
		m := &members[i]
		if m.gap <= safe {
			continue
		}
		if gap := m.distance(to.centre.point); gap < m.gap {
			m.gap = gap
			to.members = append(to.members, *m)
			*m, members = members[len(members)-1], members[:len(members)-1]
			i--
		}
	}
	if c.members = members; c.worst.distance(to.centre.point) < c.worst.gap {
		c.measure()
	}
}

func (cs clusters) number(samples []Sample) (palette Palette, indexes []uint8) {
	indexes = make([]uint8, len(samples))
	for i, c := range cs {
		for _, m := range c.members {
			indexes[m.sample] = uint8(i)
		}
	}
	counts := make([]int, len(cs)) // of the palette's colours, up to and with each cluster's
	for sample, i := range indexes {
		if counts[i] == 0 {
			palette = append(palette, samples[cs[i].centre.sample].Pixel)
			counts[i] = len(palette)
		}
		indexes[sample] = uint8(counts[i] - 1)
	}
	return palette, indexes
}
