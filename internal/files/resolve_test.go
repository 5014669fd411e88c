package files

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
)

func TestResolve(t *testing.T) {
	t.Chdir(t.TempDir())
	here := Resolve(".")
	if err := os.MkdirAll("a/b", 0o777); err != nil {
		t.Fatal(err)
	}
	for link, target := range map[string]string{
		"deep": "a/b", "absolute": filepath.Join(here, "a"), "a/up": "../deep", "back": "deep/../x",
		"dangling": "a/missing", "loop": "loop",
	} {
		if err := os.Symlink(target, link); err != nil {
			t.Fatal(err)
		}
	}
	for path, want := range map[string]string{
		"a/b": "a/b", "new/x": "new/x", "deep/new/x": "a/b/new/x", "absolute/up/x": "a/b/x", "back": "a/x",
		"dangling": "a/missing", "dangling/x": "a/missing/x", "loop/x": "loop/x",
	} {
		if got := Resolve(path); got != filepath.Join(here, want) {
			t.Errorf("%s leads to %s, want %s", path, got, want)
		}
	}
}

func TestAReparsePointIsAPlainFile(t *testing.T) {
	for mode, want := range map[fs.FileMode]bool{
		0o644: true, fs.ModeIrregular: true,
		fs.ModeDir | fs.ModeIrregular: false, fs.ModeSymlink: false, fs.ModeNamedPipe: false, fs.ModeDevice: false,
	} {
		if info, err := (fstest.MapFS{"file": {Mode: mode}}).Lstat("file"); err != nil || IsPlain(info) != want {
			t.Errorf("%v: want %v; error %v", mode, want, err)
		}
	}
}
