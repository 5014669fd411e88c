package board

import (
	"cmp"
	"image/color"
	"maps"
	"slices"
	"strconv"
	"strings"

	"hexfig/internal/csscolor"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
	"hexfig/model/theme"
)

// Category is one that some hexes have, with its look settled.
type Category struct {
	// Text is as it is written, and Name is what the legend calls it.
	Text, Name string
	Color      color.NRGBA
}

// categoryColors stay apart for readers who lack any one kind of cone. The first seven are Okabe and Ito's.
const categoryColors = "#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #f0e442 #604068 " +
	"#98c870 #902040 #9080f8 #f8b8b0 #203898 #906838 #50e8f8 #683010"

func hasCategories(layer hexmap.Layer) bool {
	for i := range layer.Paints {
		if layer.Paints[i].Category != nil {
			return true
		}
	}
	return slices.ContainsFunc(layer.Tables, func(t hexmap.Table) bool { return t.Categories != nil })
}

// noteCategories lists the categories that hexes have. That is done after the fog has hidden some, but before
// the crop has, so that a crop has the colours of the whole map.
func (b *Board) noteCategories() {
	seen := map[string]bool{}
	for _, h := range b.Hexes {
		if d := h.Detail; d != nil && d.Category != "" && !seen[d.Category] {
			seen[d.Category], b.written = true, append(b.written, d.Category)
		}
	}
}

// categoriesOf returns the categories of some boards: those that the settings list, and then the rest by name.
func categoriesOf(boards []*Board) (key []Category, warnings []*mistake.Mistake, _ error) {
	first := boards[0]
	others := map[string]string{} // the first spelling of each
	for _, b := range slices.Backward(boards) {
		for _, text := range slices.Backward(b.written) {
			others[theme.Fold(text)] = text
		}
	}
	listed := slices.Clone(first.Categories)
	var unused []string
	for _, c := range listed {
		if _, used := others[theme.Fold(c.Text)]; !used {
			unused = append(unused, c.Text)
		}
		delete(others, theme.Fold(c.Text))
	}
	if count := len(listed) + len(others); count > hexmap.MaxCategories {
		return nil, nil, first.PlaceOf("data", "hexes", "categories").Errorf("the map has %d categories, "+
			"past the limit of %d; merge the small ones or, if they are numbers, use value", count,
			hexmap.MaxCategories)
	}
	for _, key := range slices.SortedFunc(maps.Keys(others), byName) {
		if typed, near := mistake.Nearest(others[key], unused); near {
			warnings = append(warnings, first.PlaceOf("categories").Errorf(
				"no hex has the category %.60q, but some have %.60q, which is not listed; is that what you meant?",
				typed, others[key]))
		}
		listed = append(listed, hexmap.Category{Text: others[key]})
	}
	spare := regionColors{palette: spareColors(listed)}
	key = make([]Category, len(listed))
	for i, c := range listed {
		if c.Color == nil {
			c.Color = new(spare.next())
		}
		key[i] = Category{Text: c.Text, Name: cmp.Or(c.Name, c.Text), Color: *c.Color}
	}
	if spare.given > len(spare.palette) {
		warnings = append(warnings, first.PlaceOf("categories", "data", "hexes").Errorf(
			"%d categories have no colour of their own, and only %d can be given colours that are easy to tell "+
				"apart; merge some, or choose their colours under categories", spare.given, len(spare.palette)))
	}
	return key, warnings, nil
}

// byName orders texts alphabetically, but those that begin with numbers by those, so that 2 comes before 10.
func byName(a, b string) int {
	number := func(text string) int {
		n, err := strconv.Atoi(strings.TrimSuffix(text, strings.TrimLeft(text, "0123456789")))
		if err != nil {
			return 1 << 30
		}
		return n
	}
	return cmp.Or(cmp.Compare(number(a), number(b)), cmp.Compare(a, b))
}

// spareColors returns the default colours, without those that could be taken for one that a category has already.
func spareColors(categories []hexmap.Category) []color.NRGBA {
	const near = 0.11 // in Oklab
	var all, spare []color.NRGBA
	var taken []lab
	for _, c := range categories {
		if c.Color != nil {
			taken = append(taken, labOf(*c.Color))
		}
	}
	for text := range strings.FieldsSeq(categoryColors) {
		c, _ := csscolor.Parse(text)
		if all = append(all, c); taken == nil || !slices.ContainsFunc(taken, labOf(c).isWithin(near)) {
			spare = append(spare, c)
		}
	}
	if spare == nil {
		return all
	}
	return spare
}

// CategoryName returns what the legend calls a category that a hex has.
func (b *Board) CategoryName(text string) string {
	if i, ok := b.categoryNumbers[text]; ok {
		return b.CategoryKey[i].Name
	}
	return text
}

// categoryNames returns the names by which the legend may hide the categories of some layers.
func categoryNames(m *hexmap.Map, layers []hexmap.Layer) []string {
	names := map[string]bool{hexmap.NoData: true}
	for _, c := range m.Categories {
		names[c.Text], names[c.Name] = true, true
	}
	for _, layer := range layers {
		for i := range layer.Paints {
			names[*cmp.Or(layer.Paints[i].Category, new(string))] = true
		}
		for _, t := range layer.Tables {
			for _, text := range t.Categories {
				names[text] = true
			}
		}
	}
	delete(names, "")
	return slices.Sorted(maps.Keys(names))
}
