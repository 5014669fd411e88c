package board

import (
	"cmp"

	"hexfig/model/hexmap"
	"hexfig/model/mistake"
	"hexfig/model/page"
)

// checkPlayback checks what can be told of a map's steps before any is played.
func checkPlayback(m *hexmap.Map, hexes int) error {
	r := m.Range
	switch played := min(len(m.Steps), cmp.Or(r.Last, len(m.Steps))); {
	case len(m.Steps) > hexmap.MaxWrittenSteps:
		return m.PlaceOf("steps").Errorf("there are %d steps, past the limit of %d; merge some",
			len(m.Steps), hexmap.MaxWrittenSteps)
	case min(r.First, r.Last) < 0:
		return m.PlaceOf("range").Errorf("steps count from 1")
	case r.First > r.Last && r.Last > 0:
		return m.PlaceOf("range").Errorf("the range runs backwards; write %d-%d", r.Last, r.First)
	case played*hexes > hexmap.MaxStepHexes:
		return tooManyHexes(m.PlaceOf("steps"))
	}
	return m.CheckPlayback(m.FramesPerMove, cmp.Or(m.Pace, hexmap.UsualPace), m.Plays, m.Columns)
}

func tooManyHexes(place mistake.Place) error {
	return place.Errorf("the steps together have more hexes than the limit of %d, with their paths and marks; "+
		"use fewer steps, or a smaller map", hexmap.MaxStepHexes)
}

// markWeight is how many hexes a mark counts as, for the work of laying it out.
const markWeight = 10

// checkStep reports whether a step can be played. p is about to paint its layers.
func (t *teller) checkStep(step *hexmap.Step, layers []hexmap.Layer, p *builder) bool {
	m, report := t.m, reporter(t.mistakes)
	for i := range layers { // one at a time, since a secret may change a mark of its own step
		checkLayers(m, layers[i:i+1], report)
	}
	report(step.Place, checkArea(m.Notation, step.Reveal))
	if s := step.Search; s != nil {
		report(s.Place, checkHexes(m.Notation, s.From, s.To), checkChoice("algorithm", s.By, hexmap.BreadthFirst))
	}
	if step.Pace < 0 || step.Pace > page.MaxPace {
		t.mistakes.Add(step.Place.Errorf("pace must be above 0 and at most %v", page.MaxPace))
	}
	if t.hexes += p.Area.Len() + p.steps + markWeight*len(t.lasting.marks); t.hexes > hexmap.MaxStepHexes {
		report(step.Place, tooManyHexes(step.Place))
	}
	if report(step.Place, checkWhole(m, p.Area)); t.mistakes.Err() == nil {
		revealing := view{layers: layers}
		if t.view.hasFog() {
			revealing.computedRevealed = step.ComputedReveal
		}
		p.checkFormulas(revealing)
	}
	return t.mistakes.Err() == nil
}
