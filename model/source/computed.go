package source

import (
	"slices"
	"strings"
	"sync"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/internal/decl"
)

// area is an area as it is read: the hexes that are known already, and the formulas for the rest.
type area struct {
	listed   hex.Area
	computed []hexmap.Formula
}

// formulas returns the whole area as formulas.
func (a area) formulas() []hexmap.Formula {
	if a.listed.Len() == 0 {
		return a.computed
	}
	return append([]hexmap.Formula{hexmap.Listed{Area: a.listed}}, a.computed...)
}

// shape is one way to write an area as a mapping. Its keys are all needed, and the first tells it from the others.
type shape struct {
	keys  []string
	usage string
	read  func(r *mapReader, n decl.Node, v decl.Values) area
}

func shapes() []shape {
	return []shape{
		{[]string{"around", "radius"}, "{around: HEX, radius: N}", (*mapReader).disc},
		{[]string{"from", "to"}, "{from: HEX, to: HEX}", (*mapReader).rectangle},
		{[]string{"ring", "radius"}, "{ring: HEX, radius: N}", (*mapReader).ring},
		{[]string{"line"}, "{line: [HEX, HEX]}", (*mapReader).straightLine},
		{[]string{"where"}, "{where: TERRAIN}", (*mapReader).where},
		{[]string{"reach", "cost"}, "{reach: HEX, cost: N}", (*mapReader).reach},
		{[]string{"sight", "radius"}, "{sight: HEX, radius: N}", (*mapReader).sight},
		{[]string{"of"}, "{of: AREA}", func(r *mapReader, _ decl.Node, v decl.Values) area { return r.area(v["of"]) }},
	}
}

var (
	growValue  = decl.Whole(0, hexmap.MaxGrow)
	reachValue = decl.Number(0, hexmap.MaxReach)
)

// shapedArea reads a shape, with any grow and except beside its keys.
func (r *mapReader) shapedArea(n decl.Node) area {
	v := areaFields().Values(n)
	grow, except, allKnown := v["grow"], v["except"], len(v) == n.Len()
	if grow.Exists() || except.Exists() || v["of"].Exists() {
		if r.nesting == hexmap.MaxNesting {
			n.Fail("areas are nested deeper than the limit of %d; flatten them", hexmap.MaxNesting)
			return area{}
		}
		r.nesting++
		defer func() { r.nesting-- }()
	}
	delete(v, "grow")
	delete(v, "except")
	var usages, meant []string
	for _, s := range shapes() {
		if len(v) == len(s.keys) && !slices.ContainsFunc(s.keys, func(key string) bool { return !v[key].Exists() }) {
			return r.combined(n, s.read(r, n, v), grow, except)
		}
		if usages = append(usages, s.usage); v[s.keys[0]].Exists() {
			meant = append(meant, s.usage)
		}
	}
	switch {
	case !allKnown: // the unknown key has been reported
	case len(meant) == 1:
		n.Fail("this area is written %s, and may also have grow and except", meant[0])
	default:
		n.Fail("an area is a list of hexes or areas, all, or one of %s", strings.Join(usages, ", "))
	}
	return area{}
}

// combined applies grow and except. What needs no map is worked out at once, so that it can add hexes to the map.
func (r *mapReader) combined(n decl.Node, of area, grow, except decl.Node) area {
	steps, removed := 0, area{}
	if grow.Exists() {
		steps, _ = growValue.Read(grow)
	}
	if except.Exists() {
		removed = r.area(except)
	}
	switch {
	case steps == 0 && !except.Exists():
		return of
	case steps == 0 && of.computed == nil && removed.computed == nil:
		return area{listed: of.listed.Without(removed.listed)}
	}
	return computed(hexmap.Combined{Of: of.formulas(), Grow: steps, Except: removed.formulas(), Place: n.Place()})
}

func computed(f hexmap.Formula) area { return area{computed: []hexmap.Formula{f}} }

func (r *mapReader) where(_ decl.Node, v decl.Values) area {
	f := hexmap.Where{Place: v["where"].Place()}
	for item := range v["where"].Items() {
		f.Terrains = append(f.Terrains, r.terrain(item))
	}
	if f.Terrains == nil {
		v["where"].Fail("where names no terrain; give it one, or a list of them")
	}
	return computed(f)
}

func (r *mapReader) reach(_ decl.Node, v decl.Values) area {
	from, _ := r.hex(v["reach"])
	cost, _ := reachValue.Read(v["cost"])
	return computed(hexmap.Reach{From: from, Cost: cost, Place: v["reach"].Place()})
}

func (r *mapReader) sight(_ decl.Node, v decl.Values) area {
	from, _ := r.hex(v["sight"])
	radius, _ := radiusValue.Read(v["radius"])
	return computed(hexmap.Sight{From: from, Radius: radius, Place: v["sight"].Place()})
}

// measureFields is in the order of [hexmap.Metric].
var measureFields = sync.OnceValue(func() decl.Record {
	return decl.Record{
		decl.Do("distance", hexForm, nil, "Each hex's steps from this one."),
		decl.Do("cost", hexForm, nil, "The cost of the cheapest route from this hex to each."),
	}
})

// valueField reads a number, or a measure.
func (r *mapReader) valueField(paint *hexmap.Paint) decl.Field {
	read := func(n decl.Node) {
		if !n.IsMapping() {
			paint.Value, _ = optionalNumber.Read(n)
			return
		}
		v := measureFields().Values(n)
		if len(v) != 1 && len(v) == n.Len() {
			n.Fail("a value is a number, {distance: HEX} or {cost: HEX}")
		}
		for metric, field := range measureFields() {
			if start := v[field.Name]; start.Exists() {
				from, _ := r.hex(start)
				paint.Measure = &hexmap.Measure{From: from, By: hexmap.Metric(metric), Place: start.Place()}
			}
		}
	}
	return decl.Do("value", decl.Either(optionalNumber.Form, measureFields().Form()), read,
		"A number for shade to colour by, or {distance: HEX} or {cost: HEX} to work one out.")
}
