package session

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/diorama-editor/diorama/editor/internal/hostlink"
	"github.com/diorama-editor/diorama/internal/engine/savefile"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/internal/safefile"
	"github.com/diorama-editor/diorama/scene"
)

// connectHost ties the workspace to the link.
func (w *Workspace) connectHost(config Config) {
	w.Host = hostlink.New(w.Queue, hostlink.Config{Program: config.Host, Launcher: config.Launcher, Scene: w.sceneRequest, Drafts: w.drafts, SaveFolder: w.SaveFolder, Record: w.recordRequest})
	w.Host.Leaving.Listen(w.Settling.Emit)
	w.Host.Toggled.Listen(w.followPlay)
	w.Host.Paced.Listen(w.Touched.Emit)
	w.Host.Rows.Listen(func(rows []protocol.Row) { w.changed(w.live.apply(rows)) })
	w.Host.Greeted.Listen(func() {
		// The stock runtime knows less than the project's cache.
		if w.Host.RunsGame() && !sameSchema(w.Host.Schema, w.Schema) {
			w.setSchema(w.Host.Schema)
		}
		if w.Host.Outdated() || w.Problems.unsupported != nil {
			w.Problems.recheck()
		}
		w.Touched.Emit()
	})
	w.Selected.Listen(w.Host.Invalidate)
}

func (w *Workspace) recordRequest() protocol.Record {
	return protocol.Record{Scene: w.current.Doc.File(), Cap: w.Settings.RewindMemory << 20}
}

func sameSchema(a, b *scene.Schema) bool {
	first, _ := json.Marshal(a)
	second, _ := json.Marshal(b)
	return bytes.Equal(first, second)
}

func (w *Workspace) sceneRequest() protocol.Request {
	draft := w.current.draft(true)
	return protocol.Request{
		Unsaved: &protocol.Unsaved{Files: w.files.Files()}, Load: &draft,
		Language: &protocol.Language{Code: w.Languages.chosen}, Theme: &protocol.Theme{File: w.Themes.shown},
	}
}

// drafts returns the current scene, and the others that differ from their files.
func (w *Workspace) drafts() (drafts []stage.Draft) {
	for _, t := range w.tabs {
		if t == w.current || t.History.Modified() && !t.IsResource() {
			drafts = append(drafts, t.draft(t == w.current))
		}
	}
	return drafts
}

// draft returns the tab's scene for the host. The one that is shown comes with its handles.
func (t *Tab) draft(shown bool) stage.Draft {
	draft := stage.Draft{Name: t.Doc.File(), Data: t.Doc.Flat()}
	if shown {
		draft.Handles = slices.Collect(t.Doc.All())
	}
	return draft
}

// maxDelta is the number of changed entities from which loading afresh is quicker.
const maxDelta = 5000

// sendChange passes on a change of the current document.
func (w *Workspace) sendChange(c scene.Change) {
	if len(c.Added)+len(c.Updated) > maxDelta {
		w.Host.Load()
		return
	}
	delta := stage.DeltaOf(w.current.Doc, c)
	w.Host.Send(protocol.Request{Delta: &delta})
}

// ToggleSound lets the user listen to a sound file, or stops it if it is playing.
func (w *Workspace) ToggleSound(name string) {
	clip, err := w.Assets.Sound(name)
	if err != nil {
		w.Said.Emit(err.Error())
		return
	}
	w.Host.TogglePreview(name, clip.Length())
}

// SaveFolder returns the folder of the games that are saved in play mode, or "" if there can be none.
func (w *Workspace) SaveFolder() string {
	if w.Project == nil || w.Disk.vetFolder() != nil || safefile.CheckInside(w.Project.Dir, w.Project.Path(savefile.PlayFolder)) != nil {
		return ""
	}
	return w.Project.Path(savefile.PlayFolder)
}
