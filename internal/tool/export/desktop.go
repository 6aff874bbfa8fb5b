package export

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/safefile"
	"github.com/diorama-editor/diorama/internal/tool/appfile"
	"github.com/diorama-editor/diorama/internal/tool/licences"
	"github.com/diorama-editor/diorama/internal/tool/project"
)

const bundleSuffix = ".app"

// iconOf returns the project's icon, or nil if it has none.
func iconOf(p *project.Project) (image.Image, error) {
	if p.Icon == "" {
		return nil, nil
	}
	return assets.New(p.FS()).Image(p.Icon)
}

func writeProgram(path string, program []byte) error {
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), safefile.Write(path, program)); err != nil {
		return err
	}
	return os.Chmod(path, 0o755)
}

// isBundle reports whether the output is to be an app bundle alone.
func (o Options) isBundle() bool {
	return o.Target.goos == "darwin" && strings.HasSuffix(filepath.Clean(o.Output), bundleSuffix)
}

var notInBundleName = regexp.MustCompile(`[^\pL\pN_'-]+`)

// bundlePath returns where the app bundle goes, or "" if there is none.
func (o Options) bundlePath(p *project.Project, ownsFolder bool) string {
	switch {
	case o.isBundle():
		return filepath.Clean(o.Output)
	case o.Target.goos == "darwin" && ownsFolder:
		return filepath.Join(o.folder(), cmp.Or(strings.TrimSpace(notInBundleName.ReplaceAllString(p.Title(), " ")), "Game")+bundleSuffix)
	}
	return ""
}

// licencesPath returns where the licences go. In a folder that is not the export's own, they have the program's name.
func (o Options) licencesPath(ownsFolder bool) string {
	switch {
	case o.isBundle():
		return filepath.Join(o.Output, appfile.Resources, licences.File)
	case ownsFolder:
		return filepath.Join(o.folder(), licences.File)
	}
	return strings.TrimSuffix(o.Output, ".exe") + "-" + licences.File
}

// checkBundle keeps a slip from putting a bundle into a folder of someone's work.
func checkBundle(path string) error {
	entries, _ := os.ReadDir(path)
	if _, err := os.Stat(filepath.Join(path, appfile.InfoFile)); err != nil && len(entries) > 0 {
		return fmt.Errorf("%s is there already, and is no app bundle; choose another name", path)
	}
	return nil
}

func writeBundle(path string, p *project.Project, icon image.Image, program, terms []byte) error {
	bundle := appfile.Bundle{Name: p.Title(), Program: programName(p), Version: "1.0", Icon: icon}
	files := bundle.Files()
	files[appfile.Resources+licences.File] = terms
	executable := filepath.Join(path, appfile.Programs, bundle.Program)
	if err := safefile.CheckInside(filepath.Dir(path), executable); err != nil {
		return err
	}
	for name, data := range files {
		if err := safefile.WriteInside(filepath.Dir(path), filepath.Join(path, name), data); err != nil {
			return err
		}
	}
	return writeProgram(executable, program)
}
