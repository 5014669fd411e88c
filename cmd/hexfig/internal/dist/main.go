// Command dist builds the release archives. Run it from the project's root, as "make dist" does:
//
//	dist VERSION OS-ARCH...
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"
)

const (
	program = "hexfig/cmd/hexfig"
	folder  = "dist"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) < 3 {
		log.Fatal("usage: dist VERSION OS-ARCH...")
	}
	must(os.RemoveAll(folder))
	var sums []byte
	for _, target := range os.Args[2:] {
		name, data := archive(os.Args[1], target)
		save(filepath.Join(folder, name), data)
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), name)
		fmt.Fprintln(os.Stderr, filepath.Join(folder, name))
	}
	save(filepath.Join(folder, "SHA256SUMS"), sums)
}

// archive packs the program and its licences for one target.
func archive(version, target string) (name string, data []byte) {
	log.SetPrefix(target + ": ")
	name = "hexfig-" + version + "-" + target
	stage := filepath.Join(folder, "stage") // if a failure leaves it, the next run removes it
	defer os.RemoveAll(stage)
	into := filepath.Join(stage, name)
	papers := licences(target)
	papers["LICENSE"], papers["notices.md"] = "LICENSE", "docs/notices.md"
	for paper, path := range papers {
		text, err := os.ReadFile(path)
		must(err)
		save(filepath.Join(into, paper), text)
	}
	runGo(target, "build", "-trimpath", "-ldflags=-s -w -X main.release="+version, "-o", into, program)

	var packed bytes.Buffer
	if strings.HasPrefix(target, "windows-") {
		out := zip.NewWriter(&packed)
		must(errors.Join(out.AddFS(os.DirFS(stage)), out.Close()))
		return name + ".zip", packed.Bytes()
	}
	compressed := gzip.NewWriter(&packed)
	out := tar.NewWriter(compressed)
	must(errors.Join(out.AddFS(os.DirFS(stage)), out.Close(), compressed.Close()))
	return name + ".tar.gz", packed.Bytes()
}

func runGo(target string, args ...string) string {
	system, architecture, _ := strings.Cut(target, "-")
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+architecture)
	command.Stderr = os.Stderr
	output, err := command.Output()
	must(err)
	return string(output)
}

func save(path string, data []byte) {
	must(os.MkdirAll(filepath.Dir(path), 0o755))
	must(os.WriteFile(path, data, 0o644))
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// standard is the name that Go's standard library has among the modules.
const standard = "go"

// modules returns the folder of each module that is linked into the program, by the module's path.
func modules(target string) map[string]string {
	const format = "{{if .Standard}}" + standard + " {{.Root}}" +
		"{{else if not .Module.Main}}{{.Module.Path}} {{.Module.Dir}}{{end}}"
	folders := map[string]string{}
	for line := range strings.Lines(runGo(target, "list", "-deps", "-f", format, program)) {
		if module, folder, _ := strings.Cut(strings.TrimSpace(line), " "); folder != "" {
			folders[module] = folder
		}
	}
	return folders
}

var legalFile = regexp.MustCompile(`(?i)(^|/)(licen[cs]es/.+|` +
	`((un)?licen[cs]e|notice|copying|copyright|patents|authors|contributors|ofl)([-._][^/]*)?)$`)

// licences finds the licence and notice files of each linked module, at any depth, by their names in the archive.
func licences(target string) map[string]string {
	texts := map[string]string{}
	for module, folder := range modules(target) {
		before := len(texts)
		must(fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return err
			case module == standard && (name == "src/cmd" || entry.Name() == "testdata"):
				return fs.SkipDir // Go's tools and tests are not linked
			case !entry.IsDir() && legalFile.MatchString(name) && path.Ext(name) != ".go":
				texts[path.Join("licenses", module, name)] = path.Join(folder, name)
			}
			return nil
		}))
		// Some systems package Go without its licence. The golang.org/x modules have the same text.
		if len(texts) == before && module != standard {
			log.Fatalf("found no licence in %s", folder)
		}
	}
	return texts
}
