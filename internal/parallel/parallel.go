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

// Do runs some jobs, in any order, and waits.
func Do(jobs ...func()) { Each(len(jobs), func(i int) { jobs[i]() }) }

// Map yields work's result for each input, in order. It works a little way ahead
// of its caller, which bounds its memory and lets the caller stop early.
func Map[In, Out any](inputs iter.Seq[In], work func(In) Out) iter.Seq[Out] {
	type job struct {
		input  In
		result Out
		done   sync.WaitGroup
	}
	return func(yield func(Out) bool) {
		const perCore = 16 // enough that cores seldom wait for the oldest job
		cores := runtime.GOMAXPROCS(0)
		jobs := make(chan *job, perCore*cores)
		var workers sync.WaitGroup
		defer workers.Wait()
		defer close(jobs)
		var queue []*job
		yieldOldest := func() bool {
			oldest := queue[0]
			queue[0], queue = nil, queue[1:]
			oldest.done.Wait()
			return yield(oldest.result)
		}
		for input := range inputs {
			if cores > 0 {
				cores--
				workers.Go(func() {
					for j := range jobs {
						j.result = work(j.input)
						j.done.Done()
					}
				})
			}
			j := &job{input: input}
			j.done.Add(1)
			jobs <- j
			if queue = append(queue, j); len(queue) == cap(jobs) && !yieldOldest() {
				return
			}
		}
		for len(queue) > 0 && yieldOldest() {
		}
	}
}
