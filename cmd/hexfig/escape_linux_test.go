package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestNoNameSteersATerminalOrALog(t *testing.T) {
	const name = "::a\x1b[2J\u009b\u202e\n::stop-commands::x ##[error]"
	for _, args := range [][]string{
		{"render", name + ".yaml"},
		{"render", name + ".yaml", "--json"},
		{"check", "good.yaml", "-o", name + "/", "--diff", name},
		{"render", "good.yaml", "-o", name},
		{"render", "good.yaml", "--deps", name + ".txt"},
		{"render", "good.yaml", "--theme", name + ".yaml"},
		{"render", "--" + name},
		{"render", name + ".md"},
		{"import", name + ".txt", "-o", "-"},
		{"import", name + ".yaml"},
		{name + ".yaml"},
	} {
		command := overOldImage(t, "hexfig", args...)
		command.Env = append(command.Env, "GITHUB_ACTIONS=true")
		for file, text := range map[string]string{
			"good.yaml": "rows: T", name + ".yaml": "rows: T\nwidth: a##[x]",
			name + ".txt": "0101 wyvern", name + ".md": "",
		} {
			must(t, os.WriteFile(filepath.Join(command.Dir, file), []byte(text), 0o666))
		}
		var log strings.Builder
		if command.Stderr = &log; args[0] == "render" {
			command.Stdout = &log
		}
		command.Run()
		output := "\n" + log.String()
		commands := strings.Count(output, "\n::") - strings.Count(output, "\n::error ")
		if strings.ContainsAny(output, "\x1b\u009b\u202e") || commands > 0 || strings.Contains(output, "##[") ||
			!strings.Contains(output, `a\x1b[2J`) {
			t.Errorf("%q gives %q", args, output)
		}
	}
}
