package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/safefile"
	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/scene"
)

// readVersions reads files that may lie outside any project, as git's temporary ones do.
func readVersions(paths []string) (versions [][]byte, err error) {
	for _, path := range paths {
		data, readErr := scene.ReadFile(os.DirFS(filepath.Dir(path)), filepath.Base(path))
		if errors.Is(readErr, fs.ErrNotExist) {
			readErr = fmt.Errorf("there is no file %s", path)
		}
		versions = append(versions, data)
		err = errors.Join(err, readErr)
	}
	return versions, err
}

// schemaFor returns the schema of a file that goes by several names. The first tells its project.
func schemaFor(names ...string) *scene.Schema {
	components := stage.BuiltInSchema()
	if dir, err := filepath.Abs(filepath.Dir(names[0])); err == nil {
		components = project.Open(project.Root(dir)).Schema
	}
	return filekind.For(names...).Schema(components)
}

func diffCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "diff OLD NEW",
		Short: "Tell how two versions of a scene or of the project file differ, by entity and field",
		Long: "Diff prints a line for each difference: + added, - removed, > moved, ~ changed.\n" +
			"Comments, style and other spellings of a value are no difference.",
		Example: "  git difftool -y -x 'diorama diff' HEAD~1 -- level.scene.yaml",
		Args:    operands("OLD", "NEW"),
	}
	asJSON := cmd.Flags().Bool("json", false, `print {"differences": [{"action", "entity", "field", "old", "new"}]}`)
	exitCode := cmd.Flags().Bool("exit-code", false, "exit with 1 if there are differences")
	cmd.RunE = work(func(cmd *cobra.Command, paths []string) error {
		versions, err := readVersions(paths)
		if err != nil {
			return err
		}
		schema := schemaFor(paths[1], paths[0])
		old, errOld := scene.Parse(paths[0], versions[0], schema)
		current, errNew := scene.Parse(paths[1], versions[1], schema)
		if err := errors.Join(errOld, errNew); err != nil {
			return err
		}
		differences := scene.Diff(old, current)
		if *asJSON {
			err = printList(cmd.OutOrStdout(), "differences", differences)
		} else {
			for _, d := range differences {
				fmt.Fprintln(cmd.OutOrStdout(), d)
			}
		}
		if err == nil && *exitCode && len(differences) > 0 {
			return errReported
		}
		return err
	})
	return cmd
}

func mergeCommand() *cobra.Command {
	var realPath string
	cmd := &cobra.Command{
		Use:   "merge BASE OURS THEIRS",
		Short: "Merge two versions of a scene or of the project file by meaning, into OURS",
		Long: "Merge is a three-way merge driver for git; diorama setup-git installs it.\n" +
			"On a conflict it puts git's markers around just what conflicts, and exits with 1.",
		Args: operands("BASE", "OURS", "THEIRS"),
		RunE: work(func(cmd *cobra.Command, paths []string) error {
			versions, err := readVersions(paths)
			if err != nil {
				return err
			}
			schema := schemaFor(cmp.Or(realPath, paths[1]), paths[0], paths[2])
			merged, conflicts := scene.Merge(versions[0], versions[1], versions[2], schema)
			if !bytes.Equal(merged, versions[1]) {
				err = safefile.Write(paths[1], merged)
			}
			for _, conflict := range conflicts {
				fmt.Fprintln(cmd.ErrOrStderr(), "conflict:", conflict)
			}
			if err == nil && len(conflicts) > 0 {
				return errReported
			}
			return err
		}),
	}
	cmd.Flags().StringVar(&realPath, "path", "", "the `FILE` that these are versions of, which tells their kind and project")
	return cmd
}

func setupGitCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "setup-git [DIR]",
		Short: "Have git merge this repository's scenes by meaning",
		Long: "Setup-git adds lines to .gitattributes, which is to be committed, and names the driver in the\n" +
			"repository's own configuration, which git does not share: run it once in each clone.",
		Args: operands("[DIR]"),
		RunE: work(func(cmd *cobra.Command, args []string) error {
			dir := append(args, ".")[0]
			top, err := git(dir, "rev-parse", "--show-toplevel")
			if err != nil {
				return fmt.Errorf("%w; run it in a git repository", err)
			}
			program, err := ownCommand()
			if err != nil {
				return err
			}
			_, errName := git(top, "config", "merge.diorama.name", "Diorama scenes, by entity and field")
			_, errDriver := git(top, "config", "merge.diorama.driver", program+" merge --path %P %O %A %B")
			if err := errors.Join(errName, errDriver, addAttributes(top)); err != nil {
				return err
			}
			fmt.Fprintln(cmd.ErrOrStderr(), "Scenes now merge by meaning. Commit .gitattributes, and run this once in each other clone.")
			return nil
		}),
	}
}

func git(dir string, args ...string) (string, error) {
	out, err := exec.Command("git", append([]string{"-C", dir}, args...)...).Output()
	var exit *exec.ExitError
	if errors.As(err, &exit) {
		err = errors.New("git says: " + strings.TrimSpace(string(exit.Stderr)))
	}
	return strings.TrimRight(string(out), "\r\n"), err
}

// ownCommand returns how git's shell can run this program: by name if that finds it, which
// outlasts a move, and else by its path.
func ownCommand() (string, error) {
	self, err := os.Executable()
	if err != nil {
		return "", err
	}
	if found, err := exec.LookPath("diorama"); err == nil {
		a, _ := os.Stat(found)
		if b, _ := os.Stat(self); os.SameFile(a, b) {
			return "diorama", nil
		}
	}
	return "'" + strings.NewReplacer("'", `'\''`, "%", "%%").Replace(filepath.ToSlash(self)) + "'", nil
}

// addAttributes has git use the driver for every kind of document.
func addAttributes(top string) error {
	for _, kind := range filekind.All {
		for _, pattern := range kind.Patterns {
			if err := addLine(filepath.Join(top, ".gitattributes"), pattern+" merge=diorama"); err != nil {
				return err
			}
		}
	}
	return nil
}

// addLine appends a line to a text file, unless it is there.
func addLine(path, line string) error {
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	text := string(data)
	if slices.Contains(strings.Split(strings.ReplaceAll(text, "\r", ""), "\n"), line) {
		return nil
	}
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	return safefile.Write(path, []byte(text+line+"\n"))
}
