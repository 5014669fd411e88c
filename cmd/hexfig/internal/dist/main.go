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
	"io"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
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
	if err := os.RemoveAll(folder); err != nil {
		log.Fatal(err)
	}
	var sums []byte
	for _, target := range os.Args[2:] {
		name, data, err := archive(os.Args[1], target)
		if err == nil {
			err = save(filepath.Join(folder, name), data)
		}
		if err != nil {
			log.Fatalf("%s: %v", target, err)
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), name)
		log.Print(filepath.Join(folder, name))
	}
	if err := save(filepath.Join(folder, "SHA256SUMS"), sums); err != nil {
		log.Fatal(err)
	}
}

func archive(version, target string) (name string, data []byte, err error) {
	stage, err := os.MkdirTemp("", "hexfig-dist")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	name = "hexfig-" + version + "-" + target
	if err := gather(filepath.Join(stage, name), version, target); err != nil {
		return "", nil, err
	}
	var packed bytes.Buffer
	if strings.HasPrefix(target, "windows-") {
		name, err = name+".zip", packZip(&packed, os.DirFS(stage))
	} else {
		name, err = name+".tar.gz", packTar(&packed, os.DirFS(stage))
	}
	return name, packed.Bytes(), err
}

// gather puts the program and its papers into a folder.
func gather(into, version, target string) error {
	papers, err := licences(target)
	if err != nil {
		return err
	}
	papers["LICENSE"], papers["notices.md"] = "LICENSE", "docs/notices.md"
	for name, path := range papers {
		text, err := os.ReadFile(path)
		if err == nil {
			err = save(filepath.Join(into, name), text)
		}
		if err != nil {
			return err
		}
	}
	_, err = runGo(target, "build", "-trimpath", "-ldflags=-s -w -X main.release="+version, "-o", into, program)
	return err
}

func runGo(target string, args ...string) (string, error) {
	system, architecture, _ := strings.Cut(target, "-")
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+architecture)
	command.Stderr = os.Stderr
	output, err := command.Output()
	return string(output), err
}

func save(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}

func packZip(w io.Writer, files fs.FS) error {
	out := zip.NewWriter(w)
	return errors.Join(out.AddFS(files), out.Close())
}

func packTar(w io.Writer, files fs.FS) error {
	compressed := gzip.NewWriter(w)
	out := tar.NewWriter(compressed)
	return errors.Join(out.AddFS(files), out.Close(), compressed.Close())
}
