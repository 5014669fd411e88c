package puzzle

import (
	"errors"
	"strings"
	"unicode/utf8"

	"hexfig/model/hanoi"
	"hexfig/model/mistake"
)

// written is a move, and where it begins.
type written struct {
	hanoi.Move
	line  *Moves
	start int
}

// place is that of the move or, if YAML folded several lines into its line, of the first of them.
func (w written) place() mistake.Place {
	place, before := w.line.Place, w.line.Text[:w.start]
	if place.File == nil || place.Column == 0 {
		return place
	}
	number := 0
	for line := range strings.Lines(place.File.Text) {
		if number++; number == place.Line && strings.Contains(line, before) {
			place.Column += utf8.RuneCountInString(before)
		}
	}
	return place
}

// moves reads a line. A move is a word of two pegs, or two words of one.
func (names pegNames) moves(moves []written, line *Moves) ([]written, error) {
	words, err := names.words(line.Text)
	if err != nil {
		return nil, written{line: line, start: words[len(words)-1].start}.place().Errorf("%v", err)
	}
	for i := 0; i < len(words); i++ {
		w, move := words[i], written{line: line, start: words[i].start}
		if len(w.pegs) == 1 && i+1 < len(words) && len(words[i+1].pegs) == 1 {
			i++
			w.pegs = append(w.pegs, words[i].pegs...)
		}
		if len(w.pegs) != 2 {
			return nil, move.place().Errorf("move %d, %.60q, must be two pegs, as in AC or A-C", len(moves)+1,
				line.Text[w.start:w.end])
		}
		move.Move = hanoi.Move{Disc: w.disc, From: w.pegs[0], To: w.pegs[1]}
		moves = append(moves, move)
	}
	return moves, nil
}

// play reads and checks someone's own moves.
func (names pegNames) play(start hanoi.Position, rule hanoi.Rule, lines []Moves) (_ *hanoi.Solution, err error) {
	var moves []written
	for i := range lines {
		if moves, err = names.moves(moves, &lines[i]); err != nil {
			return nil, err
		}
	}
	solution, err := hanoi.Play(start, rule, func(yield func(hanoi.Move) bool) {
		for _, m := range moves {
			if !yield(m.Move) {
				return
			}
		}
	})
	if illegal, ok := errors.AsType[*hanoi.IllegalMove](err); ok {
		m := moves[illegal.Number-1]
		return nil, m.place().Errorf("move %d, from %s to %s, is illegal: %v", illegal.Number, names[m.From],
			names[m.To], illegal.Reason)
	}
	return solution, err
}
