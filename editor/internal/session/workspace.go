// Package session is the editor without its window: the open project and its documents, the
// selection and the edits. Panels read it, listen to it and call it; they never
// call each other. All of it belongs to one goroutine.
package session

import (
	"context"
	"image"
	"io/fs"
	"os/exec"

	"github.com/diorama-editor/diorama/editor/internal/build"
	"github.com/diorama-editor/diorama/editor/internal/events"
	"github.com/diorama-editor/diorama/editor/internal/hostlink"
	"github.com/diorama-editor/diorama/editor/internal/journal"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/editor/internal/prefs"
	"github.com/diorama-editor/diorama/editor/internal/watch"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/link/client"
	"github.com/diorama-editor/diorama/internal/link/unsaved"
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
	Toolchain build.Toolchain
	// Launcher returns how to start a program as the host of the project in a folder, and Alone
	// how to run it by itself. The program "" is the stock runtime.
	Launcher func(program, dir string) client.Launcher
	Alone    func(ctx context.Context, program, dir, scene string) *exec.Cmd
}

// Workspace is one open project. It always has a current scene.
type Workspace struct {
	*events.Queue
	Prefs *prefs.Prefs
	// Project is as it is on disk. Settings are its keys with any unsaved changes.
	Project   *project.Project
	Settings  scene.Project
	Assets    *assets.Library
	Measurer  *ops.Measurer
	Schema    *scene.Schema
	Host      *hostlink.Link
	Code      *build.Code
	Files     *watch.Files
	Problems  *Problems
	Disk      *Disk
	Recovery  *Recovery
	Prefabs   *Prefabs
	FileOps   *FileOps
	Usages    *Usages
	Strings   *Strings
	Themes    *Themes
	Tilesets  *Tilesets
	Pointing  *Pointing
	Languages *Languages
	Timeline  *Timeline
	// Folder is the folder of the project that the user has chosen, or ".". Files from the desktop go there.
	Folder string

	// Switched says that Model is another one: a new tab, schema or play state.
	Switched events.Event
	// Changed says how the Model has changed.
	Changed events.Signal[scene.Change]
	// Selected says that the selection has changed.
	Selected events.Event
	// Touched says that the tabs, a history, a lock or the play state may have changed.
	Touched events.Event
	// Settling asks whoever holds unfinished input to commit it now.
	Settling events.Event
	// Sought asks the inspector to show a field of the selected entity.
	Sought events.Signal[scene.Path]
	// Reread names files that the editor has come to see differently, saved or not.
	Reread events.Signal[[]string]
	// SystemSought asks the schedule to show a system.
	SystemSought events.Signal[string]
	// Dropped offers assets that were let go over the window.
	Dropped events.Signal[Drop]

	memory *prefs.Project
	tabs   []*Tab
	// current is the scene on show, and front either that or a resource.
	current, front *Tab
	// files are the project's, with the unsaved resources laid over them.
	files *unsaved.FS
	// live is the running world, or nil while editing.
	live *live
}

// Drop is assets of the project at a position of the window.
type Drop struct {
	Assets []string
	At     geom.Vec2
}

// New opens a project with an empty tab; see Restore. The caller must Close it.
func New(config Config, p *project.Project) *Workspace {
	w := &Workspace{Queue: events.NewQueue(config.Post), Prefs: config.Prefs}
	w.Disk = &Disk{w: w}
	w.Recovery = &Recovery{w: w, recorder: recorder{next: map[*journal.Slot]func(){}}}
	w.Prefabs = &Prefabs{w: w}
	w.FileOps = &FileOps{w: w}
	w.Strings = &Strings{w: w}
	w.Themes = &Themes{w: w}
	w.Tilesets = &Tilesets{w: w}
	w.Languages = &Languages{w: w}
	w.connectHost(config)
	w.Code = build.New(w.Queue, w.Host, build.Config{Prefs: config.Prefs, Toolchain: config.Toolchain, Alone: config.Alone})
	w.Files = watch.New(w.Queue)
	w.Problems = newProblems(w)
	w.Usages = newUsages(w)
	w.Pointing = newPointing(w)
	w.Timeline = newTimeline(w)
	// A folder above the project can move with no word from the watcher, so the journal looks first.
	w.Touched.Listen(w.NewDelay(journalDelay, func() {
		w.Disk.checkFolder()
		w.Recovery.record()
	}).Ask)
	w.Files.Displaced.Listen(w.Disk.checkFolder)
	w.Touched.Listen(w.publishResources)
	w.Touched.Listen(w.Themes.follow)
	w.Worked.Listen(w.Touched.Emit)
	w.Code.Changed.Listen(w.Touched.Emit)
	w.Files.Changed.Listen(w.filesChanged)
	w.enter(p)
	return w
}

// enter starts on a project with one empty tab.
func (w *Workspace) enter(p *project.Project) {
	w.Folder = "."
	w.Schema = p.Schema
	w.Languages.chosen = ""
	w.bind(p)
	w.Prefabs.library = scene.PrefabsIn(p.FS(), w.Schema)
	w.tabs = []*Tab{w.newTab("", scene.New(untitled, w.Schema))}
	w.current = w.tabs[0]
	w.front = w.current
	w.start()
}

// bind makes all that reads files read those of a project.
func (w *Workspace) bind(p *project.Project) {
	w.Project = p
	w.Settings = p.Project
	w.Disk.FolderGone = false
	w.Disk.folder = watch.OpenFolder(p.Dir)
	w.memory = w.Prefs.Visit(p.Dir)
	w.files = unsaved.Over(p.FS())
	w.Assets = assets.New(w.files)
	w.Measurer = ops.NewMeasurer(w.files, p.Project)
	w.Measurer.SetLanguage(w.Languages.chosen)
	w.Themes.shown = ""
}

// start sets the watcher, the host and the builder to work on the project.
func (w *Workspace) start() {
	w.Files.Watch(w.Project)
	w.Host.Open(w.Project.Dir)
	w.Code.Open(w.Project)
}

// unbind undoes bind and start, but for the host, which the next start replaces.
func (w *Workspace) unbind() {
	w.Files.Stop()
	w.Code.Leave()
	w.Measurer.Close()
	w.Disk.folder.Close()
}

func (w *Workspace) leave() {
	w.Settling.Emit()
	w.Remember()
	w.Recovery.release()
	w.unbind()
}

// OpenProject replaces the project, and drops its tabs, saved or not. See Restore.
func (w *Workspace) OpenProject(p *project.Project) {
	w.Host.Stop()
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
		w.Disk.load(tab, func(*Tab, error) { w.Touched.Emit() }) // one that cannot be read stays closed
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
	if w.Closed() {
		return
	}
	w.Queue.Close()
	w.Host.Close()
	w.leave()
	w.Code.Close()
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

// Screen returns the size of the game's screen: in the past of play mode, the one that it had.
func (w *Workspace) Screen() image.Point {
	if w.Host.Rewind.InPast() {
		return w.Host.Rewind.Screen
	}
	return w.Measurer.Screen
}

func (w *Workspace) setSchema(s *scene.Schema) {
	w.Schema = s
	for _, t := range w.tabs {
		t.Doc.SetSchema(t.Kind.Schema(s))
	}
	w.Prefabs.reread()
	w.switched()
}
