package main

import (
	"errors"
	"fmt"
	"image"
	_ "image/gif"
	_ "image/png"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"hexfig": main})
}

// TestScripts runs the command as testdata/*.txtar say. Beside testscript's own
// commands, a script has:
//
//	exits N PROGRAM ARG...   runs a program, which must end with status N
//	pixels FILE WxH          decodes a PNG or GIF, which must have that size
//	holds FOLDER FILE...     the folder has just these files, at any depth
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", Cmds: scriptCommands, RequireExplicitExec: true})
}

type scriptCommand = func(ts *testscript.TestScript, negated bool, args []string)

var scriptCommands = map[string]scriptCommand{
	"exits":  expect(2, exits),
	"pixels": expect(2, pixels),
	"holds":  expect(1, holds),
}

// expect makes a script command of a comparison.
func expect(leastArgs int, compare func(*testscript.TestScript, []string) (got, want string)) scriptCommand {
	return func(ts *testscript.TestScript, negated bool, args []string) {
		if negated || len(args) < leastArgs {
			ts.Fatalf("this takes at least %d arguments, and no !", leastArgs)
		}
		if got, want := compare(ts, args); got != want {
			ts.Fatalf("got %q, want %q", got, want)
		}
	}
}

func exits(ts *testscript.TestScript, args []string) (got, want string) {
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return strconv.Itoa(exit.ExitCode()), args[0]
	}
	ts.Check(err)
	return "0", args[0]
}

func pixels(ts *testscript.TestScript, args []string) (got, want string) {
	picture, _, err := image.Decode(strings.NewReader(ts.ReadFile(args[0])))
	ts.Check(err)
	return fmt.Sprintf("%dx%d", picture.Bounds().Dx(), picture.Bounds().Dy()), args[1]
}

func holds(ts *testscript.TestScript, args []string) (got, want string) {
	var files []string
	ts.Check(fs.WalkDir(os.DirFS(ts.MkAbs(args[0])), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files = append(files, filepath.ToSlash(path))
		}
		return err
	}))
	slices.Sort(files)
	return strings.Join(files, " "), strings.Join(slices.Sorted(slices.Values(args[1:])), " ")
}
