// Package session is the editor without its window: the open project and scenes, the selection,
// play mode and the link to the host. Panels read it, listen to it and call it; they never
// call each other. All of it belongs to one goroutine.
package session

import (
	"context"
	"image"
	"io/fs"
	"os/exec"
	"slices"
	"sync/atomic"

	"github.com/diorama-editor/diorama/editor/internal/journal"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/editor/internal/prefs"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/link/client"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

// Config is what a workspace needs from outside.
type Config struct {
	Prefs *prefs.Prefs
	// Post runs a function on the workspace's goroutine, and returns at once.
	Post func(func())
	// Host, if set, is the program to use in place of any project's own code.
	Host      string
	Toolchain Toolchain
	// Launcher returns how to start a program as the host of the project in a folder, and Alone
	// how to run it by itself. The program "" is the stock runtime.
	Launcher func(program, dir string) client.Launcher
	Alone    func(ctx context.Context, program, dir, scene string) *exec.Cmd
}

// Workspace is one open project. It always has a current tab.
type Workspace struct {
	Prefs    *prefs.Prefs
	Project  *project.Project
	Assets   *assets.Library
	Measurer *ops.Measurer
	Schema   *scene.Schema
	Host     *Host
	Code     *Code
	Files    *Files
	Problems *Problems
	// Brush is what the viewport paints tiles with.
	Brush Brush

	// Switched says that Model is another one: a new tab, schema or play state.
	Switched Event
	// Changed says how the Model has changed.
	Changed Signal[scene.Change]
	// Selected says that the selection has changed.
	Selected Event
	// Touched says that the tabs, a history, a lock or the play state may have changed.
	Touched Event
	// Brushed says that the Brush has changed.
	Brushed Event
	// Settling asks whoever holds unfinished input to commit it now.
	Settling Event
	// Said is a passing message for the user, and Failed one that must be seen.
	Said   Signal[string]
	Failed Signal[error]
	// Sought asks the inspector to show a field of the selected entity.
	Sought Signal[scene.Path]
	// Dropped offers assets that were let go over the window.
	Dropped Signal[Drop]

	config   Config
	closed   atomic.Bool
	memory   *prefs.Project
	tabs     []*Tab
	current  *Tab
	play     playState
	language string
	prefabs  prefabs
	working  []string
	recorder recorder
	// lifetime ends when the workspace closes, and endAlone ends the game in its own window.
	lifetime      context.Context
	end, endAlone context.CancelFunc
}

// Drop is assets of the project at a position of the window.
type Drop struct {
	Assets []string
	At     geom.Vec2
}

// New opens a project with an empty tab; see Restore. The caller must Close it.
func New(config Config, p *project.Project) *Workspace {
	w := &Workspace{Prefs: config.Prefs, config: config, endAlone: func() {}}
	w.lifetime, w.end = context.WithCancel(context.Background())
	w.Host, w.Files, w.Problems = newHost(w), newFiles(w), newProblems(w)
	w.Code = newCode(w)
	w.recorder.delay = w.NewDelay(journalDelay, w.record)
	w.recorder.next = map[*journal.Slot]func(){}
	w.Touched.Listen(w.recorder.delay.Ask)
	w.Files.Changed.Listen(w.follow)
	w.enter(p)
	return w
}

// enter starts on a project with one empty tab.
func (w *Workspace) enter(p *project.Project) {
	w.Project, w.Assets, w.Measurer = p, assets.New(p.FS()), ops.NewMeasurer(p.FS(), p.Project)
	w.memory = w.Prefs.Visit(p.Dir)
	w.Schema = p.Schema
	w.language = ""
	w.prefabs = prefabs{library: scene.PrefabsIn(p.FS(), w.Schema)}
	w.tabs = []*Tab{w.newTab("", scene.New(untitled, w.Schema))}
	w.current = w.tabs[0]
	w.Files.watch()
	w.Host.Restart()
	w.Code.reset()
}

func (w *Workspace) leave() {
	w.Settling.Emit()
	w.Remember()
	w.releaseJournal()
	w.play = playState{}
	w.Files.stop()
	w.Code.stop()
	w.endAlone()
	w.Measurer.Close()
}

// OpenProject replaces the project, and drops its tabs, saved or not. See Restore.
func (w *Workspace) OpenProject(p *project.Project) {
	w.leave()
	w.enter(p)
	w.switched()
}

// Restore opens the tabs that the project was left with, and then a scene of it. For "", that
// is the one that was current, or else the project's first.
func (w *Workspace) Restore(name string) {
	left := *w.memory
	for _, tab := range left.Tabs {
		if _, err := fs.Stat(w.Project.FS(), tab); err != nil {
			continue
		}
		if name == "" && tab == left.Current {
			name = tab
		}
		w.load(tab, func(*Tab, error) { w.Touched.Emit() }) // one that cannot be read stays closed
	}
	if name == "" {
		name, _ = w.Project.StartScene() // with none, the empty tab stays
	}
	if name != "" {
		w.Open(name)
	}
}

// Remember notes the tabs and their folds in the preferences.
func (w *Workspace) Remember() {
	w.memory.Tabs = nil
	w.memory.Current = w.current.Name
	for _, t := range w.tabs {
		if t.Name != "" {
			w.memory.Scenes[t.Name] = t.remembered()
			w.memory.Tabs = append(w.memory.Tabs, t.Name)
		}
	}
}

// Close ends the host and all background work.
func (w *Workspace) Close() {
	if !w.closed.Load() {
		w.leave()
		w.closed.Store(true)
		w.end()
		w.Host.close()
		w.Code.running.Wait()
	}
}

func (w *Workspace) switched() {
	w.Switched.Emit()
	w.Selected.Emit()
	w.Touched.Emit()
}

// SetScreen sets the size of the game's screen.
func (w *Workspace) SetScreen(size image.Point) {
	if size != w.Measurer.Screen {
		w.Measurer.Screen = size
		w.Host.Invalidate()
	}
}

// Screen returns the size of the game's screen.
func (w *Workspace) Screen() image.Point { return w.Measurer.Screen }

func (w *Workspace) setSchema(s *scene.Schema) {
	w.Schema = s
	for _, t := range w.tabs {
		t.Doc.SetSchema(s)
	}
	w.rereadPrefabs()
	w.switched()
}

// Selection returns the selected entities, of which the last is the main one. The caller must
// not change the slice.
func (w *Workspace) Selection() []scene.Handle { return w.current.selection }

// Primary returns the main selected entity, or Root.
func (w *Workspace) Primary() scene.Handle {
	if s := w.Selection(); len(s) > 0 {
		return s[len(s)-1]
	}
	return scene.Root
}

// IsSelected reports whether h is selected.
func (w *Workspace) IsSelected(h scene.Handle) bool { return w.current.selected[h] }

// InSelection reports whether h is selected, or inside an entity that is.
func (w *Workspace) InSelection(h scene.Handle) bool {
	for h != scene.Root && !w.IsSelected(h) {
		h = w.Model().Parent(h)
	}
	return h != scene.Root
}

// Select replaces the selection. Whatever was being typed for the old one is committed first.
func (w *Workspace) Select(entities ...scene.Handle) {
	model := w.Model()
	chosen := make(map[scene.Handle]bool, len(entities))
	var selection []scene.Handle
	for _, h := range slices.Backward(entities) {
		if h != scene.Root && model.Has(h) && !chosen[h] {
			selection = append(selection, h)
			chosen[h] = true
		}
	}
	slices.Reverse(selection)
	if !slices.Equal(selection, w.Selection()) {
		w.Settling.Emit()
		w.current.selection = selection
		w.current.selected = chosen
		w.Selected.Emit()
	}
}

// ToggleSelected adds an entity to the selection, or takes it out.
func (w *Workspace) ToggleSelected(h scene.Handle) {
	others := slices.DeleteFunc(slices.Clone(w.Selection()), func(other scene.Handle) bool { return other == h })
	if !w.IsSelected(h) {
		others = append(others, h)
	}
	w.Select(others...)
}

// changed passes on a change of the model.
func (w *Workspace) changed(c scene.Change) {
	t := w.current
	model := w.Model()
	selection := t.selection
	if len(c.Removed) > 0 {
		t.selection = slices.DeleteFunc(slices.Clone(selection), func(h scene.Handle) bool { return !model.Has(h) })
		for _, h := range c.Removed {
			delete(t.selected, h)
		}
	}
	w.Changed.Emit(c)
	if len(t.selection) != len(selection) {
		w.Selected.Emit()
	}
}
