package editor

import (
	"fmt"
	"strconv"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/internal/testkit/workload"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// BenchmarkPanels times what the window's goroutine does for one action, with every row of the
// hierarchy unfolded. No answer of the host is taken meanwhile, so nothing here can wait for one.
func BenchmarkPanels(b *testing.B) {
	for _, n := range []int{1000, 100_000} {
		r := newRig(b, string(workload.UI(n)))
		r.await("the scene", func() bool { return r.doc().Has(scene.Handle(n)) })
		var two []scene.Handle
		for h := range r.doc().All() {
			r.ws.Tab().Open[h] = true
			if name := r.doc().Name(h); name == fmt.Sprint("e", n-1) || name == fmt.Sprint("e", n-3) {
				two = append(two, h)
			}
		}
		r.ws.Select(two[0])
		r.await("the check", func() bool { return !r.ws.Problems.Busy() })
		r.settle()
		var outline *widgets.Outline
		for _, p := range r.parts(r.hierarchy.Object) {
			if o, ok := p.CanvasObject.(*widgets.Outline); ok {
				outline = o
			}
		}
		run := func(name string, act func(i int)) {
			b.Run(name+"/"+strconv.Itoa(n), func(b *testing.B) {
				for i := 0; b.Loop(); i++ {
					act(i)
				}
			})
		}
		shape := r.ws.Host.Frame.Selected[0]
		pivot := shape.World.Origin
		pointer := r.press(r.world(pivot.X, pivot.Y), desktop.MouseButtonPrimary, 0)
		run("drag", func(i int) {
			pointer.at = pointer.at.AddXY(float32(i%2*20-9), 0)
			pointer.target.CanvasObject.(fyne.Draggable).Dragged(&fyne.DragEvent{PointEvent: pointer.point()})
		})
		pointer.release()
		r.expectSteps(1)
		run("undo", func(i int) { r.ws.Seek(i%2*2 - 1) })
		run("select", func(i int) { r.ws.Select(two[i%2]) })
		run("scroll", func(i int) { outline.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, float32(75-i%2*150))}) })
		run("toggle", func(i int) { r.ws.SetActive(two[:1], i%2 == 1, false) })
		run("rename", func(i int) {
			r.ws.Assign("Rename", ops.Assignment{Entity: two[0], Path: scene.Path{"name"}, Value: scene.Int(int64(i))})
		})
		r.ws.Close()
	}
}
