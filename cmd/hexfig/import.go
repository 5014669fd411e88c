package main

import (
	"bufio"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"hexfig/cmd/hexfig/internal/job"
	"hexfig/cmd/hexfig/internal/report"
	"hexfig/cmd/hexfig/internal/safefile"
	"hexfig/internal/files"
	"hexfig/internal/importer"
)

func importCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "import FILE",
		Short: "Turn a board, HexJSON, Text Mapper or Tiled map into hexfig YAML",
		Example: `  hexfig import campaign.txt
  hexfig import level.tmx -o maps/level.yaml --art
  hexfig import seats.hexjson --value turnout --region county`,
		Args: cobra.ExactArgs(1),
	}
	var options importer.Options
	flags := command.Flags()
	output := flags.StringP("output", "o", "",
		"The `path` of the YAML file, a folder/, or - for standard output. The default is beside FILE.")
	force := flags.Bool("force", false, "Replace the output if it exists.")
	const fromUsage = "The file's `format`, if its content misleads: board, hexjson, textmapper or tiled."
	flags.Func("from", fromUsage, func(name string) (err error) {
		options.Format, err = importer.ParseFormat(name)
		return err
	})
	flags.StringVar(&options.Label, "label", "",
		"HexJSON: the `property` to label hexes with, id, or none. The default is n or name.")
	flags.StringVar(&options.Value, "value", "", "HexJSON: the `property` to shade hexes by.")
	flags.StringVar(&options.Region, "region", "", "HexJSON: the `property` to group hexes into regions by.")
	level := flags.Int("level", 0, "Text Mapper: the `level` to import. The default is the first.")
	flags.BoolVar(&options.Art, "art", false, "Tiled: keep the map's own tiles, with their layers and flips.")
	flags.StringArrayVar(&options.Roots, "root", nil,
		"Another `folder` that the map may read includes and images from.")
	command.RunE = func(_ *cobra.Command, args []string) error {
		if flags.Changed("level") {
			options.Level = level
		}
		return failed(runImport(args[0], *output, *force, &options))
	}
	return command
}

// importTarget returns the file to write, or - for standard output. Unless -o names
// the file itself, it also returns the folder that the file must stay within.
func importTarget(from, output string) (target, within string) {
	if from == job.Standard || output != "" && !job.NamesFolder(output) {
		return cmp.Or(output, job.Standard), ""
	}
	within = cmp.Or(output, filepath.Dir(from))
	return filepath.Join(within, strings.TrimSuffix(filepath.Base(from), filepath.Ext(from))+".yaml"), within
}

func runImport(from, output string, force bool, options *importer.Options) error {
	in, name := os.Stdin, "stdin"
	if from != job.Standard {
		var err error
		if in, err = os.Open(from); err != nil {
			return fmt.Errorf("%s: %w", from, files.Cause(err))
		}
		defer in.Close()
		name = from
	}
	target, within := importTarget(from, output)
	options.Folder = filepath.Dir(target)
	result, err := importer.Read(in, name, options)
	if err != nil {
		return err
	}
	if target == job.Standard {
		_, err = os.Stdout.Write(result.YAML)
	} else if err = checkReplaceable(target, within, force, in, result.Uses); err == nil {
		err = safefile.Write(target, result.YAML)
	}
	if err != nil {
		return err
	}
	notes := bufio.NewWriter(os.Stderr)
	for _, note := range result.Notes {
		fmt.Fprintln(notes, report.Line(note.Place.String()+": "+note.Message))
	}
	return notes.Flush()
}

// checkReplaceable protects an existing file, and the map's own files even from --force.
func checkReplaceable(target, within string, force bool, in *os.File, uses []string) error {
	var guard safefile.Guard
	protect := func(info os.FileInfo, err error) {
		if err == nil && files.IsPlain(info) {
			guard.Protect(info, "is part of the map being imported; name another file with -o")
		}
	}
	protect(in.Stat())
	for _, path := range uses {
		protect(os.Stat(path))
	}
	if _, err := guard.Allow(target, within); err != nil {
		return err
	}
	if old, err := os.Stat(target); err == nil && files.IsPlain(old) && !force {
		return fmt.Errorf("%s exists; name another file with -o, or replace it with --force", target)
	}
	return nil
}
