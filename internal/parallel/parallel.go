// Package parallel spreads work over the cores without changing its result.
package parallel

import (
	"iter"
	"runtime"
	"sync"
	"sync/atomic"
)

// Each calls work with 0 to n-1, in any order, and waits.
func Each(n int, work func(i int)) {
	var next atomic.Int64
	drain := func() {
		for i := next.Add(1) - 1; i < int64(n); i = next.Add(1) - 1 {
			work(int(i))
		}
	}
	var helpers sync.WaitGroup
	for range min(n, runtime.GOMAXPROCS(0)) - 1 {
		helpers.Go(drain)
	}
	drain()
	helpers.Wait()
}

// Map yields work's result for each input, in order. It works a batch at a
// time, which bounds its memory and lets the caller stop early.
func Map[In, Out any](inputs iter.Seq[In], work func(In) Out) iter.Seq[Out] {
	return func(yield func(Out) bool) {
		const perCore = 16 // enough that cores seldom wait for a batch's last item
		batch := make([]In, 0, perCore*runtime.GOMAXPROCS(0))
		flush := func() bool {
			results := make([]Out, len(batch))
			Each(len(batch), func(i int) { results[i] = work(batch[i]) })
			batch = batch[:0]
			for _, result := range results {
				if !yield(result) {
					return false
				}
			}
			return true
		}
		for input := range inputs {
			if batch = append(batch, input); len(batch) == cap(batch) && !flush() {
				return
			}
		}
		flush()
	}
}
