package main

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

const oldImage = "the old image"

// longJob writes old.gif for many seconds.
var longJob = []string{"hanoi", "16", "--size", "1920x1080", "-o", "old.gif"}

// overOldImage returns a command that runs in a folder with nothing but old.gif.
func overOldImage(t *testing.T, program string, args ...string) *exec.Cmd {
	command := exec.CommandContext(t.Context(), program, args...)
	command.Dir, command.Env = t.TempDir(), []string{"PATH=" + os.Getenv("PATH")}
	must(t, os.WriteFile(filepath.Join(command.Dir, "old.gif"), []byte(oldImage), 0o666))
	return command
}

// withoutCoverage drops the warning of a program built by go test -cover. These tests
// give it no folder for its data, since some run it where nothing can be written.
func withoutCoverage(messages string) string {
	return strings.ReplaceAll(messages, "warning: GOCOVERDIR not set, no coverage data emitted\n", "")
}

func wantOldImage(t *testing.T, folder string, files int) {
	t.Helper()
	if got, _ := os.ReadFile(filepath.Join(folder, "old.gif")); string(got) != oldImage {
		t.Errorf("the image has become %.20q", got)
	}
	if entries, _ := os.ReadDir(folder); len(entries) != files {
		t.Errorf("the folder holds %v", entries)
	}
}

func wantFailure(t *testing.T, command *exec.Cmd, message string) {
	t.Helper()
	output, err := command.CombinedOutput()
	if command.ProcessState.ExitCode() != 1 || withoutCoverage(string(output)) != message+"\n" {
		t.Errorf("got %v and %q, want status 1 and %q", err, output, message)
	}
	wantOldImage(t, command.Dir, 1)
}

func TestSignalInMidWrite(t *testing.T) {
	for _, c := range []struct {
		signal        syscall.Signal
		status, files int
	}{{syscall.SIGINT, 130, 1}, {syscall.SIGTERM, 143, 1}, {syscall.SIGKILL, -1, 2}} {
		command := overOldImage(t, "hexfig", longJob...)
		var messages bytes.Buffer
		command.Stderr = &messages
		must(t, command.Start())
		await(t, "the temporary file", func() bool {
			entries, _ := os.ReadDir(command.Dir)
			return len(entries) == 2
		})
		must(t, command.Process.Signal(c.signal))
		command.Wait()
		if got := command.ProcessState.ExitCode(); got != c.status || withoutCoverage(messages.String()) != "" {
			t.Errorf("%v: status %d and messages %q", c.signal, got, &messages)
		}
		wantOldImage(t, command.Dir, c.files)
	}
}

func TestInterruptLeavesNoNewFolderOrFrame(t *testing.T) {
	for _, c := range []struct {
		discs, name string
		files       int
	}{{"16", "tower.gif", 1}, {"12", "%05d.png", 3}} {
		command := overOldImage(t, "hexfig", "hanoi", c.discs, "--size", "1920x1080", "-o", "new/inner/"+c.name)
		must(t, command.Start())
		await(t, "the temporary files", func() bool {
			entries, _ := os.ReadDir(filepath.Join(command.Dir, "new/inner"))
			return len(entries) >= c.files
		})
		must(t, command.Process.Signal(syscall.SIGINT))
		command.Wait()
		wantOldImage(t, command.Dir, 1)
	}
}

// A limit on the size of files stops a write part way, as a full disk does.
func TestNoRoom(t *testing.T) {
	for script, message := range map[string]string{
		"ulimit -f 4; exec hexfig hanoi 5 -o old.gif":     "can't write old.gif: file too large",
		"ulimit -f 4; exec hexfig hanoi 5 -o a/b/new.gif": "can't write a/b/new.gif: file too large",
		"exec hexfig hanoi 5 -o - >/dev/full":             "write /dev/stdout: no space left on device",
	} {
		wantFailure(t, overOldImage(t, "sh", "-c", script), message)
	}
}

func TestReadOnlyFolder(t *testing.T) {
	command := overOldImage(t, "hexfig", "hanoi", "1", "-o", "old.gif")
	must(t, os.Chmod(command.Dir, 0o555))
	defer os.Chmod(command.Dir, 0o755)
	if os.Getuid() == 0 { // who may write anywhere
		program, err := os.Open(command.Path)
		must(t, err)
		defer program.Close()
		must(t, os.Chmod(filepath.Dir(command.Dir), 0o755))
		command.Path, command.ExtraFiles = "/proc/self/fd/3", []*os.File{program}
		command.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
	}
	wantFailure(t, command, "can't write old.gif: permission denied")
}

func TestClosedPipe(t *testing.T) {
	command := overOldImage(t, "hexfig", "hanoi", "10", "-o", "-", "-o", "old.gif")
	output, err := command.StdoutPipe()
	must(t, err)
	must(t, command.Start())
	output.Close()
	command.Wait()
	if got := command.ProcessState.Sys().(syscall.WaitStatus); got.Signal() != syscall.SIGPIPE {
		t.Errorf("it ended with %v", command.ProcessState)
	}
	wantOldImage(t, command.Dir, 1)
}

func TestProgressOnATerminal(t *testing.T) {
	screen, err := os.OpenFile("/dev/ptmx", os.O_RDWR, 0)
	must(t, err)
	defer screen.Close()
	must(t, unix.IoctlSetPointerInt(int(screen.Fd()), unix.TIOCSPTLCK, 0))
	number, err := unix.IoctlGetInt(int(screen.Fd()), unix.TIOCGPTN)
	must(t, err)
	terminal, err := os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|syscall.O_NOCTTY, 0)
	must(t, err)
	command := overOldImage(t, "hexfig", longJob...)
	command.Stderr = terminal
	must(t, command.Start())
	terminal.Close()
	shown, _ := bufio.NewReader(screen).ReadString('%')
	command.Process.Kill()
	command.Wait()
	if !strings.Contains(shown, "drawing") {
		t.Errorf("the terminal shows %q", shown)
	}
}

func TestWatch(t *testing.T) {
	command := overOldImage(t, "hexfig", "render", "map.yaml", "--watch")
	save := func(name, text string) { must(t, os.WriteFile(filepath.Join(command.Dir, name), []byte(text), 0o666)) }
	save("map.yaml", "include: base.yaml")
	messages, err := command.StderrPipe()
	must(t, err)
	must(t, command.Start())
	defer command.Wait()
	defer command.Process.Kill()
	must(t, messages.(*os.File).SetReadDeadline(time.Now().Add(time.Minute)))
	lines := bufio.NewScanner(messages)
	hear := func(text string) {
		t.Helper()
		for lines.Scan() {
			if strings.Contains(lines.Text(), text) {
				return
			}
		}
		t.Fatalf("no message has %q: %v", text, lines.Err())
	}
	hear("1 failed; watching")
	save("base.yaml", "rows: T")
	hear("1 image written; watching")
	save("base.yaml", "rows: T\nwidth: wide")
	hear("base.yaml:2:8")
	save("base.yaml", "rows: T")
	hear("1 image unchanged; watching")
}
