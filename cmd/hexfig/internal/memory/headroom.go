package memory

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// MakeHeadroom has a spare core touch fresh memory until it is stopped. The system makes each page at its
// first touch, which is a third of the work of a small picture, and reading one source takes only one core.
//
// The memory is the stacks of goroutines, since the heap has those back at once, with no collection.
func MakeHeadroom(sources int) (stop func()) {
	const mostStacks = 8
	var stopped atomic.Bool
	if sources < runtime.GOMAXPROCS(0) {
		go touchStacks(mostStacks, &stopped)
	}
	return func() { stopped.Store(true) }
}

// So many calls, each with so many bytes, fill a stack of a megabyte.
const calls, callBytes = 8, 120 << 10

// touchStacks fills some stacks, each while the one before is still in use.
func touchStacks(count int, stopped *atomic.Bool) {
	if count > 0 && !stopped.Load() {
		descend(calls-1, func() {
			var next sync.WaitGroup
			next.Go(func() { touchStacks(count-1, stopped) })
			next.Wait()
		})
	}
}

func descend(depth int, atBottom func()) byte {
	var room [callBytes]byte
	if depth == 0 {
		atBottom()
	} else {
		room[depth] = descend(depth-1, atBottom)
	}
	return room[depth/2] // room that nothing read would be left out
}
