package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// usualPercent is how far Go lets the heap grow between collections.
const usualPercent = 100

// tuneCollector puts off the first garbage collection, which most runs then never reach.
func tuneCollector() {
	const firstAt, usualFirstAt = 12 << 20, 4 << 20 // bytes of heap
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	// The largest source takes 1.3 GB to parse. Letting that double would pass a cap of 4 GiB.
	debug.SetMemoryLimit(2 << 30)
	debug.SetGCPercent(usualPercent * firstAt / usualFirstAt)
	afterCollection(func() { makeRoom(5 << 20) })
}

// makeRoom puts off the next collection, once, if so many bytes survived the last. Such a run is building
// something large, and would go over all of it again each time that it doubled.
func makeRoom(much uint64) {
	const room, muchLater = 80 << 20, 10 << 20 // bytes
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	if metrics.Read(live); live[0].Value.Uint64() < much {
		debug.SetGCPercent(usualPercent)
		afterCollection(func() { makeRoom(muchLater) })
		return
	}
	debug.SetGCPercent(max(usualPercent, int(usualPercent*room/live[0].Value.Uint64())-usualPercent))
	afterCollection(func() { debug.SetGCPercent(usualPercent) })
}

func afterCollection(f func()) { runtime.AddCleanup(new([32]byte), func(f func()) { f() }, f) }
