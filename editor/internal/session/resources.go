package session

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/text/translate"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/scene"
)

// IsResource reports whether the tab holds a resource, such as the project file, rather than a scene.
func (t *Tab) IsResource() bool { return t.Kind.Keys != nil }

// Front returns the tab that is in front, which undo, saving and the inspector act on. It is the
// current scene's, unless the user has turned to a resource; the scene then stays in the viewport.
func (w *Workspace) Front() *Tab { return w.front }

// kindOf returns the kind of document to read a file of the project as.
func (w *Workspace) kindOf(name string) *filekind.Kind {
	return cmp.Or(filekind.In(w.Settings, name), filekind.For(w.Project.Project, name))
}

// AssetKind returns the kind of a file of the project, whose theme and string tables may have any names.
func (w *Workspace) AssetKind(name string) *assets.Kind {
	if kind := filekind.In(w.Settings, name); kind != nil {
		return kind.Kind
	}
	return assets.KindOf(name)
}

// edited returns a copy of the project with the settings and components that the editor has now.
func (w *Workspace) edited() *project.Project {
	p := *w.Project
	p.Project = w.Settings
	p.Schema = w.Schema
	return &p
}

func (w *Workspace) bringForward(t *Tab) {
	if t == w.front {
		return
	}
	w.Settling.Emit()
	if w.front == w.current {
		w.current.setAside = w.Selection()
	}
	if t.IsResource() {
		w.Select() // or a key would act on entities that the inspector does not show
	}
	w.front = t
	w.Selected.Emit()
	w.Touched.Emit()
}

// publishResources makes the editor and the host see the resources as their tabs have them.
func (w *Workspace) publishResources() {
	files := map[string][]byte{}
	for _, t := range w.tabs {
		if t.IsResource() && (t.History.Modified() || t.Conflict != nil) {
			files[t.Name] = t.Doc.Bytes()
		}
	}
	changed := w.files.Set(files)
	if len(changed) == 0 {
		return
	}
	w.Host.Send(protocol.Request{Unsaved: &protocol.Unsaved{Files: files}})
	w.forgetFiles(changed)
}

// forgetFiles makes the editor read some files again.
func (w *Workspace) forgetFiles(names []string) {
	for _, name := range names {
		w.Assets.Forget(name)
		w.Measurer.Forget(name)
	}
	if slices.Contains(names, scene.ProjectFile) {
		w.readSettings()
	}
	w.Problems.recheck()
	w.Reread.Emit(names)
}

// readSettings takes on the project's keys. A screen that has the window's size goes on having it.
func (w *Workspace) readSettings() {
	follows := w.Screen() == w.Settings.Window.Size
	w.Settings, _ = scene.ReadProject(w.files) // Problems lists the findings
	w.Measurer.Configure(w.Settings)
	if follows {
		w.SetScreen(w.Settings.Window.Size)
	}
	w.Touched.Emit()
}

// HostLacks returns what the viewport leaves out because the game has an earlier copy of Diorama, or "".
func (w *Workspace) HostLacks() string {
	if !w.Host.Outdated() {
		return ""
	}
	lacking := slices.Clone(w.Problems.unsupported)
	if !w.Host.Can(protocol.FeatureUnsaved) {
		for _, name := range slices.Sorted(maps.Keys(w.files.Files())) {
			lacking = append(lacking, "unsaved changes to "+name)
		}
	}
	if w.Playing() && w.Host.Paused() && !w.Host.Can(protocol.FeatureRewind) {
		lacking = append(lacking, "rewinding")
	}
	if !w.Host.Can(protocol.FeaturePlurals) && slices.ContainsFunc(w.Strings.Tables(), (*translate.Table).HasPlurals) {
		lacking = append(lacking, "plural forms")
	}
	if hidden, solo := w.current.Mask.Lists(w.current.Doc); !w.Host.Can(protocol.FeatureMask) && len(hidden)+len(solo) > 0 {
		lacking = append(lacking, "hiding")
	}
	if !w.Host.Can(protocol.FeaturePose) && len(w.Timeline.Pose()) > 0 {
		lacking = append(lacking, "the timeline")
	}
	const most = 4
	if len(lacking) > most {
		lacking = append(lacking[:most], "more")
	}
	return strings.Join(lacking, ", ")
}
