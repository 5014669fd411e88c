// Command bench times hexfig beside the peers that are installed, and then each
// of its features at three sizes. It prints the tables of docs/performance.md.
//
// Run it from the top of the repository. Arguments choose rows by part of their name, and -h lists the flags.
package main

import (
	"bytes"
	"cmp"
	"flag"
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

var (
	growthOnly = flag.Bool("growth", false, "print only the table of growth")
	peersOnly  = flag.Bool("peers", false, "print only the tables with peers")
	binary     = flag.String("hexfig", "", "time this `binary`, and not the Go API, in place of a new build")
	kept       = flag.String("keep", "", "work in this `folder`, and leave the last input there")
	viaAPI     = flag.Bool("api", false, "only draw SOURCE as FORMAT through the Go API, as the table of growth does")
	profile    = flag.String("cpuprofile", "", "with -api, write a profile to this `file`")
)

// hexfig starts the binary under test.
var hexfig command

func main() {
	log.SetFlags(0)
	if flag.Parse(); *viaAPI {
		drawThroughAPI(flag.Arg(0), flag.Arg(1))
		return
	}
	temporary, err := os.MkdirTemp("", "hexfig-bench")
	must(err)
	path, err := filepath.Abs(cmp.Or(*binary, filepath.Join(temporary, "hexfig")))
	must(err)
	if hexfig = (command{path}); *binary == "" {
		command{"go", "build", "-trimpath", "-o", path, "./cmd/hexfig"}.run()
	}
	folder := cmp.Or(*kept, temporary)
	must(os.MkdirAll(folder, 0o777))
	must(os.Chdir(folder))

	fmt.Printf("%s/%s, %d cores, %s\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version())
	if !*growthOnly {
		findPeers()
		comparePeers()
	}
	if !*peersOnly {
		timeGrowth()
	}
	must(os.RemoveAll(temporary))
}

// chosen reports whether a row was asked for.
func chosen(name string) bool {
	inName := func(part string) bool { return strings.Contains(name, part) }
	return flag.NArg() == 0 || slices.ContainsFunc(flag.Args(), inName)
}

func findPeers() {
	must(os.Setenv("QT_QPA_PLATFORM", "offscreen"))
	findPeer("resvg", []string{"--version"}, command{"resvg", "--skip-system-fonts"})
	findPeer("tmxrasterizer", []string{"--version"}, command{"tmxrasterizer"})
	findPeer("gifsicle", []string{"--version"}, command{"gifsicle"})
	findPeer("pngquant", []string{"--version"}, command{"pngquant", "--nofs"})
	findPeer("ffmpeg", []string{"-version"}, command{"ffmpeg", "-v", "error"})
	// A system's own Python is often not the first on the path.
	pythons := []command{{"python3"}, {"/usr/bin/python3"}}
	findPeer("Pillow", []string{"-c", "import PIL; print(PIL.__version__)"}, pythons...)
	findPeer("matplotlib", []string{"-c", "import matplotlib; print(matplotlib.__version__)"}, pythons...)
}

// peers holds the command that starts each peer that is installed.
var peers = map[string]command{}

// findPeer records the first of some commands that prints a version, given the arguments that ask for it.
func findPeer(name string, askVersion []string, candidates ...command) {
	for _, start := range candidates {
		if output, err := exec.Command(start[0], askVersion...).Output(); err == nil {
			peers[name] = start
			version, _, _ := strings.Cut(string(output), "\n")
			fmt.Printf("%s: %.40s\n", name, version)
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

func emptyResults() {
	must(os.RemoveAll(results))
	must(os.Mkdir(results, 0o777))
}

func (c command) measure(runs int) (r result) {
	emptyResults()
	c.watched().run()
	r.megabytes = lastPeak()
	var times []time.Duration
	for range runs {
		emptyResults()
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

// watched has GNU time, if it is installed, note the most memory that a command holds.
// A child of this process would count this process's memory as its own.
func (c command) watched() command {
	watch := command{"time", "-q", "-o", "peak", "-f", "%M"}
	if exec.Command(watch[0], watch[1:].with("true")...).Run() != nil {
		return c
	}
	return watch.with(c...)
}

// lastPeak returns the megabytes of the last command that was watched.
func lastPeak() string {
	text, _ := os.ReadFile("peak")
	kilobytes, err := strconv.Atoi(strings.TrimSpace(string(text)))
	if err != nil {
		return "?"
	}
	return strconv.Itoa(kilobytes >> 10)
}

func (r result) String() string {
	return fmt.Sprintf("%d ms, %s MB, %d KB", r.time.Round(time.Millisecond).Milliseconds(), r.megabytes, r.bytes/1000)
}
