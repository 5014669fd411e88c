package maplayout

import (
	"fmt"
	"image/color"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/render/internal/scene"
)

const patch = "\nhexes:\n  - {area: {around: [0, 0], radius: 3}}\n"

func TestALabelWithAPositionGoesThere(t *testing.T) {
	for position, want := range map[string]shape.Point{
		"above": {Y: -1}, "below": {Y: 1}, "left": {X: -1}, "right": {X: 1}, "center": {},
	} {
		for _, icon := range []string{"town", "none"} {
			l := laidOut(t, "numbers: true"+patch+"  - {at: [0, 0], icon: "+icon+", label: {text: HELM, position: "+
				position+", size: 30}}\n  - {area: {around: [1, 0], radius: 0}, icon: capital, label: Rival}")
			off := inkOf(l.only(t, "HELM")...).Center().Sub(l.Lattice.Center(hex.Coord{}))
			if along := off.Dot(want); off.Sub(want.Mul(along)).Len() > 0.1*l.Unit ||
				want.Len() > 0 && along < 0.2*l.Unit {
				t.Errorf("%s of %s is at %v", position, icon, off)
			}
			if size := l.find("HELM")[0].Size; size != 18 {
				t.Errorf("its size is %v pixels", size)
			}
		}
	}
}

func TestLabelsAndNumbersKeepClearOfMarksAndArrowheads(t *testing.T) {
	for seed := range uint64(30) {
		r := rand.New(rand.NewPCG(seed, 3))
		yaml, _ := crowdedMap(r)
		at := func() string { return fmt.Sprintf("[%d, %d]", r.IntN(7), r.IntN(6)) }
		l := laidOut(t, strings.Replace(yaml, "paths: [", fmt.Sprintf("marks: [{at: %s, piece: square}, "+
			"{at: %s, text: Note}, {line: [[7, 6], %s], heads: end, width: 15}, {line: [[-1, 0], %s]}], "+
			"paths: [{kind: route, through: [[-1, 3], %s]}, ", at(), at(), at(), at(), at()), 1))
		solid, ink := []shape.Box{l.Paths[0].Head}, []shape.Box(nil)
		for _, mark := range l.Marks {
			solid = append(solid, mark.Solid...)
			for _, shaft := range mark.Shafts {
				for p := range polyline(shaft.Points).samples(1) {
					ink = append(ink, shape.BoxOf(p).Grow(0.01))
				}
			}
		}
		for _, label := range l.Labels {
			for _, glyph := range label.Text(color.NRGBA{}).AppendUses(nil) {
				if box := inkOf(glyph); slices.ContainsFunc(solid, box.Overlaps) ||
					slices.ContainsFunc(ink, box.Overlaps) {
					t.Fatalf("seed %d: %q lies on a mark", seed, label.Written)
				}
			}
		}
		for _, number := range l.Numbers.Each {
			if slices.ContainsFunc(solid, number.Box.Overlaps) {
				t.Fatalf("seed %d: the number %s lies under a mark", seed, number.Line.Chars)
			}
		}
	}
}

func TestEachPieceOfAStackCanBeRead(t *testing.T) {
	for count := 1; count <= 10; count++ {
		l := laidOut(t, "marks:\n"+strings.Repeat("  - {at: [0, 0], piece: square, icon: armour, text: 10-8}\n",
			count)+patch)
		for i, mark := range l.Marks {
			words := inkOf(mark.Label.Text(color.NRGBA{}).AppendUses(nil)...)
			hides := func(later *Mark) bool { return later.Solid[0].Overlaps(words) }
			if slices.ContainsFunc(l.Marks[i+1:], hides) || l.Lattice.HexAt(mark.Solid[0].Center()) != (hex.Coord{}) {
				t.Errorf("piece %d of %d is hidden, or out of its hex", i+1, count)
			}
		}
	}
}

func TestValuesArePrintedClearOfNamesAndIcons(t *testing.T) {
	l := laidOut(t, "values: true"+patch+`  - {at: [0, 0], value: -1.5}
  - {at: [1, 0], value: 1200, label: Ash}
  - {at: [2, 0], value: 3, icon: town}`)
	var got []string
	for _, amount := range l.Amounts {
		box := inkOf(amount.Text(color.NRGBA{}).AppendUses(nil)...)
		i, _ := l.Area.Index(amount.Hex)
		if l.Lattice.HexAt(box.Center()) != amount.Hex || box.Overlaps(l.Icons.Boxes[i]) ||
			box.Overlaps(inkOf(l.only(t, "Ash")...)) {
			t.Errorf("%s is out of place, at %v", amount.Runs[0].Chars, box)
		}
		got = append(got, amount.Runs[0].Chars)
	}
	if want := []string{"−1.5", "1200.0", "3.0"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAPlaceLeavesItsTerrainToBeSeen(t *testing.T) {
	for _, settings := range []string{"orientation: flat\nnumbers: true", "orientation: pointy", "numbers: true"} {
		for _, terrain := range []string{"forest", "swamp", "hills", "mountain", "desert"} {
			l := laidOut(t,
				"theme: ink\n"+settings+"\nhexes: [{at: [0, 0], icon: castle, label: Keep, terrain: "+terrain+"}]")
			if len(l.Symbols) == 0 {
				t.Errorf("%q: a castle erases the %s", settings, terrain)
			}
		}
	}
}

func TestTheFirstIconIsTheLargest(t *testing.T) {
	for count := 2; count <= board.MaxIcons; count++ {
		uses := laidOut(t, "hexes: [{at: [0, 0], icon: ["+strings.Repeat("town, ", count)+"]}]").Icons.Uses
		if slices.ContainsFunc(uses[1:], func(u scene.Use) bool { return u.Scale > 0.7*uses[0].Scale }) {
			t.Errorf("of %d icons, another rivals the first", count)
		}
	}
}

func TestAPositionOffTheSheetIsWarnedOf(t *testing.T) {
	l := laidOut(t, "margin: 0\nrows: ...\nhexes: [{at: [0, 0], icon: port, label: {text: Herring Quay, position: "+
		"left}}]")
	if inkOf(l.only(t, "Herring Quay")...).Overlaps(l.Icons.Boxes[0]) || len(l.Omissions) != 1 {
		t.Errorf("the label lies on its icon, or has the warnings %q", l.Omissions)
	}
}

func TestARiverThatRunsOnKeepsItsCosts(t *testing.T) {
	l := laidOut(t, "coordinates: offset\nrows: ..T.~\npaths: [{kind: river, through: [[0, 0], [1, 0]]}, "+
		"{kind: river, through: [[1, 0], [3, 0]], costs: true}]")
	var got []string
	for _, amount := range l.Amounts {
		got = append(got, l.Spell(amount.Hex)+"="+amount.Runs[0].Chars)
	}
	if want := []string{"2,0=2", "3,0=3"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheTextOfAnArrowClearsThePiecesAtItsEnds(t *testing.T) {
	for _, next := range (hex.Coord{}).Neighbors() {
		l := laidOut(t, fmt.Sprintf(`
hexes: [{area: {around: [0, 0], radius: 2}}]
marks: [{at: [0, 0], piece: square}, {at: %[1]s, piece: square}, {line: [[0, 0], %[1]s], heads: end, text: Barrage}]`,
			fmt.Sprintf("[%d, %d]", next.A(), next.B())))
		for _, piece := range l.Marks[:2] {
			if slices.ContainsFunc(l.Marks[2].Label.Boxes, piece.Solid[0].Overlaps) {
				t.Errorf("toward %v, the text lies on a piece", next)
			}
		}
	}
}

func TestAnArrowStopsShortOfThePointerThatFacesIt(t *testing.T) {
	l := laidOut(t, `
hexes: [{area: {around: [0, 0], radius: 2}}]
marks: [{at: [0, 0], piece: square, facing: E}, {line: [[2, 0], [0, 0]], heads: end}]`)
	if gap := l.Marks[1].Solid[0].Min.X - l.Marks[0].Solid[1].Max.X; gap < -1 || gap > l.Unit/10 {
		t.Errorf("the arrow's head is %v pixels from the pointer's tip", gap)
	}
}
