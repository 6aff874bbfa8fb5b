package editor

import (
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2/container"

	"github.com/diorama-editor/diorama/editor/internal/dialogs"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/tool/importer"
	"github.com/diorama-editor/diorama/internal/tool/importer/ldtk"
	"github.com/diorama-editor/diorama/internal/tool/importer/tiled"
)

// isMap reports whether a file has an extension that only Tiled's maps and LDtk's projects have.
func isMap(name string) bool {
	return slices.Contains([]string{".tmx", ".tmj", ".ldtk"}, strings.ToLower(filepath.Ext(name)))
}

func (w *window) showImport() {
	(&dialogs.FilePicker{
		Title: "Import a Tiled map or an LDtk project", Verb: "Import", Dir: w.ws.Project.Dir,
		Shows: func(name string) bool { return isMap(name) || strings.EqualFold(filepath.Ext(name), ".json") },
		Accept: func(abs string) error {
			w.ws.Post(func() { w.nameImport(abs) }) // once the picker has closed
			return nil
		},
	}).Show(w.Canvas())
}

// nameImport asks where the scene of a map goes: at first beside the map, if that is in the project.
func (w *window) nameImport(file string) {
	name, inside := w.ws.Project.Rel(file)
	if !inside {
		name = "levels/" + filepath.Base(file)
	}
	name = strings.TrimSuffix(name, path.Ext(name)) + assets.SceneSuffix
	advice := "The map becomes this scene."
	isWorld := ldtk.Is(file)
	if isWorld {
		name = path.Dir(name)
		advice = "Each level becomes a scene in this folder."
	}
	dialogs.Prompt(w.Canvas(), "Import "+filepath.Base(file), advice+" Images from outside the project are copied in.", name, func(name string) error {
		name = strings.TrimSpace(name)
		if !isWorld && !isScene(name) {
			name += assets.SceneSuffix
		}
		w.importMap(file, name, false)
		return nil
	})
}

func (w *window) importMap(file, name string, replace bool) {
	p := w.ws.Project
	w.ws.Said.Emit("Importing " + filepath.Base(file) + "…")
	go func() {
		convert := tiled.Import
		if ldtk.Is(file) {
			convert = ldtk.Import
		}
		report, err := convert(file, p, name, importer.Options{Force: replace})
		w.ws.Post(func() {
			switch {
			case p.Dir != w.ws.Project.Dir:
			case errors.Is(err, importer.ErrExists):
				dialogs.Ask(w.Canvas(), "Replace the file?", err.Error()+".",
					dialogs.Choice{Title: "Replace", Run: func() { w.importMap(file, name, true) }}, dialogs.Choice{Title: "Cancel"})
			case err != nil:
				dialogs.Fail(w.Canvas(), "The map was not imported", err)
			default:
				w.showImported(report)
			}
		})
	}()
}

func (w *window) showImported(report importer.Report) {
	w.ws.Open(report.Files[0])
	w.ws.Said.Emit("Imported " + report.Files[0])
	if len(report.Omitted) == 0 {
		return
	}
	text := dialogs.Paragraph(strings.Join(report.Omitted, "\n"))
	list := container.NewVScroll(text)
	size := text.MinSize()
	size.Height = min(size.Height, 320)
	list.SetMinSize(size)
	dialogs.Show(w.Canvas(), fmt.Sprintf("Imported, but not carried over (%d)", len(report.Omitted)), list, dialogs.Choice{Title: "OK"})
}
