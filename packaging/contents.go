package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"

	"github.com/spf13/cobra"

	"github.com/diorama-editor/diorama/internal/tool/appfile"
	"github.com/diorama-editor/diorama/internal/version"
)

// layout has the folders of an archive, each with its last slash.
type layout struct{ bin, doc string }

// layout is the layout of a prefix such as /usr/local, except on Windows and macOS.
func (t target) layout() layout {
	switch t.goos {
	case "windows":
		return layout{}
	case "darwin":
		return layout{bin: bundle + appfile.Programs, doc: bundle + appfile.Resources}
	}
	return layout{bin: "bin/", doc: "share/doc/diorama/"}
}

const bundle = "Diorama.app/"

// program is the name of an executable, and its main package.
type program struct{ name, source string }

func (t target) programs() []program {
	switch t.goos {
	case "windows":
		return []program{{"diorama.exe", "./cmd/editor"}, {"diorama.com", "./cmd/console"}}
	case "darwin": // see hostclient.Stock
		return []program{{"diorama", "./cmd/editor"}, {"diorama-player", "./cmd/player"}}
	}
	return []program{{"diorama", "./cmd/editor"}}
}

// accessories returns what an archive holds besides programs and other people's licences.
func (t target) accessories(repository fs.FS) ([]file, error) {
	var files []file
	var errs []error
	take := func(source, name string) {
		data, err := fs.ReadFile(repository, source)
		files = append(files, file{name, 0o644, data})
		errs = append(errs, err)
	}
	doc := t.layout().doc
	take("LICENSE", doc+"LICENSE")
	take("README.md", doc+"README.md")
	errs = append(errs, fs.WalkDir(repository, "docs", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			take(name, doc+name)
		}
		return err
	}))
	if t.goos == "linux" {
		take("packaging/diorama.desktop", "share/applications/diorama.desktop")
		icon, err := themeIcon(repository)
		files = append(files, icon)
		errs = append(errs, err)
	}
	if t.goos == "darwin" {
		icon, err := readIcon(repository)
		errs = append(errs, err)
		for name, data := range (appfile.Bundle{Name: "Diorama", Program: "diorama", Version: version.Number, Icon: icon}).Files() {
			files = append(files, file{bundle + name, 0o644, data})
		}
	}
	scripts, err := t.completions()
	return append(files, scripts...), errors.Join(err, errors.Join(errs...))
}

func readIcon(repository fs.FS) (image.Image, error) {
	data, err := fs.ReadFile(repository, "projects/icon.png")
	if err != nil {
		return nil, err
	}
	return png.Decode(bytes.NewReader(data))
}

// themeIcon returns the window's icon, in the place where a desktop looks for one of its size.
func themeIcon(repository fs.FS) (file, error) {
	data, err := fs.ReadFile(repository, "projects/icon.png")
	if err != nil {
		return file{}, err
	}
	size, err := png.DecodeConfig(bytes.NewReader(data))
	return file{fmt.Sprintf("share/icons/hicolor/%dx%d/apps/diorama.png", size.Width, size.Height), 0o644, data}, err
}

// completions returns what diorama completion prints. The scripts ask the program for its
// commands and hold only its name, so a program for another system need not be run.
func (t target) completions() ([]file, error) {
	root := &cobra.Command{Use: "diorama"}
	if t.goos == "windows" {
		var script bytes.Buffer
		err := root.GenPowerShellCompletionWithDesc(&script)
		return []file{{"completion.ps1", 0o644, script.Bytes()}}, err
	}
	var bash, zsh, fish bytes.Buffer
	err := errors.Join(root.GenBashCompletionV2(&bash, true), root.GenZshCompletion(&zsh), root.GenFishCompletion(&fish, true))
	return []file{
		{"share/bash-completion/completions/diorama", 0o644, bash.Bytes()},
		{"share/zsh/site-functions/_diorama", 0o644, zsh.Bytes()},
		{"share/fish/vendor_completions.d/diorama.fish", 0o644, fish.Bytes()},
	}, err
}
