// Command hexfig draws hex maps and Towers of Hanoi.
package main

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"hexfig/cmd/hexfig/internal/job"
	"hexfig/cmd/hexfig/internal/memory"
	"hexfig/cmd/hexfig/internal/report"
	"hexfig/cmd/hexfig/internal/safefile"
	"hexfig/model/mistake"
	"hexfig/model/source"
)

// status is an exit status. Returned as an error, it means that the messages have already been printed.
// Any other error that a command returns is wrong usage.
type status int

const (
	exitFailed status = 1
	exitUsage  status = 2
	exitStale  status = 3
)

func (s status) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

func main() {
	memory.TuneCollector()
	go cleanUpOnInterrupt()
	os.Exit(int(run(os.Args[1:])))
}

func cleanUpOnInterrupt() {
	interrupts := make(chan os.Signal, 1)
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(s) { // nohup ignores SIGHUP
			signal.Notify(interrupts, s)
		}
	}
	received := <-interrupts
	safefile.Abandon()
	if term.IsTerminal(int(os.Stderr.Fd())) {
		fmt.Fprintln(os.Stderr) // or the shell's prompt would follow the progress bar
	}
	os.Exit(128 + int(received.(syscall.Signal)))
}

// printError writes an error to standard error, escaped for a terminal or a log.
func printError(err error) { fmt.Fprintln(os.Stderr, report.Error(err)) }

// failed prints an error in the work itself, and returns its status. A bad flag value, which only
// reading a figure finds, is wrong usage, and is returned as it is.
func failed(err error) error {
	if err == nil || isBadFlag(err) {
		return err
	}
	printError(err)
	return exitFailed
}

func isBadFlag(err error) bool {
	m, ok := errors.AsType[*mistake.Mistake](err)
	return ok && job.IsFlag(m)
}

// commandsFor makes the subcommands, by name. Flags for settings are a fair part of a short run, so they are
// left out if there is no flag but -o.
func commandsFor(args []string) map[string]func() *cobra.Command {
	settings := func() []source.Setting { return append(source.MapSettings(), source.PuzzleSettings()...) }
	isFlag := func(arg string) bool { return strings.HasPrefix(arg, "-") && arg != "-o" }
	if len(args) > 0 && (args[0] == "render" || args[0] == "check") && !slices.ContainsFunc(args, isFlag) {
		settings = func() []source.Setting { return nil }
	}
	return map[string]func() *cobra.Command{
		"render":  func() *cobra.Command { return renderCommand(settings()) },
		"check":   func() *cobra.Command { return checkCommand(settings()) },
		"preview": func() *cobra.Command { return previewCommand(settings()) },
		"hanoi":   hanoiCommand, "import": importCommand, "schema": schemaCommand,
	}
}

// rootCommand makes only the subcommand that args name, if any.
func rootCommand(args []string) *cobra.Command {
	root := &cobra.Command{
		Use:   "hexfig",
		Short: "Draw hex maps and Towers of Hanoi",
		Long: `Draw hex maps and Towers of Hanoi.

Exit status: 0 done, 1 bad input or I/O, 2 wrong usage, 3 an image is out of date.`,
		Example: `  hexfig render island.yaml
  hexfig check maps -o out/
  hexfig hanoi 5 -o hanoi.gif`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(explainFlag)
	commands := commandsFor(args)
	if len(args) > 0 && commands[args[0]] != nil {
		root.AddCommand(commands[args[0]]())
		return root
	}
	for _, command := range commands {
		root.AddCommand(command())
	}
	addCompletion(root)
	return root
}

func run(args []string) status {
	root := rootCommand(args)
	command, _, unknown := root.Find(args)
	if unknown == nil {
		args = joinSwitches(command, args)
	} else if job.MayBeSource(args[0]) {
		printError(errors.New("a command comes first, as in: hexfig render " + quote(args[0], runtime.GOOS)))
		return exitUsage
	}
	root.SetArgs(args)
	command, err := root.ExecuteC()
	if told, ok := err.(status); ok || err == nil {
		return told
	}
	if unknown != nil {
		fmt.Fprintln(os.Stderr, err) // cobra quotes the word, and puts its suggestions on further lines
	} else {
		printError(err)
	}
	fmt.Fprintf(os.Stderr, "See \"%s --help\".\n", command.CommandPath())
	return exitUsage
}

// release is set by the Makefile.
var release string

// version returns the release or else what Go recorded: the tag or commit that was built, if it knew one.
func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}
