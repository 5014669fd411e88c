package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"hexfig/cmd/hexfig/internal/safefile"
	"hexfig/internal/importer"
)

func importCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "import FILE",
		Short: "Turn a board, HexJSON, Text Mapper or Tiled map into hexfig YAML",
		Example: `  hexfig import campaign.txt
  hexfig import level.tmx -o maps/level.yaml
  hexfig import seats.hexjson --value turnout --region county`,
		Args: cobra.ExactArgs(1),
	}
	var options importer.Options
	flags := command.Flags()
	output := flags.StringP("output", "o", "", "The `path` of the YAML file, a folder/, or - for standard output. The default is beside FILE.")
	force := flags.Bool("force", false, "Replace the output if it exists.")
	flags.Func("from", "The file's `format`, if its content misleads: board, hexjson, textmapper or tiled.", func(name string) (err error) {
		options.Format, err = importer.ParseFormat(name)
		return err
	})
	flags.StringVar(&options.Label, "label", "", "HexJSON: the `property` to label hexes with, id, or none. The default is n or name.")
	flags.StringVar(&options.Value, "value", "", "HexJSON: the `property` to shade hexes by.")
	flags.StringVar(&options.Region, "region", "", "HexJSON: the `property` to group hexes into regions by.")
	level := flags.Int("level", 0, "Text Mapper: the `level` to import. The default is the first.")
	flags.StringArrayVar(&options.Roots, "root", nil, "Another `folder` that the map may read includes and images from.")
	command.RunE = func(_ *cobra.Command, args []string) error {
		if flags.Changed("level") {
			options.Level = level
		}
		return failed(runImport(args[0], importTarget(args[0], *output), *force, &options))
	}
	return command
}

// importTarget returns the file to write, or - for standard output.
func importTarget(from, output string) string {
	beside := strings.TrimSuffix(from, filepath.Ext(from)) + ".yaml"
	if from == "-" {
		return cmp.Or(output, "-")
	}
	if info, err := os.Stat(output); err == nil && info.IsDir() || output != "" && os.IsPathSeparator(output[len(output)-1]) {
		return filepath.Join(output, filepath.Base(beside))
	}
	return cmp.Or(output, beside)
}

func runImport(from, target string, force bool, options *importer.Options) error {
	in, name := os.Stdin, "stdin"
	if from != "-" {
		var err error
		if in, err = os.Open(from); err != nil {
			return fmt.Errorf("%s: %w", from, errors.Unwrap(err))
		}
		defer in.Close()
		name = from
	}
	result, err := importer.Read(in, name, options)
	if err != nil {
		return err
	}
	if target == "-" {
		_, err = os.Stdout.Write(result.YAML)
	} else if err = checkReplaceable(target, force, in, result.Uses); err == nil {
		err = safefile.Write(target, func(w io.Writer) error {
			_, err := w.Write(result.YAML)
			return err
		})
	}
	if err != nil {
		return err
	}
	notes := bufio.NewWriter(os.Stderr)
	for _, note := range result.Notes {
		fmt.Fprintf(notes, "%s: %s\n", note.Place, note.Message)
	}
	return notes.Flush()
}

// checkReplaceable protects an existing file, and the map's own files even from --force.
func checkReplaceable(target string, force bool, in *os.File, uses []string) error {
	old, err := os.Stat(target)
	if err != nil || !old.Mode().IsRegular() {
		return nil
	}
	same := func(info os.FileInfo, err error) bool { return err == nil && os.SameFile(old, info) }
	isInput := same(in.Stat())
	for _, path := range uses {
		isInput = isInput || same(os.Stat(path))
	}
	switch {
	case isInput:
		return fmt.Errorf("%s is part of the map being imported; name another file with -o", target)
	case !force:
		return fmt.Errorf("%s exists; name another file with -o, or replace it with --force", target)
	}
	return nil
}
