package main

import (
	"runtime"
	"runtime/debug"
	"syscall"
)

// askForHugePages has the first bytes of the heap come in pieces of 2 MB. A run is short, and a fifth of it would
// go to taking them 4 KB at a time. Nothing is touched, so a small run takes no more than it uses.
func askForHugePages(bytes int) {
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	syscall.Madvise(make([]byte, bytes), syscall.MADV_HUGEPAGE) // a kernel that refuses is only slower
	runtime.GC()                                                // frees the slice, whose addresses the heap then uses
}
