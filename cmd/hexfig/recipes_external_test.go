//go:build external

package main

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestExternalRecipes runs the scripts that need other programs. They have one more command:
//
//	recipe HEADING FILE   saves the first code fence under a heading of docs/pipelines.md
func TestExternalRecipes(t *testing.T) {
	project, err := filepath.Abs("../..")
	must(t, err)
	page, err := os.ReadFile(filepath.Join(project, "docs", "pipelines.md"))
	must(t, err)
	commands := maps.Clone(scriptCommands)
	commands["recipe"] = func(ts *testscript.TestScript, _ bool, args []string) {
		_, section, _ := strings.Cut(string(page), "\n## "+args[0]+"\n")
		_, fence, _ := strings.Cut(section, "\n```")
		_, code, _ := strings.Cut(fence, "\n")
		code, _, found := strings.Cut(code, "```")
		if !found {
			ts.Fatalf("no recipe is under %q", args[0])
		}
		ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(code), 0o666))
	}
	// A script that builds hexfig shares this Go's settings and caches, so that it downloads nothing.
	settings := []string{"GOCACHE", "GOMODCACHE", "GOPROXY", "GOFLAGS", "GOTOOLCHAIN", "GOSUMDB"}
	values, err := exec.Command("go", append([]string{"env"}, settings...)...).Output()
	must(t, err)
	setup := func(env *testscript.Env) error {
		env.Setenv("PROJECT", project)
		for i, value := range strings.Split(string(values), "\n")[:len(settings)] {
			env.Setenv(settings[i], value)
		}
		return nil
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata/external", Cmds: commands, RequireExplicitExec: true, Setup: setup,
	})
}
