package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"hexfig/cmd/hexfig/internal/job"
	"hexfig/model/mistake"
	"hexfig/model/source"
)

// settingFlag keeps a flag's text for the reader, which checks it as it does a file's.
type settingFlag struct {
	source.Setting
	given map[string]string
}

func (f settingFlag) String() string { return f.given[f.Name] }

func (f settingFlag) Set(value string) error {
	f.given[f.Name] = value
	return nil
}

func (f settingFlag) Type() string {
	if f.Switch {
		return "bool"
	}
	return "value"
}

// addSettings gives a command a flag for each setting. The options get those that are used.
func addSettings(command *cobra.Command, settings []source.Setting) *source.Options {
	options := &source.Options{Settings: map[string]string{}}
	flags := command.Flags()
	for _, setting := range settings {
		if flags.Lookup(setting.Name) != nil {
			continue
		}
		flag := flags.VarPF(settingFlag{setting, options.Settings}, setting.Name, "", setting.Doc)
		if setting.Switch {
			flag.NoOptDefVal = "true"
		}
		command.RegisterFlagCompletionFunc(setting.Name, completeSetting(setting))
	}
	flags.StringArrayVar(&options.Roots, "root", nil, "Another `folder` that sources may read files from.")
	command.MarkFlagDirname("root")
	command.SetUsageFunc(groupedUsage)
	return options
}

// completeSetting offers a setting's words. If it can name a file, the shell offers files when no word fits.
func completeSetting(setting source.Setting) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		words := slices.Clone(setting.Words)
		if setting.Switch {
			words = append(words, "true", "false")
		}
		words = slices.DeleteFunc(words, func(word string) bool { return !strings.HasPrefix(word, typed) })
		if setting.Name == "theme" || setting.Name == "fonts" {
			return words, cobra.ShellCompDirectiveDefault
		}
		return words, cobra.ShellCompDirectiveNoFileComp
	}
}

// completeList offers the next word of a list with commas.
func completeList(words []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) (lists []string, _ cobra.ShellCompDirective) {
		sofar := typed[:strings.LastIndex(typed, ",")+1]
		for _, word := range words {
			if strings.HasPrefix(sofar+word, typed) && !slices.Contains(strings.Split(sofar, ","), word) {
				lists = append(lists, sofar+word)
			}
		}
		return lists, cobra.ShellCompDirectiveNoFileComp
	}
}

// joinSwitches rewrites "--legend false" as "--legend=false". The flag parser gives
// a flag that can stand on its own no value after a space.
func joinSwitches(command *cobra.Command, args []string) (joined []string) {
	for i := 0; i < len(args); i++ {
		if args[i] == "--" {
			return append(joined, args[i:]...)
		}
		arg := args[i]
		name, isLong := strings.CutPrefix(arg, "--")
		if flag := command.Flags().Lookup(name); isLong && flag != nil && i+1 < len(args) {
			if setting, ok := flag.Value.(settingFlag); ok && (!setting.Switch || setting.takes(args[i+1], command)) {
				i++
				arg += "=" + args[i]
			}
		}
		joined = append(joined, arg)
	}
	return joined
}

// takes tells whether what follows a switch is its value: it is, unless it is a flag, a source or a number of discs.
func (f settingFlag) takes(next string, command *cobra.Command) bool {
	if slices.Contains(f.Words, next) {
		return true
	}
	_, missing := os.Stat(next)
	n, notNumber := strconv.Atoi(next)
	isPath := missing == nil || job.MayBeSource(next)
	isDiscs := command.Name() == "hanoi" && notNumber == nil && strconv.Itoa(n) == next
	return !isPath && !isDiscs && !strings.HasPrefix(next, "-")
}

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
