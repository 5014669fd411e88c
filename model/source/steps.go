package source

import (
	"slices"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/internal/decl"
)

// stepReader reads steps, one at a time.
type stepReader struct {
	*mapReader
	hexmap.Step
}

// fields returns the keys of a step, given those that paint a layer.
func (r *stepReader) fields(paint decl.Record) decl.Record {
	secrets := func(n decl.Node) {
		r.Step.Secrets.Rows.Origin = r.layer.Rows.Origin
		r.readSecrets(paint, n, &r.Step.Secrets)
	}
	reveal := func(n decl.Node) {
		spelling := r.usualSpelling(func() { r.Reveal, r.ComputedReveal = r.limit(n) })
		if len(r.Steps) == 0 && r.revealedSpelling == hexmap.NoNumbers {
			r.revealedSpelling = spelling
		}
	}
	return slices.Concat(decl.Record{
		decl.Set("caption", &r.Step.Caption, decl.Text, "A line over the picture."),
		decl.Do("reveal", areaForm(), reveal, "An area to add to revealed. A map that has this starts in fog."),
	}, paint, decl.Record{
		decl.Do("secrets", paint.Form(), secrets, "What only the gm view paints on top."),
		r.searchField(),
		r.keepField(&r.Fleeting, "False leaves all of this step out of those that follow."),
		decl.Set("pace", &r.Step.Pace, stepPaceValue, "The time for this step, or for each step of its search."),
	})
}

func (r *mapReader) stepsField(paint decl.Record) decl.Field {
	step := &stepReader{mapReader: r}
	fields := step.fields(paint)
	read := func(n decl.Node) {
		if n.Is("none") {
			r.Steps = nil
			return
		}
		origin := r.Layers[len(r.Layers)-1].Rows.Origin
		r.layer, r.inStep = &step.Layer, true
		for item := range n.Items() {
			if len(r.Steps) == hexmap.MaxWrittenSteps {
				item.Fail("this is past the limit of %d steps; merge some, or split them among several sources",
					hexmap.MaxWrittenSteps)
				break
			}
			step.Step = hexmap.Step{Layer: hexmap.Layer{Rows: hexmap.Rows{Origin: origin}}, Place: item.Place()}
			// No step counts toward the style of the numbers, or a later one would change the first picture.
			r.usualSpelling(func() { fields.Apply(fields.Values(item)) })
			r.Steps = append(r.Steps, step.Step)
		}
		r.layer, r.inStep = &r.Layers[len(r.Layers)-1], false
	}
	return decl.Do("steps", decl.Either(decl.ListOf(fields.Form()), decl.None), read,
		"A picture for each, painted over the one before. They follow those of the included files.")
}

func (r *stepReader) searchField() decl.Field {
	var search hexmap.Search
	algorithm := decl.Word[hexmap.Algorithm]("algorithm", "a-star", "dijkstra", "breadth-first")
	by := func(n decl.Node) {
		if !n.Is("a*") {
			search.By, _ = algorithm.Read(n)
		}
	}
	fields := decl.Record{
		decl.Do("from", hexForm, func(n decl.Node) { search.From, _ = r.hex(n) }, "Where it starts."),
		decl.Do("to", hexForm, func(n decl.Node) { search.To, _ = r.hex(n) }, "The goal."),
		decl.Do("by", algorithm.Form, by, "The algorithm. The default is a-star."),
	}
	read := func(n decl.Node) {
		search = hexmap.Search{Place: n.Place()}
		if values, allKnown := readItem(fields, n); allKnown && !(values["from"].Exists() && values["to"].Exists()) {
			n.Fail("a search needs both from and to")
		}
		r.Search = new(search)
	}
	return decl.Do("search", fields.Form(), read, "A step for each hex that a search visits, and one for its route.")
}

// keepField declares keep, which only a step and its things may have.
func (r *mapReader) keepField(fleeting *bool, doc string) decl.Field {
	return decl.Do("keep", decl.Switch.Form, func(n decl.Node) {
		keep, ok := decl.Switch.Read(n)
		if *fleeting = ok && !keep; !r.inStep {
			n.Fail("keep is for what a step adds; move this into the first of steps")
		}
	}, doc)
}

const keepDoc = "In a step, false shows it in that picture only."

// playbackFields is the settings of a map with steps.
func playbackFields(p *hexmap.Playback) decl.Record {
	return decl.Record{
		decl.Set("range", &p.Range, stepRangeValue,
			"The steps to show, as in 2-5. One number is a still of that step."),
		decl.Set("pace", &p.Pace, stepPaceValue, "The time for one step. The default is 1.6s, and 120ms in a search."),
		decl.Set("frames-per-move", &p.FramesPerMove, framesValue,
			"The frames of 40ms that things take to move in a step; 1 shows each step at once."),
		decl.Set("plays", &p.Plays, playsValue, "How often a map's steps play: forever, or a number."),
		decl.Set("caption", &p.Caption, decl.Switch, "Show the captions of steps."),
		storyboardField(&p.Storyboard, &p.Columns, "Show the steps as a grid on one sheet."),
	}
}

// checkPlaybackKeys reports a setting for steps in a source that has none. The last of the files is the source.
func checkPlaybackKeys(files []decl.Values) {
	own := files[len(files)-1]
	for output := range own["outputs"].Items() {
		if output.Get("steps").Exists() {
			return
		}
	}
	if slices.ContainsFunc(files, func(file decl.Values) bool { return file["steps"].Exists() }) {
		return
	}
	for _, name := range playbackFields(new(hexmap.Playback)).Names() {
		if own[name].Exists() {
			own[name].Fail("%s is for a map with steps, or for a puzzle under hanoi; add steps, or remove it", name)
		}
	}
}

// NeedsSteps reports whether a map's setting does nothing unless the map has steps.
func NeedsSteps(setting string) bool { return playbackFields(new(hexmap.Playback)).Find(setting) >= 0 }

// settleFog keeps the fog of steps that reveal, even where others have taken their place, until a later layer of
// keys has "revealed: none". That lifts it, so the steps then have nothing to reveal.
func (r *mapReader) settleFog(layers []decl.Values) {
	isFogged := false
	for _, layer := range layers {
		isFogged = isFogged && !layer["revealed"].Is("none")
		for step := range layer["steps"].Items() {
			isFogged = isFogged || step.Get("reveal").Exists()
		}
	}
	if isFogged && !r.HasFog() {
		r.Revealed = new(hex.Area)
	}
	for i := 0; !isFogged && i < len(r.Steps); i++ {
		r.Steps[i].Reveal, r.Steps[i].ComputedReveal = nil, nil
	}
}
