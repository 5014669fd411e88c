package main

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"runtime"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"hexfig/cmd/hexfig/internal/job"
	"hexfig/cmd/hexfig/internal/preview"
	"hexfig/cmd/hexfig/internal/report"
	"hexfig/model/source"
)

func previewCommand(settings []source.Setting) *cobra.Command {
	command := &cobra.Command{
		Use:   "preview SOURCE",
		Short: "Show a map or a puzzle in the browser, redrawn on every save",
		Long: `Show a map or a puzzle in the browser, and redraw it whenever the source or a
file that it uses is saved. Point at a hex for its coordinates; click to copy
them. The page is served to this machine only, and no file is written.`,
		Example: `  hexfig preview island.yaml
  hexfig preview island.yaml --numbers
  hexfig preview island.yaml --port 8000 --no-open`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("name one map or puzzle, as in: hexfig preview island.yaml")
			}
			return nil
		},
		ValidArgsFunction: cobra.FixedCompletions([]string{"yaml", "yml"}, cobra.ShellCompDirectiveFilterFileExt),
	}
	options := addSettings(command, settings)
	port := command.Flags().Uint16("port", 0, "The port `number` to serve on, in place of any free one.")
	noOpen := command.Flags().Bool("no-open", false, "Only print the page's address; don't open a browser.")
	command.RunE = func(command *cobra.Command, args []string) error {
		if err := checkPreviewable(args[0], options); err != nil {
			return err
		}
		listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: int(*port)})
		if err != nil {
			return failed(fmt.Errorf("%w; choose another port with --port", err))
		}
		address := fmt.Sprintf("http://%s/", listener.Addr())
		fmt.Println(address)
		fmt.Fprintf(os.Stderr, "Showing %s at that address. Press Ctrl-C to stop.\n", report.Line(args[0]))
		if !*noOpen && term.IsTerminal(int(os.Stdout.Fd())) {
			go browser(address).Run() // if this fails, the user still has the printed address
		}
		return failed(preview.Serve(command.Context(), listener, args[0], *options))
	}
	return command
}

// checkPreviewable refuses a wrong path or flag. Mistakes in the source are left for the page to show.
func checkPreviewable(path string, options *source.Options) error {
	info, statErr := os.Stat(path)
	if path == "-" || statErr == nil && !info.Mode().IsRegular() {
		return errors.New("the preview follows one file; name a map or a puzzle")
	}
	if job.IsMarkdown(path) {
		return errors.New("the preview shows a YAML file; " +
			"to redraw a page's fences as you save it, use hexfig render --watch")
	}
	_, err := source.ReadFile(path, options)
	if statErr == nil && !isBadFlag(err) {
		return nil
	}
	return failed(err)
}

func browser(address string) *exec.Cmd {
	switch runtime.GOOS {
	case "darwin":
		return exec.Command("open", address)
	case "windows":
		return exec.Command("rundll32", "url.dll,FileProtocolHandler", address)
	}
	return exec.Command("xdg-open", address)
}
