package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/safefile"
	"github.com/diorama-editor/diorama/internal/tool/check"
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

// projectOf returns the project that a file belongs to. The file need not exist.
func projectOf(path string) (*project.Project, error) {
	dir, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return nil, err
	}
	return project.Open(project.Root(dir)), nil
}

// kindOf returns the kind of document that the first telling one of some paths suggests.
func kindOf(p *project.Project, paths ...string) *filekind.Kind {
	names := slices.Clone(paths)
	for i, path := range paths {
		if abs, err := filepath.Abs(path); err == nil && p.Holds(abs) {
			names[i], _ = p.Rel(abs)
		}
	}
	return filekind.For(p.Project, names...)
}

func diffCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "diff OLD NEW",
		Short: "Tell how two versions of a scene or a resource differ, by entity and field",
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
		p, err := projectOf(paths[1])
		if err != nil {
			return err
		}
		schema := kindOf(p, paths[1], paths[0]).Schema(p.Schema)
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

const maxMarkerSize = 1000

func mergeCommand() *cobra.Command {
	var realPath string
	var markerSize int
	cmd := &cobra.Command{
		Use:   "merge BASE OURS THEIRS",
		Short: "Merge two versions of a scene or a resource by meaning, into OURS",
		Long: "Merge is a three-way merge driver for git; diorama setup-git installs it.\n" +
			"On a conflict it puts git's markers around just what conflicts, and exits with 1.",
		Args: operands("BASE", "OURS", "THEIRS"),
		PreRunE: func(*cobra.Command, []string) error {
			if markerSize < 1 || markerSize > maxMarkerSize {
				return fmt.Errorf("--marker-size is %d; it must be from 1 to %d", markerSize, maxMarkerSize)
			}
			return nil
		},
		RunE: work(func(cmd *cobra.Command, paths []string) error {
			versions, err := readVersions(paths)
			if err != nil {
				return err
			}
			name := cmp.Or(realPath, paths[1])
			p, err := projectOf(name)
			if err != nil {
				return err
			}
			checker := check.New(p, assets.New(p.FS()))
			defer checker.Close()
			merged, conflicts := scene.MergeWith(versions[0], versions[1], versions[2], scene.MergeOptions{
				Schema:     kindOf(p, name, paths[0], paths[2]).Schema(p.Schema),
				Prefabs:    scene.PrefabsIn(p.FS(), p.Schema),
				Check:      checker.Document,
				MarkerSize: markerSize,
			})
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
	cmd.Flags().IntVar(&markerSize, "marker-size", 7, "the `LENGTH` of the conflict markers")
	return cmd
}
