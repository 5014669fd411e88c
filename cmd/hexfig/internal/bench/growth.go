package main

import (
	"bytes"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"runtime/pprof"
	"strings"
	"time"

	"hexfig/model/source"
	"hexfig/render"
)

// patience is the seconds of CPU after which a run is stopped.
const patience = 20

var factors = [...]int{1, 10, 100}

func timeGrowth() {
	fmt.Print("\n| feature | command, CPU ms at 1, 10 and 100 times | Go API | worst growth | MB at 100 times |\n" +
		"|---|---|---|---|---|\n")
	timeMaps()
	timeThings()
	timeSteps()
	timeImports()
	timePuzzles()
}

// timeFeature prints a row for a command. prepare writes the input for a factor, and returns hexfig's arguments.
func timeFeature(name string, prepare func(factor int) (args string)) { timeRow(name, prepare, nil) }

// timeSource prints a row for drawing a source, through the command and the Go API.
func timeSource(name, format string, yaml func(factor int) string) {
	var api command
	if *binary == "" {
		self, err := os.Executable()
		must(err)
		api = command{self, "-api", "map.yaml", format}
	}
	timeRow(name, func(factor int) string {
		write("map.yaml", yaml(factor))
		return "render map.yaml -o " + results + "/x." + format
	}, api)
}

func timeRow(name string, prepare func(factor int) string, api command) {
	if !chosen(name) {
		return
	}
	var byCommand, byAPI series
	for _, factor := range factors {
		run := hexfig.with(strings.Fields(prepare(factor))...)
		if factor == factors[len(factors)-1] {
			run = run.watched()
		}
		if byCommand = append(byCommand, run.cost()); api != nil {
			byAPI = append(byAPI, api.cost())
		}
	}
	worst := max(byCommand.growth(), byAPI.growth())
	fmt.Printf("| %s | %v | %v | %.0f× | %s |\n", name, byCommand, byAPI, worst, lastPeak())
}

// cost is the CPU time of a whole process.
type cost struct {
	time time.Duration
	// refused tells that the input was past a limit, and stopped that the run outlasted our patience.
	refused, stopped bool
}

// cost returns the least of a few runs, or the first if that is long.
func (c command) cost() cost {
	const runs, long = 3, 300 * time.Millisecond
	least := c.costOnce()
	for i := 1; i < runs && least.time < long; i++ {
		least.time = min(least.time, c.costOnce().time)
	}
	return least
}

func (c command) costOnce() cost {
	emptyResults()
	var complaints bytes.Buffer
	process := exec.Command("sh", command{"-c", fmt.Sprintf(`ulimit -t %d; exec "$@"`, patience), "sh"}.with(c...)...)
	process.Stderr = &complaints
	err := process.Run()
	if process.ProcessState == nil {
		log.Fatal(err)
	}
	spent := cost{time: process.ProcessState.UserTime() + process.ProcessState.SystemTime()}
	spent.refused = err != nil && strings.Contains(complaints.String(), "limit")
	spent.stopped = err != nil && !spent.refused && spent.time > patience*time.Second/2 // the system's count is rough
	if err != nil && !spent.refused && !spent.stopped {
		log.Fatalf("%s: %v\n%.2000s", strings.Join(c, " "), err, &complaints)
	}
	return spent
}

func (c cost) String() string {
	switch {
	case c.stopped:
		return fmt.Sprintf("over %d s", patience)
	case c.refused:
		return fmt.Sprintf("refused in %d", c.time.Milliseconds())
	}
	return fmt.Sprint(c.time.Milliseconds())
}

// series is the costs at each factor.
type series []cost

// growth returns the most by which ten times the input multiplies the cost.
func (s series) growth() (most float64) {
	for i := 1; i < len(s); i++ {
		most = max(most, s[i].time.Seconds()/s[i-1].time.Seconds())
	}
	return most
}

func (s series) String() string {
	var cells []string
	for _, c := range s {
		cells = append(cells, c.String())
	}
	return strings.Join(cells, " / ")
}

// drawThroughAPI is a program of a library's user, which leaves Go's collector as it is and writes no file.
func drawThroughAPI(path, format string) {
	if *profile != "" {
		file, err := os.Create(*profile)
		must(err)
		must(pprof.StartCPUProfile(file))
	}
	s, err := source.ReadFile(path, nil)
	if err == nil {
		err = render.Map(io.Discard, s.Map, render.Format(format), nil)
	}
	pprof.StopCPUProfile()
	must(err)
}
