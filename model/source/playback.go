package source

import (
	"math/big"
	"strings"
	"time"

	"hexfig/model/hexmap"
	"hexfig/model/internal/decl"
	"hexfig/model/page"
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
	Form: decl.Either(decl.Form{Kind: decl.WordKind, Words: []string{"forever"}}, decl.Whole(1, page.MaxPlays).Form),
	Read: func(n decl.Node) (int, bool) {
		if n.Is("forever") {
			return 0, true
		}
		if n.Is("0") {
			return 0, n.Fail("an animation plays at least once; for no end, write forever")
		}
		return decl.Whole(1, page.MaxPlays).Read(n)
	},
	Show: func(int) string { return "forever" },
}

var framesValue = decl.Whole(1, page.MaxFramesPerMove)

var stepRangeValue = decl.Scalar("steps such as 2-5, one step, or all; they count from 1", rangeValue.Form,
	parseStepRange, func(hexmap.Range) string { return "all" })

func parseStepRange(text string) (hexmap.Range, bool) {
	r, ok := parseRange(text)
	bound := func(n *big.Int) int {
		if n == nil {
			return 0
		}
		ok = ok && n.Sign() > 0 && n.BitLen() < 31
		return int(n.Int64())
	}
	steps := hexmap.Range{First: bound(r.First), Last: bound(r.Last), Still: r.Still}
	return steps, ok
}

// stepPaceValue refuses 0, which in Go stands for the default.
var stepPaceValue = decl.Scalar("a time such as 480ms or 1.5s, of a minute at most", paceValue.Form,
	func(text string) (time.Duration, bool) {
		pace, ok := parsePace(text)
		return pace, ok && 0 < pace && pace <= page.MaxPace
	}, nil)

func storyboardField(on *bool, columns *int, doc string) decl.Field {
	fields := decl.Record{
		decl.Do("columns", decl.Whole(1, page.MaxColumns).Form,
			func(n decl.Node) { *columns, _ = decl.Whole(1, page.MaxColumns).Read(n) }, "The pictures in a row."),
	}
	field := decl.Do("storyboard", decl.Either(decl.Switch.Form, fields.Form()), func(n decl.Node) {
		if *on = n.IsMapping(); *on {
			fields.Read(n)
		} else {
			*on, _ = decl.Switch.Read(n)
		}
	}, doc)
	field.Default = func() string { return "false" }
	return field
}
