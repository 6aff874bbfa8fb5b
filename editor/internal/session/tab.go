package session

import (
	"bytes"
	"path"
	"slices"

	"github.com/diorama-editor/diorama/editor/internal/journal"
	"github.com/diorama-editor/diorama/editor/internal/prefs"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

const untitled = "Untitled"

// Tab is one open document, with all that belongs to the editing of it.
type Tab struct {
	// Name is its path in the project, or "" until it has been saved.
	Name    string
	Kind    *filekind.Kind
	Doc     *scene.Document
	History *scene.History
	// Open holds the rows of the hierarchy that the user has opened or closed.
	Open map[scene.Handle]bool
	// Locked holds the entities that, with their descendants, cannot be picked in the viewport.
	Locked map[scene.Handle]bool
	Mask   Mask
	View   View
	// Notice says what is amiss with its file, or is "". Conflict is nil unless there are some.
	Notice   string
	Conflict *Conflict

	selection []scene.Handle
	selected  map[scene.Handle]bool
	// setAside is the selection that a resource has come in front of.
	setAside []scene.Handle
	// wide lists the steps that reach past the document, in their order. seeking says that its history is being gone along.
	wide    []*wideStep
	seeking bool
	// disk is the file as the editor last read or wrote it.
	disk []byte
	// unreadable says why the file, as it is now, cannot be read.
	unreadable scene.Findings
	// busy says that the file is being read or written, and queued holds what waits for that.
	busy   bool
	queued []func()
	// journalSlot is its place in the journal. recorded says that a copy is there, and unrecorded that
	// there have been changes since.
	journalSlot          *journal.Slot
	recorded, unrecorded bool
}

// View is where the Scene view looks: at Center with Zoom or, while that is 0, at all of Fit
// whatever the viewport's size. The zero View has yet to be aimed.
type View struct {
	Center geom.Vec2
	Zoom   float64
	Fit    geom.Rect
}

// compareWithDisk counts the tab as saved just if it holds what its file does.
func (t *Tab) compareWithDisk() {
	t.unrecorded = true
	if bytes.Equal(t.Doc.Bytes(), t.disk) {
		t.History.MarkSaved(t.History.Mark())
	} else {
		t.History.MarkSaved(scene.NoMark)
	}
}

// release ends a use of the file, and runs what has waited for it.
func (t *Tab) release() {
	queued := t.queued
	t.busy = false
	t.queued = nil
	for _, f := range queued {
		f()
	}
}

// Title returns the file's name without its suffix or, for a kind of which a project has just one, the kind's title.
func (t *Tab) Title() string {
	if t.Name == t.Kind.Patterns[0] {
		return t.Kind.Title
	}
	if t.Kind == filekind.Theme || t.Kind == filekind.Tileset { // which often have the name of a scene
		return assets.Stem(t.FileName()) + " " + t.Kind.Name
	}
	return assets.Stem(t.FileName())
}

// FileName returns the last part of Name, or a stand-in.
func (t *Tab) FileName() string {
	if t.Name == "" {
		return untitled
	}
	return path.Base(t.Name)
}

// IsLocked reports whether h or an ancestor is locked.
func (t *Tab) IsLocked(m Model, h scene.Handle) bool {
	for h != scene.Root && !t.Locked[h] {
		h = m.Parent(h)
	}
	return h != scene.Root
}

func (w *Workspace) newTab(name string, d *scene.Document) *Tab {
	t := &Tab{Name: name, Kind: w.kindOf(name), Doc: d, History: scene.NewHistory(d), Open: map[scene.Handle]bool{}, Locked: map[scene.Handle]bool{}}
	t.journalSlot = journal.NewSlot(w.Recovery.dir())
	w.Prefabs.expand(t)
	t.recall(w.memory.Scenes[name])
	d.Listen(func(c scene.Change) {
		t.unrecorded = true
		if !t.seeking {
			t.dropUndone()
		}
		if t == w.current && !w.Playing() {
			w.sendChange(c)
			w.changed(c)
		}
		w.Problems.recheck()
		w.Touched.Emit()
	})
	return t
}

// selector names an entity in a way that outlasts its handle.
func (t *Tab) selector(h scene.Handle) string {
	if id := t.Doc.ID(h); id != "" && id[0] != '~' { // not one that is made up for an instance with none
		return "@" + id
	}
	return t.Doc.Path(h)
}

// maxRemembered bounds the folds and the locks that are kept for one scene.
const maxRemembered = 300

func (t *Tab) remembered() prefs.Scene {
	bySelector := func(flags map[scene.Handle]bool) map[string]bool {
		out := map[string]bool{}
		for h, on := range flags {
			if t.Doc.Has(h) && len(out) < maxRemembered {
				out[t.selector(h)] = on
			}
		}
		return out
	}
	return prefs.Scene{Open: bySelector(t.Open), Locked: bySelector(t.Locked)}
}

func (t *Tab) recall(left prefs.Scene) {
	if len(left.Open)+len(left.Locked) == 0 {
		return
	}
	for h := range t.Doc.All() {
		if len(t.Doc.Children(h)) == 0 && len(left.Locked) == 0 {
			continue
		}
		selector := t.selector(h)
		if open, ok := left.Open[selector]; ok {
			t.Open[h] = open
		}
		if left.Locked[selector] {
			t.Locked[h] = true
		}
	}
}

// Tab returns the tab of the current scene, which the viewport and the hierarchy show.
func (w *Workspace) Tab() *Tab { return w.current }

// Tabs returns the open tabs. The caller must not change the slice.
func (w *Workspace) Tabs() []*Tab { return w.tabs }

func (w *Workspace) find(name string) *Tab {
	if i := slices.IndexFunc(w.tabs, func(t *Tab) bool { return t.Name == name }); i >= 0 && name != "" {
		return w.tabs[i]
	}
	return nil
}

// Show brings a tab to the front. A scene becomes the current one, and a new scene that was never
// touched makes way for it.
func (w *Workspace) Show(t *Tab) {
	if t == w.current && t != w.front {
		w.Select(t.setAside...)
	}
	if t == w.current || t.IsResource() {
		w.bringForward(t)
		return
	}
	w.Settling.Emit()
	w.Host.Stop()
	if old := w.current; old.untouched() && t.Name != "" {
		w.tabs = slices.DeleteFunc(w.tabs, func(t *Tab) bool { return t == old })
	}
	w.current = t
	w.front = t
	w.Host.Load()
	w.switched()
}

// untouched reports whether the tab is a new scene that nothing has been done to.
func (t *Tab) untouched() bool {
	return t.Name == "" && !t.History.CanUndo() && !t.History.CanRedo() && !t.History.Modified()
}

// NewScene opens an empty scene.
func (w *Workspace) NewScene() {
	w.tabs = append(w.tabs, w.newTab("", scene.New(untitled, w.Schema)))
	w.Show(w.tabs[len(w.tabs)-1])
}

// CloseTab closes a tab, saved or not. One that has been closed already is left alone.
func (w *Workspace) CloseTab(t *Tab) {
	if !slices.Contains(w.tabs, t) {
		return
	}
	w.Settling.Emit()
	w.Remember()
	w.Recovery.GiveUp(t)
	scenes := slices.DeleteFunc(slices.Clone(w.tabs), (*Tab).IsResource)
	switch i := slices.Index(scenes, t); {
	case t == w.current && len(scenes) == 1:
		w.NewScene()
	case t == w.current:
		w.Show(scenes[max(i-1, 1-i)])
	case t == w.front:
		w.Show(w.current)
	}
	w.tabs = slices.DeleteFunc(w.tabs, func(other *Tab) bool { return other == t })
	w.Problems.recheck()
	w.Touched.Emit()
}

// ToggleLock locks entities against picking, or unlocks them if the last is locked.
func (w *Workspace) ToggleLock(entities ...scene.Handle) {
	lock := len(entities) > 0 && !w.current.Locked[entities[len(entities)-1]]
	for _, h := range entities {
		delete(w.current.Locked, h)
		if lock {
			w.current.Locked[h] = true
		}
	}
	w.Touched.Emit()
}
