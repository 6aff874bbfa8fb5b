package loop

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2/test"
)

// GLFW is not running here, as it is not once the window has closed, so any call of it panics.
func TestTheLoopLeavesGLFWAloneOnceItHasEnded(t *testing.T) {
	w := test.NewTempApp(t).NewWindow("")
	synctest.Test(t, func(t *testing.T) {
		ctx, end := context.WithCancel(t.Context())
		new(Loop).Start(ctx, w)
		time.Sleep(alertTime / 2)
		end()
		time.Sleep(alertTime)
	})
}
