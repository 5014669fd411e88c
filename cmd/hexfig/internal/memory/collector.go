package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
)

// Go lets the heap grow by so many percent between collections, and at least to so many bytes.
const usualPercent, usualFirstAt = 100, 4 << 20

// isTuned tells that the collector is left to this program, and isRoomy that it is to run seldom.
var isTuned, isRoomy atomic.Bool

// tuneCollector puts off the first garbage collection, which most runs then never reach.
func tuneCollector() {
	const firstAt = 12 << 20 // bytes of heap
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	isTuned.Store(true)
	// The largest source takes 1.3 GB to parse. Letting that double would pass a cap of 4 GiB.
	debug.SetMemoryLimit(2 << 30)
	debug.SetGCPercent(usualPercent * firstAt / usualFirstAt)
	afterCollection(func() { retune(5 << 20) })
}

// retune makes room once so many bytes have survived a collection. Such a run is building
// something large, and would go over all of it again each time that it doubled.
func retune(much uint64) {
	const muchLater = 10 << 20 // bytes
	if isRoomy.Load() || liveBytes() >= much {
		makeRoom()
	} else {
		debug.SetGCPercent(usualPercent)
	}
	afterCollection(func() { retune(muchLater) })
}

// makeRoom lets the heap grow to a fair size before each collection from now on.
func makeRoom() {
	const room = 80 << 20 // bytes
	if isRoomy.Store(true); isTuned.Load() {
		debug.SetGCPercent(max(usualPercent, int(usualPercent*room/max(liveBytes(), usualFirstAt))-usualPercent))
	}
}

func liveBytes() uint64 {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	return live[0].Value.Uint64()
}

func afterCollection(f func()) { runtime.AddCleanup(new([32]byte), func(f func()) { f() }, f) }
