// Package editor is Diorama's window.
package editor

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"syscall"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"github.com/diorama-editor/diorama/editor/internal/loop"
	"github.com/diorama-editor/diorama/editor/internal/prefs"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/editor/internal/workbench"
	"github.com/diorama-editor/diorama/internal/link/client"
	"github.com/diorama-editor/diorama/internal/tool/gamecode"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/projects"
)

// Options say what the window opens on.
type Options struct {
	// Path is a project or a scene. If it is empty, the last project opens, or else the sample.
	Path string
	// Host, if set, is a built game that draws the viewport, in place of the project's own code.
	Host string
}

// Run opens the window, and returns when it has closed. It must be called from the main goroutine.
func Run(o Options) error {
	saved := prefs.Load(prefs.DefaultDir())
	p, name, err := firstProject(o.Path, saved)
	if err != nil {
		return err
	}
	stock, err := client.Stock()
	if err != nil {
		return err
	}
	var builder gamecode.Builder
	defer builder.Close()
	app.SetMetadata(fyne.AppMetadata{Name: "Diorama", Migrations: map[string]bool{"fyneDo": true}})
	application := app.New()
	if icon, err := fs.ReadFile(projects.FS, "icon.png"); err == nil {
		application.SetIcon(fyne.NewStaticResource("icon.png", icon))
	}
	var events loop.Loop
	running, ended := context.WithCancel(context.Background())
	defer ended()
	w := newWindow(application, session.Config{
		Prefs: saved, Post: events.Post, Host: o.Host, Toolchain: &builder, Alone: alone,
		Launcher: func(program, dir string) client.Launcher { return client.Program(cmp.Or(program, stock), dir) },
	}, p, workbench.Input{Control: events.Control, Gamepads: loop.Gamepads})
	w.SetOnClosed(ended)
	w.begin(name)

	application.Lifecycle().SetOnStarted(func() {
		events.Start(running, w.Window)
		// Fyne would quit at once on these, and so drop unsaved work without asking.
		interrupts := make(chan os.Signal, 1)
		signal.Reset(os.Interrupt, syscall.SIGTERM)
		signal.Notify(interrupts, os.Interrupt, syscall.SIGTERM)
		go func() {
			<-interrupts
			signal.Stop(interrupts) // a second one ends the program
			fyne.Do(w.quit)
		}()
	})
	// Fyne 2.7.1 queues this hook while it closes its queue, and if it loses that race, waits for
	// it for ever. The hook only saves Fyne's preferences, which the editor does not use.
	if lifecycle, ok := application.Lifecycle().(interface{ SetOnStoppedHookExecuted(func()) }); ok {
		lifecycle.SetOnStoppedHookExecuted(nil)
	}
	w.guard(w.ShowAndRun)
	ended()
	w.ws.Close()
	w.ws.Host.FreePicture()
	return nil
}

// alone returns the command that runs a game by itself. With no program, that is diorama play.
func alone(ctx context.Context, program, dir, scene string) *exec.Cmd {
	if program != "" {
		return client.OwnWindow(ctx, program, dir, scene)
	}
	self, _ := os.Executable() // Stock has found it
	return exec.CommandContext(ctx, self, "play", filepath.Join(dir, scene))
}

// firstProject returns the project at path or, for "", the latest one that is still there, or
// else a copy of the sample.
func firstProject(path string, saved *prefs.Prefs) (p *project.Project, scene string, err error) {
	if path != "" {
		return project.Locate(path)
	}
	for _, dir := range saved.Recent {
		if info, err := os.Stat(dir); err == nil && info.IsDir() {
			return project.Open(dir), "", nil
		}
	}
	dir, err := sample(saved)
	return project.Open(dir), "", err
}

// sample returns the folder of the user's copy of the sample, which it makes the first time.
func sample(saved *prefs.Prefs) (string, error) {
	dir := filepath.Join(saved.Dir(), "samples", "Meadow")
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) {
		return dir, err
	}
	return dir, project.Create(dir, projects.FS, "meadow")
}
