package main

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func await(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !happened(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("still waiting for", what)
		}
	}
}

func TestWatchingAFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	save := func(path, text string) {
		must(t, os.MkdirAll(filepath.Dir(path), 0o777))
		must(t, os.WriteFile(path, []byte(text), 0o666))
	}
	awaitTitle := func(path, title string) {
		await(t, title+" in "+path, func() bool {
			image, _ := os.ReadFile(path)
			return strings.Contains(string(image), title)
		})
	}
	save("maps/a.yaml", "include: ../base.yaml")
	save("base.yaml", "rows: T\ntitle: First")
	args := []string{"render", "maps", "-o", "out/", "--format", "svg", "--watch"}
	command := rootCommand(args)
	command.SetArgs(args)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	ended := make(chan error, 1)
	go func() { ended <- command.ExecuteContext(ctx) }()

	awaitTitle("out/a.svg", "First")
	save("base.yaml", "rows: T\ntitle: Second")
	awaitTitle("out/a.svg", "Second")
	save("maps/north/b.yaml", "rows: T\ntitle: New")
	awaitTitle("out/north/b.svg", "New")
	stop()
	must(t, <-ended)
}
