package safefile

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func inPieces(data []byte, size int) func(io.Writer) error {
	return func(w io.Writer) error {
		for piece := range slices.Chunk(data, size) {
			if _, err := w.Write(piece); err != nil {
				return err
			}
		}
		return nil
	}
}

// The contents share a start of any length, and either may end there.
func TestUpdateAndHolds(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	for seed := range 200 {
		lengths := rapid.SliceOfN(rapid.SampledFrom([]int{0, 0, 1, 700, 32 << 10, 100_000}), 4, 4).Example(seed)
		start := bytes.Repeat([]byte("0123456"), lengths[0]/7+1)[:lengths[0]]
		old := slices.Concat(start, bytes.Repeat([]byte("o"), lengths[1]))
		fresh := slices.Concat(start, bytes.Repeat([]byte("n"), lengths[2]))
		produce, same := inPieces(fresh, lengths[3]+500), bytes.Equal(old, fresh)
		if err := os.WriteFile(path, old, 0o666); err != nil {
			t.Fatal(err)
		}
		before, _ := os.Stat(path)
		if holds, err := Holds(path, produce); holds != same || err != nil {
			t.Fatalf("lengths %v: Holds gives %v, %v", lengths, holds, err)
		}
		var g Group
		if changed, err := g.Update(path, produce); changed == same || g.Finish(err) != nil {
			t.Fatalf("lengths %v: Update gives %v, %v", lengths, changed, err)
		}
		if got, _ := os.ReadFile(path); !bytes.Equal(got, fresh) {
			t.Fatalf("lengths %v: the file is wrong", lengths)
		}
		if after, _ := os.Stat(path); same && !(os.SameFile(before, after) && before.ModTime().Equal(after.ModTime())) {
			t.Fatalf("lengths %v: the file was touched", lengths)
		}
	}
}

func TestFailureLeavesOnlyTheOldFile(t *testing.T) {
	folder := t.TempDir()
	path, failure := filepath.Join(folder, "file"), errors.New("failure")
	if err := Write(path, []byte("old")); err != nil {
		t.Fatal(err)
	}
	for _, written := range []string{"", "ol", "old", "other"} {
		var g Group
		_, err := g.Update(path, func(w io.Writer) error {
			io.WriteString(w, written)
			return failure
		})
		err = g.Finish(err)
		entries, _ := os.ReadDir(folder)
		if got, _ := os.ReadFile(path); err != failure || string(got) != "old" || len(entries) != 1 {
			t.Errorf("after %q: %v, %q, %v", written, err, got, entries)
		}
	}
}

func TestGroupIsReplacedWholeOrNotAtAll(t *testing.T) {
	for failure, want := range map[error]string{nil: "new", errors.New("failure"): "old"} {
		folder := t.TempDir()
		first, second := filepath.Join(folder, "first"), filepath.Join(folder, "inner", "second")
		if err := Write(first, []byte("old")); err != nil {
			t.Fatal(err)
		}
		var g Group
		for _, path := range []string{first, second} {
			if _, err := g.Update(path, inPieces([]byte("new"), 1)); err != nil {
				t.Fatal(err)
			}
		}
		err := g.Finish(failure)
		entries, _ := os.ReadDir(folder)
		got, _ := os.ReadFile(first)
		if err != failure || string(got) != want || (len(entries) == 1) != (failure != nil) {
			t.Errorf("after %v: %v, %q, %v", failure, err, got, entries)
		}
	}
}
