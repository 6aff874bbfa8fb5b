package build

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
func (c *Code) RunAlone(scene string) {
	c.endAlone()
	var ctx context.Context
	ctx, c.endAlone = context.WithCancel(c.lifetime)
	dir := c.project.Dir
	pkg := c.pkg
	allowed := c.Allowed()
	c.work("Starting the game", func() func() {
		program := c.host.Chosen()
		if allowed { // built anew, since the game may embed its scenes
			var err error
			if program, err = c.config.Toolchain.Build(ctx, pkg); err != nil {
				return c.failure(ctx, "the game does not build", err)
			}
		}
		c.running.Go(func() {
			err := client.RunPrinting(c.config.Alone(ctx, program, dir, scene), c.host.Print)
			if allowed {
				_ = os.Remove(program)
			}
			c.queue.Post(func() {
				if err != nil && ctx.Err() == nil {
					c.host.Alarm(fmt.Sprintf("The game in its own window stopped (%v).", err), "")
				}
			})
		})
		return func() {}
	})
}

// failure returns what shows an error, unless the work was called off.
func (c *Code) failure(ctx context.Context, what string, err error) func() {
	return func() {
		if ctx.Err() == nil {
			c.queue.Failed.Emit(fmt.Errorf("%s:\n%w", what, err))
		}
	}
}

// Export builds the project, as it is on disk, in the background. Its code must be allowed.
func (c *Code) Export(target export.Target, done func(export.Result)) {
	dir := c.project.Dir
	c.work("Exporting for "+target.Title, func() func() {
		result, err := export.Run(c.lifetime, project.Open(dir), export.Options{Target: target})
		if err != nil {
			return c.failure(c.lifetime, "the game was not exported", err)
		}
		return func() { done(result) }
	})
}
