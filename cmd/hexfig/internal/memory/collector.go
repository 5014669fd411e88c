// Package memory suits Go's heap to a program whose runs mostly last a few milliseconds.
package memory

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
)

// Go lets the heap grow by so many percent between collections, and at least to so many bytes.
const usualPercent, usualFirstAt = 100, 4 << 20

// isRoomy tells that the collector is to run seldom.
var isRoomy atomic.Bool

// TuneCollector puts off the first garbage collection, which most runs then never reach.
func TuneCollector() {
	const firstAt = 12 << 20 // bytes of heap
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	// The largest source takes 1.3 GB to parse. Letting that double would pass a cap of 4 GiB.
	debug.SetMemoryLimit(2 << 30)
	debug.SetGCPercent(usualPercent * firstAt / usualFirstAt)
	afterCollection(func() { retune(5 << 20) })
}

// ExpectGrowth tells a tuned collector that the run keeps most of what it makes, as it does for a map.
func ExpectGrowth() { isRoomy.Store(true) }

// retune lets the heap grow to a fair size before each collection, once so many bytes have survived one.
// Such a run is building something large, and would go over all of it again each time that it doubled.
func retune(much uint64) {
	const muchLater, room = 10 << 20, 80 << 20 // bytes
	percent := usualPercent
	if live := liveBytes(); isRoomy.Load() || live >= much {
		ExpectGrowth()
		percent = max(percent, int(usualPercent*room/max(live, usualFirstAt))-usualPercent)
	}
	debug.SetGCPercent(percent)
	afterCollection(func() { retune(muchLater) })
}

func liveBytes() uint64 {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	return live[0].Value.Uint64()
}

func afterCollection(f func()) { runtime.AddCleanup(new([32]byte), func(f func()) { f() }, f) }
