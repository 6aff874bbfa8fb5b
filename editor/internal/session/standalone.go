package session

import (
	"context"
	"fmt"
	"os"

	"github.com/diorama-editor/diorama/internal/link/client"
	"github.com/diorama-editor/diorama/internal/tool/export"
	"github.com/diorama-editor/diorama/internal/tool/project"
)

// RunAlone starts the game, as it is on disk, in a window of its own, in place of any that it has
// started before. It begins with a scene, or for "" the project's first. Code that is not
// allowed is left out.
func (w *Workspace) RunAlone(scene string) {
	w.endAlone()
	var ctx context.Context
	ctx, w.endAlone = context.WithCancel(context.Background())
	dir := w.Project.Dir
	code := w.Code.pkg
	program := w.config.Host
	build := w.Code.Allowed()
	w.Code.running.Add(1)
	w.Work("Starting the game", func() func() {
		defer w.Code.running.Done()
		if build { // anew, since the game may embed its scenes
			var err error
			if program, err = w.config.Toolchain.Build(ctx, code); err != nil {
				return w.failure(ctx, "the game does not build", err)
			}
		}
		w.Code.running.Go(func() {
			err := client.RunPrinting(w.config.Alone(ctx, program, dir, scene), w.Host.collect)
			if build {
				_ = os.Remove(program)
			}
			w.Post(func() {
				if err != nil && ctx.Err() == nil {
					w.Host.alarm(fmt.Sprintf("The game in its own window stopped (%v).", err), "")
				}
			})
		})
		return func() {}
	})
}

// failure returns what shows an error, unless the work was called off.
func (w *Workspace) failure(ctx context.Context, what string, err error) func() {
	return func() {
		if ctx.Err() == nil {
			w.Failed.Emit(fmt.Errorf("%s:\n%w", what, err))
		}
	}
}

// Export builds the project, as it is on disk, in the background. Its code must be allowed.
func (w *Workspace) Export(target export.Target, done func(export.Result)) {
	dir := w.Project.Dir
	ctx := w.lifetime
	w.Code.running.Add(1)
	w.Work("Exporting for "+target.Title, func() func() {
		defer w.Code.running.Done()
		result, err := export.Run(ctx, project.Open(dir), export.Options{Target: target})
		if err != nil {
			return w.failure(ctx, "the game was not exported", err)
		}
		return func() { done(result) }
	})
}
