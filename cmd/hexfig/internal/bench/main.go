// Command bench times hexfig beside the peers that are installed, and then each
// of its features at three sizes. It prints the tables of docs/performance.md.
//
// Run it from the top of the repository. Arguments choose rows by part of their name.
package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"
)

// hexfig starts the binary under test.
var hexfig command

func main() {
	log.SetFlags(0)
	folder, err := os.MkdirTemp("", "hexfig-bench")
	must(err)
	hexfig = command{filepath.Join(folder, "hexfig")}
	command{"go", "build", "-trimpath", "-o", hexfig[0], "./cmd/hexfig"}.run()
	must(os.Chdir(folder))
	must(os.Setenv("QT_QPA_PLATFORM", "offscreen"))

	fmt.Printf("%s/%s, %d cores, %s\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version())
	findPeer("resvg", []string{"--version"}, command{"resvg", "--skip-system-fonts"})
	findPeer("tmxrasterizer", []string{"--version"}, command{"tmxrasterizer"})
	findPeer("gifsicle", []string{"--version"}, command{"gifsicle"})
	// A system's own Python is often not the first on the path.
	pillowVersion := []string{"-c", "import PIL; print(PIL.__version__)"}
	findPeer("Pillow", pillowVersion, command{"python3"}, command{"/usr/bin/python3"})
	comparePeers()
	fmt.Print("\n| feature | usual size | 10 times | 100 times |\n|---|---|---|---|\n")
	timeMaps()
	timeImports()
	timePuzzles()
	must(os.RemoveAll(folder))
}

// chosen reports whether a row was asked for.
func chosen(name string) bool {
	inName := func(part string) bool { return strings.Contains(name, part) }
	return len(os.Args) == 1 || slices.ContainsFunc(os.Args[1:], inName)
}

// peers holds the command that starts each peer that is installed.
var peers = map[string]command{}

// findPeer records the first of some commands that prints a version, given the arguments that ask for it.
func findPeer(name string, askVersion []string, candidates ...command) {
	for _, start := range candidates {
		if output, err := exec.Command(start[0], askVersion...).Output(); err == nil {
			peers[name] = start
			version, _, _ := strings.Cut(string(output), "\n")
			fmt.Printf("%s: %s\n", name, version)
			return
		}
	}
	fmt.Printf("%s: not installed, so it is left out\n", name)
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func write(name, text string) {
	must(os.MkdirAll(filepath.Dir(name), 0o777))
	must(os.WriteFile(name, []byte(text), 0o666))
}

// command is a program and its arguments.
type command []string

func (c command) with(args ...string) command { return slices.Concat(c, args) }

// run returns the wall time of the whole process.
func (c command) run() time.Duration {
	var complaints bytes.Buffer
	process := exec.Command(c[0], c[1:]...)
	process.Stderr = &complaints
	start := time.Now()
	if err := process.Run(); err != nil {
		log.Fatalf("%s: %v\n%.2000s", strings.Join(c, " "), err, &complaints)
	}
	return time.Since(start)
}

// result is the cost of a command.
type result struct {
	time      time.Duration
	megabytes string
	bytes     int64 // written
}

// results is the folder that every measured command writes to. It is emptied before each run.
const results = "results"

func (c command) measure(runs int) (r result) {
	fresh := func() {
		must(os.RemoveAll(results))
		must(os.Mkdir(results, 0o777))
	}
	fresh()
	r.megabytes = c.peak()
	var times []time.Duration
	for range runs {
		fresh()
		times = append(times, c.run())
	}
	slices.Sort(times)
	r.time = times[runs/2]
	must(filepath.WalkDir(results, func(_ string, entry fs.DirEntry, err error) error {
		if info, _ := entry.Info(); err == nil && !entry.IsDir() {
			r.bytes += info.Size()
		}
		return err
	}))
	return r
}

// peak asks GNU time for the most memory that a command holds. A child of this
// process would count this process's memory as its own.
func (c command) peak() string {
	if exec.Command("time", "-o", "peak", "-f", "%M", "true").Run() != nil {
		return "?"
	}
	command{"time", "-o", "peak", "-f", "%M"}.with(c...).run()
	text, err := os.ReadFile("peak")
	must(err)
	kilobytes, err := strconv.Atoi(strings.TrimSpace(string(text)))
	must(err)
	return strconv.Itoa(kilobytes >> 10)
}

func (r result) brief() string {
	return fmt.Sprintf("%d ms, %s MB", r.time.Round(time.Millisecond).Milliseconds(), r.megabytes)
}

func (r result) String() string { return fmt.Sprintf("%s, %d KB", r.brief(), r.bytes/1000) }
