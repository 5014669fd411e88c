package main

import (
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"hexfig/cmd/hexfig/internal/job"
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
