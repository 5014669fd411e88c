package source

import (
	"math/big"
	"strings"
	"time"

	"hexfig/model/internal/decl"
	"hexfig/model/puzzle"
)

var rangeValue = decl.Scalar("moves such as 100-110, one move, or all", decl.Form{Words: []string{"all"}},
	parseRange, func(puzzle.Range) string { return "all" })

func parseRange(text string) (r puzzle.Range, ok bool) {
	const longest = 100 // over twice the digits of any count
	if strings.EqualFold(text, "all") || len(text) > longest {
		return r, len(text) <= longest
	}
	first, last, spans := strings.Cut(strings.NewReplacer("–", "-", "..", "-").Replace(text), "-")
	r.First, ok = new(big.Int).SetString(strings.TrimSpace(first), 10)
	if !spans {
		r.Last, r.Still = r.First, true
	} else if ok && last != "" {
		r.Last, ok = new(big.Int).SetString(strings.TrimSpace(last), 10)
	}
	return r, ok
}

var paceValue = decl.Scalar("a time such as 480ms or 1.5s", decl.Form{Name: "time"}, parsePace, time.Duration.String)

func parsePace(text string) (time.Duration, bool) {
	pace, err := time.ParseDuration(strings.ReplaceAll(strings.ToLower(text), " ", ""))
	return pace, err == nil
}

var playsValue = decl.Value[int]{
	Form: decl.Either(decl.Form{Kind: decl.WordKind, Words: []string{"forever"}}, decl.Whole(1, puzzle.MaxPlays).Form),
	Read: func(n decl.Node) (int, bool) {
		if n.Is("forever") {
			return 0, true
		}
		if n.Is("0") {
			return 0, n.Fail("an animation plays at least once; for no end, write forever")
		}
		return decl.Whole(1, puzzle.MaxPlays).Read(n)
	},
	Show: func(int) string { return "forever" },
}
