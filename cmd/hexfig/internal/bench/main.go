// Command bench times hexfig beside the peers that are installed, and then each
// of its features at three sizes. It prints the tables of docs/performance.md.
//
// Run it from the top of the repository. Arguments choose rows by part of their name.
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// hexfig is the path of the binary under test.
var hexfig string

func main() {
	log.SetFlags(0)
	folder, err := os.MkdirTemp("", "hexfig-bench")
	must(err)
	hexfig = filepath.Join(folder, "hexfig")
	command{"go", "build", "-trimpath", "-o", hexfig, "./cmd/hexfig"}.run()
	must(os.Chdir(folder))
	must(os.Setenv("QT_QPA_PLATFORM", "offscreen"))

	fmt.Printf("%s/%s, %d cores, %s\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version())
	comparePeers(findPeers())
	timeFeatures()
	must(os.RemoveAll(folder))
}

// chosen reports whether a row was asked for.
func chosen(name string) bool {
	inName := func(part string) bool { return strings.Contains(name, part) }
	return len(os.Args) == 1 || slices.ContainsFunc(os.Args[1:], inName)
}

// peers holds the command that starts each peer that is installed.
type peers map[string]command

func findPeers() peers {
	const pillowVersion = "import PIL; print(PIL.__version__)"
	found := peers{}
	for _, candidate := range []struct {
		name           string
		start, version command
	}{
		{"resvg", command{"resvg", "--skip-system-fonts"}, command{"resvg", "--version"}},
		{"tmxrasterizer", command{"tmxrasterizer"}, command{"tmxrasterizer", "--version"}},
		{"gifsicle", command{"gifsicle"}, command{"gifsicle", "--version"}},
		// A system's own Python is often not the first on the path.
		{"Pillow", command{"python3"}, command{"python3", "-c", pillowVersion}},
		{"Pillow", command{"/usr/bin/python3"}, command{"/usr/bin/python3", "-c", pillowVersion}},
	} {
		output, err := exec.Command(candidate.version[0], candidate.version[1:]...).Output()
		if err == nil && found[candidate.name] == nil {
			found[candidate.name] = candidate.start
			version, _, _ := strings.Cut(string(output), "\n")
			fmt.Printf("%s: %s\n", candidate.name, version)
		}
	}
	for _, name := range []string{"resvg", "tmxrasterizer", "gifsicle", "Pillow"} {
		if found[name] == nil {
			fmt.Printf("%s: not installed, so it is left out\n", name)
		}
	}
	return found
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
