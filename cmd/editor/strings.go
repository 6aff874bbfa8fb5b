package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/diorama-editor/diorama/internal/engine/text/translate"
	"github.com/diorama-editor/diorama/internal/safefile"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/internal/tool/stringtable"
	"github.com/diorama-editor/diorama/scene"
)

func stringsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "strings",
		Short: "Exchange the project's texts with translators, as CSV",
		Args:  cobra.NoArgs,
		RunE:  func(*cobra.Command, []string) error { return errors.New("say export or import") },
	}
	cmd.AddCommand(exportStringsCommand(), importStringsCommand())
	return cmd
}

// openSheet reads the string tables of the project at a path.
func openSheet(path string) (*project.Project, *stringtable.Sheet, error) {
	p, _, err := project.Locate(path)
	if err != nil {
		return nil, nil, err
	}
	tables, findings := translate.Read(p.FS(), p.Languages)
	if err := append(p.Findings, p.Shown(findings)...).Err(); err != nil {
		return nil, nil, err
	}
	if len(tables) == 0 {
		return nil, nil, fmt.Errorf("%s has no languages; list a string table under languages in %s", p.Title(), scene.ProjectFile)
	}
	return p, stringtable.NewSheet(tables), nil
}

func exportStringsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export [PATH]",
		Short: "Print a row for each key, with a column for each language",
		Args:  operands("[PATH]"),
	}
	output := cmd.Flags().StringP("output", "o", "", "write it to this `FILE`")
	cmd.RunE = work(func(cmd *cobra.Command, args []string) error {
		_, sheet, err := openSheet(append(args, ".")[0])
		if err != nil {
			return err
		}
		if *output != "" {
			return safefile.WriteInside(projectAround(*output), *output, sheet.CSV())
		}
		_, err = cmd.OutOrStdout().Write(sheet.CSV())
		return err
	})
	return cmd
}

func importStringsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "import FILE [PATH]",
		Short: "Put the texts of a CSV file into the string tables",
		Long:  "Import prints a line for each text that it adds (+) or replaces (~). It never removes a text.",
		Args:  operands("FILE", "[PATH]"),
	}
	dryRun := cmd.Flags().Bool("dry-run", false, "only print what would change")
	asJSON := cmd.Flags().Bool("json", false, `print {"changes": [{"language", "key", "old", "new", "newKey"}]}`)
	cmd.RunE = work(func(cmd *cobra.Command, args []string) error {
		p, sheet, err := openSheet(append(args, ".")[1])
		if err != nil {
			return err
		}
		plan, err := sheet.PlanFile(args[0])
		if err != nil {
			return err
		}
		tables, err := imported(p, plan)
		for i := 0; i < len(tables) && err == nil && !*dryRun; i++ {
			err = saveTable(p, tables[i])
		}
		if err != nil {
			return err
		}
		fmt.Fprintln(cmd.ErrOrStderr(), plan.Summary())
		if *asJSON {
			return printList(cmd.OutOrStdout(), "changes", plan.Changes)
		}
		for _, change := range plan.Changes {
			fmt.Fprintln(cmd.OutOrStdout(), change)
		}
		return nil
	})
	return cmd
}

// imported returns the tables that an import changes, edited but not yet saved.
func imported(p *project.Project, plan stringtable.Import) (tables []*scene.Document, err error) {
	byFile := map[string]*scene.Document{}
	for _, language := range p.Languages {
		entries := plan.Entries(language.Code)
		if len(entries) == 0 {
			continue
		}
		if byFile[language.File] != nil {
			return nil, fmt.Errorf("%s is the table of two languages; give each its own", language.File)
		}
		data, err := p.ReadFile(language.File, language.File)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		d, err := p.Parse(language.File, language.File, data)
		if err == nil {
			_, err = d.Apply(stringtable.Put(entries...))
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", language.File, err)
		}
		byFile[language.File] = d
		tables = append(tables, d)
	}
	return tables, nil
}

func saveTable(p *project.Project, d *scene.Document) error {
	path := p.Path(d.File())
	if err := safefile.CheckInside(p.Dir, path); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return d.Save(path)
}
