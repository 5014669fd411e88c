package watch

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

// start watches some work that reports the content of one file, and uses some others.
func start(t *testing.T, paths []string, report string, uses ...string) <-chan string {
	reports, done := make(chan string, 1000), make(chan error)
	go func() {
		done <- Run(t.Context(), paths, func() []string {
			data, _ := os.ReadFile(report)
			reports <- string(data)
			return uses
		})
	}()
	t.Cleanup(func() { must(t, <-done) })
	<-reports
	return reports
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, path, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte(text), 0o666))
}

func await(t *testing.T, reports <-chan string, want string) {
	t.Helper()
	for giveUp := time.After(20 * time.Second); ; {
		select {
		case got := <-reports:
			if got == want {
				return
			}
		case <-giveUp:
			t.Fatalf("the work never saw %q", want)
		}
	}
}

func TestEveryWayOfSaving(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "map.yaml", "first")
	reports := start(t, []string{"map.yaml"}, "map.yaml")
	for range 2 {
		write(t, "map.yaml", "in place")
		await(t, reports, "in place")

		write(t, "map.tmp", "renamed over")
		must(t, os.Rename("map.tmp", "map.yaml"))
		await(t, reports, "renamed over")

		must(t, os.Rename("map.yaml", "map.yaml~"))
		write(t, "map.yaml", "after a backup")
		await(t, reports, "after a backup")

		must(t, os.Remove("map.yaml"))
		await(t, reports, "")
	}
}

func TestUsedFileInAFolderThatComesAndGoes(t *testing.T) {
	t.Chdir(t.TempDir())
	const icon = "art/icons/skull.svg"
	reports := start(t, []string{"map.yaml"}, icon, icon)
	for range 2 {
		write(t, icon, "made")
		await(t, reports, "made")
		write(t, icon, "changed")
		await(t, reports, "changed")
		must(t, os.RemoveAll("art"))
		await(t, reports, "")
	}
}

func TestNewSourceInANewFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "maps/a.yaml", "")
	reports := start(t, []string{"maps"}, "maps/north/b.yaml")
	for _, text := range []string{"made", "changed"} {
		write(t, "maps/north/b.yaml", text)
		await(t, reports, text)
	}
}

func TestLinkedSource(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "elsewhere/real.yaml", "first")
	must(t, os.Symlink("elsewhere/real.yaml", "map.yaml"))
	reports := start(t, []string{"map.yaml"}, "map.yaml")
	write(t, "elsewhere/real.yaml", "second")
	await(t, reports, "second")
}

func TestOtherFilesStartNoWork(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "maps/a.yaml", "first")
	reports := start(t, []string{"maps"}, "maps/a.yaml")
	for _, path := range []string{"maps/a.png", "maps/out/a.png", "maps/.git/b.yaml", "maps/node_modules/b.yaml"} {
		write(t, path, "")
	}
	time.Sleep(8 * settle)
	if len(reports) > 0 {
		t.Error("the work was done again")
	}
}

func TestSkippedFoldersAreNotWatched(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, path := range []string{"a.yaml", ".git/b.yaml", "node_modules/x/c.yaml"} {
		write(t, path, "")
	}
	found := surveyOf([]string{"."}, nil)
	if len(found.files) != 1 || len(found.folders) != 1 {
		t.Errorf("it watches %v in %v", found.files, found.folders)
	}
}

func TestAFileMadeDuringTheWorkIsNoticed(t *testing.T) {
	path, began := filepath.Join(t.TempDir(), "skull.svg"), time.Now()
	write(t, path, "made")
	w := &watcher{survey: survey{files: map[string]bool{path: true}}}
	must(t, os.Chtimes(path, began, began.Add(-4*time.Millisecond)))
	if !w.missedChange(nil, began) {
		t.Error("a file stamped one timer tick early is missed")
	}
	must(t, os.Chtimes(path, began, began.Add(-time.Hour)))
	if !w.missedChange(map[string]bool{path: false}, began) {
		t.Error("an old file that was moved into place is missed")
	}
	if w.missedChange(nil, began) {
		t.Error("an old file that was there all along counts as changed")
	}
}
