package main

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"hexfig/cmd/hexfig/internal/job"
	"hexfig/model/mistake"
	"hexfig/model/source"
)

// groupedUsage lists a command's own flags apart from its many settings.
func groupedUsage(command *cobra.Command) error {
	var own, shared, ofMaps, ofPuzzles pflag.FlagSet
	command.Flags().VisitAll(func(flag *pflag.Flag) {
		setting, isSetting := flag.Value.(settingFlag)
		switch {
		case !isSetting:
			own.AddFlag(flag)
			return
		case !job.HasSetting(source.PuzzleSettings(), flag.Name):
			ofMaps.AddFlag(flag)
		case !job.HasSetting(source.MapSettings(), flag.Name):
			ofPuzzles.AddFlag(flag)
		default:
			shared.AddFlag(flag)
		}
		flag.DefValue = setting.Default()
	})
	usage := fmt.Sprintf("Usage:\n  %s\n\nExamples:\n%s\n", command.UseLine(), command.Example)
	_, err := fmt.Fprint(command.OutOrStderr(), usage, section("Flags", &own),
		section("Settings, which win over a file's", &shared),
		section("Settings of maps", &ofMaps), section("Settings of puzzles", &ofPuzzles))
	return err
}

func section(heading string, flags *pflag.FlagSet) string {
	const columns = 100
	if !flags.HasAvailableFlags() {
		return ""
	}
	return "\n" + heading + ":\n" + flags.FlagUsagesWrapped(columns)
}

// addCompletion adds cobra's completion command, and makes it fail for an unknown shell.
func addCompletion(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	command, _, _ := root.Find([]string{"completion"})
	command.Short = "Print completions for a shell"
	command.Long = "Print completions for bash, zsh, fish or powershell. Bash needs its bash-completion package."
	command.Example = `  source <(hexfig completion bash)
  hexfig completion fish > ~/.config/fish/completions/hexfig.fish`
	command.Args = cobra.ArbitraryArgs
	command.RunE = func(*cobra.Command, []string) error {
		return errors.New("name a shell: bash, zsh, fish or powershell")
	}
}

// explainFlag offers the nearest flag for one that is unknown, or has lost a dash.
func explainFlag(command *cobra.Command, err error) error {
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return err
	}
	var names []string
	command.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, flag.Name) })
	if nearest, ok := mistake.Nearest(cmp.Or(unknown.GetSpecifiedShortnames(), unknown.GetSpecifiedName()), names); ok {
		return fmt.Errorf("%w; did you mean %q?", err, "--"+nearest)
	}
	return err
}
