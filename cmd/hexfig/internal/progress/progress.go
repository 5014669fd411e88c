// Package progress shows a bar for long work, on a terminal only.
package progress

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"
)

const (
	// patience is how long work runs before it gets a bar.
	patience = 300 * time.Millisecond
	// steps is how finely each part is followed.
	steps = 1000
	// cells is the bar's width; with its words it fits the narrowest terminal.
	cells = 24
)

// Bar follows some parts of a job, which may run side by side.
type Bar struct {
	mu          sync.Mutex
	start       time.Time
	onTerminal  bool
	done, total int
	shown       int // percent, or -1
}

// New returns a bar, which shows nothing unless standard error is a terminal.
func New(parts int) *Bar {
	return &Bar{start: time.Now(), onTerminal: term.IsTerminal(int(os.Stderr.Fd())), total: parts * steps, shown: -1}
}

// Part starts one of the parts, and returns the function that reports its progress.
func (b *Bar) Part() func(done, total int) {
	reached := 0
	return func(done, total int) {
		b.mu.Lock()
		defer b.mu.Unlock()
		if now := done * steps / max(total, 1); b.onTerminal && now > reached {
			b.done, reached = b.done+now-reached, now
			b.show()
		}
	}
}

func (b *Bar) show() {
	percent := 100 * b.done / b.total
	if percent == b.shown || percent >= 100 || time.Since(b.start) < patience {
		return
	}
	full := strings.Repeat("=", percent*cells/100)
	fmt.Fprintf(os.Stderr, "\rdrawing [%-*s] %2d%%", cells, full, percent)
	b.shown = percent
}

// Clear takes the bar off the screen, once every part has ended.
func (b *Bar) Clear() {
	if b.shown >= 0 {
		fmt.Fprintf(os.Stderr, "\r%*s\r", len("drawing [] 99%")+cells, "")
	}
}
