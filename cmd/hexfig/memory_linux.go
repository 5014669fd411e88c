package main

import (
	"runtime"
	"syscall"
)

// preferHugePages asks for the heap's next bytes to come in huge pages, which many systems give only on
// request. Faulting them in 4 KB at a time takes a tenth of a large run. The advice stays with the
// addresses after their block is collected, and they cost nothing until they are touched.
func preferHugePages(bytes int) {
	syscall.Madvise(make([]byte, bytes), syscall.MADV_HUGEPAGE) // it is only advice
	runtime.GC()
}
