//go:build external

package main

import (
	"bytes"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"
)

// action is what the tests need of action.yml.
type action struct {
	Inputs map[string]struct{ Default string }
	Runs   struct{ Steps []yaml.Node }
}

func readAction(t *testing.T) (project string, a action) {
	project, err := filepath.Abs("../..")
	must(t, err)
	text, err := os.ReadFile(filepath.Join(project, "action.yml"))
	must(t, err)
	must(t, yaml.Unmarshal(text, &a))
	return project, a
}

// actionlint reads only the inputs of an action, so the steps are also given to it as a workflow's.
func TestExternalActionAndWorkflowsPassActionlint(t *testing.T) {
	project, a := readAction(t)
	_, err := exec.LookPath("shellcheck") // without it, actionlint passes over the scripts
	must(t, err)
	inputs := map[string]any{}
	for name := range a.Inputs {
		inputs[name] = map[string]string{"type": "string"}
	}
	workflow, err := yaml.Marshal(map[string]any{
		"on":   map[string]any{"workflow_call": map[string]any{"inputs": inputs}},
		"jobs": map[string]any{"check": map[string]any{"runs-on": "ubuntu-latest", "steps": a.Runs.Steps}},
	})
	must(t, err)
	workflows, err := filepath.Glob(filepath.Join(project, ".github", "workflows", "*.yml"))
	must(t, err)
	for _, paths := range [][]string{workflows, {"-"}} {
		lint := exec.Command("actionlint", paths...)
		lint.Dir, lint.Stdin = project, bytes.NewReader(workflow)
		if output, err := lint.CombinedOutput(); err != nil {
			t.Errorf("%s: %v\n%s", paths, err, output)
		}
	}
}

// check runs the action's script as GitHub does, in the working directory. review is the folder to upload.
func (a action) check(t *testing.T, project string, inputs map[string]string) (status int, log, review string) {
	var step struct {
		Env map[string]string
		Run string
	}
	must(t, a.Runs.Steps[1].Decode(&step))
	if step.Run == "" || strings.Contains(step.Run, "${{") {
		t.Fatalf("the script is missing, or has an expression in it: %q", step.Run)
	}
	temporary := filepath.Join(t.TempDir(), "runner's temp")
	outputs := filepath.Join(temporary, "outputs")
	must(t, os.Mkdir(temporary, 0o777))
	must(t, os.WriteFile(outputs, nil, 0o666))
	bash := exec.Command("bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step.Run)
	bash.Env = append(os.Environ(), "GITHUB_ACTIONS=true", "GITHUB_WORKSPACE=", "GITHUB_ACTION_PATH="+project,
		"RUNNER_TEMP="+temporary, "GITHUB_OUTPUT="+outputs, "GOOS=plan9")
	for variable, expression := range step.Env {
		name := strings.TrimSuffix(strings.TrimPrefix(expression, "${{ inputs."), " }}")
		value, given := inputs[name]
		if !given {
			value = a.Inputs[name].Default
		}
		bash.Env = append(bash.Env, variable+"="+value)
	}
	output, _ := bash.CombinedOutput() // the status is returned
	set, err := os.ReadFile(outputs)
	must(t, err)
	return bash.ProcessState.ExitCode(), string(output), strings.TrimPrefix(strings.TrimSpace(string(set)), "review=")
}

func TestExternalActionChecksImages(t *testing.T) {
	project, a := readAction(t)
	t.Chdir(t.TempDir())
	const folder, file, output, title = `-Jo's "maps"`, `$(touch ran) \ *.yaml`, "-my `touch ran` out", `a "b" $HOME`
	for _, path := range []string{"maps/a.yaml", folder + "/b.yaml", file} {
		must(t, os.MkdirAll(filepath.Dir(path), 0o777))
		must(t, os.WriteFile(path, []byte("rows: T"), 0o666))
	}
	odd := map[string]string{
		"sources": folder + "\r\n\n  " + file + "\n", "output": output, "flags": "--title=" + title + "\n--format\nsvg",
	}
	status, log, review := a.check(t, project, odd)
	if status != 3 || !strings.Contains(log, "::error file="+folder+"/b.yaml,line=1::"+output+"/b.svg is missing") {
		t.Errorf("missing images gave status %d, and:\n%s", status, log)
	}
	for _, name := range []string{"index.html", output + "/b.after.svg"} {
		_, err := os.Stat(filepath.Join(review, name))
		must(t, err)
	}

	for _, arguments := range [][]string{
		{"render", "--output=" + output + "/", "--title=" + title, "--format=svg", "--", folder, file},
		{"render", "maps", "-o", "out/"}, {"render", "maps"},
	} {
		if got := run(arguments); got != 0 {
			t.Fatalf("%q: %v", arguments, got)
		}
	}
	for _, inputs := range []map[string]string{odd, nil, {"output": ""}} {
		if status, log, review := a.check(t, project, inputs); status != 0 || review != "" {
			t.Errorf("with %v, fresh images gave status %d, the review %q, and:\n%s",
				slices.Sorted(maps.Keys(inputs)), status, review, log)
		}
	}
	if _, err := os.Stat("ran"); err == nil {
		t.Error("an input was run as a command")
	}
}
