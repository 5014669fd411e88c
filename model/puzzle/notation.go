package puzzle

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"hexfig/model/hanoi"
	"hexfig/model/mistake"
)

// pegNames reads pegs, by their names or else by their letters, in any letter case.
type pegNames []string

// word is some pegs that are written with nothing between them.
type word struct {
	pegs       []int
	start, end int // in bytes
	disc       int // from a "Move disc 3 from " just before the word, or 0
}

func isSeparator(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;.->→–", r) }

// first returns the peg that text begins with, and the length of its name, or 0.
func (names pegNames) first(text string) (peg, length int) {
	for i, name := range names {
		// The longest name wins, and of equally long ones, the one in the same letter case.
		isLonger := len(name) > length && hasPrefixFold(text, name)
		if isLonger || len(name) == length && strings.HasPrefix(text, name) {
			peg, length = i, len(name)
		}
	}
	if letter := int(text[0]|0x20) - 'a'; length == 0 && 0 <= letter && letter < len(names) {
		return letter, 1
	}
	return peg, length
}

func hasPrefixFold(text, prefix string) bool {
	return len(text) >= len(prefix) && strings.EqualFold(text[:len(prefix)], prefix)
}

// preamble reads the "Move disc 3 from " of a printed move, if text begins with one.
func preamble(text string) (disc, length int) {
	const verb, from = "move disc ", " from "
	if !hasPrefixFold(text, verb) && !hasPrefixFold(text, "move disk ") {
		return 0, 0
	}
	rest := strings.TrimLeft(text[len(verb):], "0123456789")
	disc, err := strconv.Atoi(text[len(verb) : len(text)-len(rest)])
	if err != nil || disc == 0 || !hasPrefixFold(rest, from) {
		return 0, 0
	}
	return disc, len(text) - len(rest) + len(from)
}

// beginsWithTo reports whether text begins with the word "to", and that is no peg's name.
func (names pegNames) beginsWithTo(text string) bool {
	_, length := names.first(text)
	return length < len("to") && hasPrefixFold(text, "to ")
}

// words splits a text. If it fails, the last word is the one that names no peg.
func (names pegNames) words(text string) (words []word, err error) {
	pegs := 0
	for at := 0; at < len(text); {
		disc, skip := preamble(text[at:])
		if pegs%2 == 1 && names.beginsWithTo(text[at:]) {
			skip = len("to ")
		}
		at += skip
		w := word{start: at, disc: disc}
		for at < len(text) {
			peg, length := names.first(text[at:])
			if length == 0 {
				break
			}
			w.pegs, at, pegs = append(w.pegs, peg), at+length, pegs+1
		}
		w.end = at
		at += len(text[at:]) - len(strings.TrimLeftFunc(text[at:], isSeparator))
		if at == w.end && at < len(text) {
			if n := strings.IndexFunc(text[at:], isSeparator); n >= 0 {
				text = text[:at+n]
			}
			return append(words, w), names.unknown(text[w.start:], text[at:])
		}
		if len(w.pegs) > 0 || disc > 0 {
			words = append(words, w)
		}
	}
	return words, nil
}

// areLetters reports whether each name is one character.
func (names pegNames) areLetters() bool {
	return utf8.RuneCountInString(strings.Join(names, "")) <= len(names)
}

// spell writes a position as it would be read.
func (names pegNames) spell(p hanoi.Position) string {
	pegs := make([]string, p.Discs())
	for i := range pegs {
		pegs[i] = names[p.Peg(i+1)]
	}
	if names.areLetters() {
		return strings.Join(pegs, "")
	}
	return "[" + strings.Join(pegs, ", ") + "]"
}

// unknown returns the error for a word in which no peg matches the beginning of rest.
func (names pegNames) unknown(word, rest string) error {
	if !names.areLetters() {
		return errors.New(mistake.Unknown("peg", word, names))
	}
	return fmt.Errorf("there is no peg %.1q; the pegs are %s", rest, strings.Join(names, ", "))
}

// position reads one peg, for a whole tower, or each disc's. An empty text is a tower on the usual peg.
func (names pegNames) position(text string, discs, usual int) (hanoi.Position, error) {
	words, err := names.words(text)
	if err != nil {
		return hanoi.Position{}, err
	}
	var on []int
	for _, w := range words {
		on = append(on, w.pegs...)
	}
	switch {
	case text == "":
		return hanoi.Tower(discs, len(names), usual)
	case len(on) == 1:
		return hanoi.Tower(discs, len(names), on[0])
	case discs == 1:
		return hanoi.Position{}, fmt.Errorf("this names %d pegs, and there is only one disc", len(on))
	case len(on) != discs:
		const format = "this names %d pegs; give one for the whole tower, or %d, one for each disc from the smallest"
		return hanoi.Position{}, fmt.Errorf(format, len(on), discs)
	}
	return hanoi.NewPosition(len(names), on...)
}

// written is a move, and where it begins.
type written struct {
	hanoi.Move
	line  *Moves
	start int
}

// place returns where the move is written. If YAML folded several lines into one, it may be the start of the first.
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
			const format = "move %d, %.60q, must be two pegs, as in AC or A-C"
			return nil, move.place().Errorf(format, len(moves)+1, line.Text[w.start:w.end])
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
		const format = "move %d, from %s to %s, is illegal: %v"
		return nil, m.place().Errorf(format, illegal.Number, names[m.From], names[m.To], illegal.Reason)
	}
	return solution, err
}
