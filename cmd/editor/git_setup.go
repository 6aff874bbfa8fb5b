package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/diorama-editor/diorama/internal/safefile"
	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/internal/tool/project"
)

func setupGitCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "setup-git [DIR]",
		Short: "Have git merge this repository's scenes by meaning",
		Long: "Setup-git adds lines to .gitattributes, which is to be committed, and names the driver in the\n" +
			"repository's own configuration, which git does not share: run it once in each clone. Running\n" +
			"it again brings an older set-up up to date.",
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
			if err := addAttributes(filepath.Join(top, ".gitattributes"), patterns(top, dir)); err != nil {
				return err
			}
			_, errDriver := git(top, "config", "--replace-all", "merge.diorama.driver", driverScript(program))
			_, errName := git(top, "config", "--replace-all", "merge.diorama.name", "Diorama scenes, by entity and field")
			if err := errors.Join(errDriver, errName); err != nil {
				return err
			}
			fmt.Fprintln(cmd.ErrOrStderr(), "Scenes now merge by meaning. Commit .gitattributes, and run this once in each other clone.")
			return nil
		}),
	}
}

// driverScript returns the shell line that git runs for a merge. Git takes any failure for a conflict, and
// leaves our version as if it were the result. So if the program fails and has written nothing, as when it
// has moved or is too old for these flags, git's own merge takes over.
func driverScript(program string) string {
	const hashOfOurs = `"$(git hash-object --no-filters %A)"`
	return "before=" + hashOfOurs + "; " +
		program + " merge --path %P --marker-size %L %O %A %B || " +
		`{ test "$before" = ` + hashOfOurs + " && git merge-file --marker-size %L -L ours -L base -L theirs %A %O %B; } || exit 1"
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

// patterns returns git's patterns for every kind of document, and for those files of the project
// around dir whose names do not tell their kind. top is the folder of the repository.
func patterns(top, dir string) (all []string) {
	for _, kind := range filekind.All {
		all = append(all, kind.Patterns...)
	}
	p, _, err := project.Locate(dir)
	if err != nil {
		return all
	}
	for _, name := range p.Files(".") {
		if !p.IsSetting(name) || filekind.Of(name) != nil {
			continue
		}
		real, _ := filepath.EvalSymlinks(p.Path(name)) // as top is
		if rel, err := filepath.Rel(top, real); err == nil && filepath.IsLocal(rel) {
			all = append(all, "/"+patternEscapes.Replace(filepath.ToSlash(rel)))
		}
	}
	return all
}

var patternEscapes = strings.NewReplacer(" ", "[[:space:]]", "*", `\*`, "?", `\?`, "[", `\[`)

// addAttributes appends the lines that have git use the driver for some patterns, unless they are there.
func addAttributes(path string, patterns []string) error {
	if info, err := os.Lstat(path); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is a link, or no ordinary file, so git ignores it; put an ordinary file in its place", path)
	}
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	text := string(data)
	newline := "\n"
	if strings.Contains(text, "\r\n") {
		newline = "\r\n"
	}
	var missing string
	lines := strings.Split(strings.ReplaceAll(text, "\r", ""), "\n")
	for _, pattern := range patterns {
		if line := pattern + " merge=diorama"; !slices.Contains(lines, line) {
			missing += line + newline
		}
	}
	if missing == "" {
		return nil
	}
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += newline
	}
	return safefile.Write(path, []byte(text+missing))
}
