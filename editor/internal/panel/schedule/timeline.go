package schedule

import (
	"fmt"
	"strings"
	"time"

	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/widgets"
)

const laneHeight = 15

// drawTimeline shows the latest tick, with a row for each worker.
func (p *panel) drawTimeline(pen *widgets.Pen) {
	const left, right = 62, 84
	all := pen.Bounds()
	end := time.Duration(1)
	workers := int(p.timeline.Min.Height / laneHeight)
	for i := range p.systems() {
		stats, _ := p.stats(i)
		end = max(end, stats.Start+stats.Duration)
	}
	small := widgets.Style{Color: look.Muted(), Size: 10}
	pen.Fill(all, theme.Color(theme.ColorNameHeaderBackground), 0)
	pen.Text(widgets.Box{X: all.W - right + 6, Y: 2, W: right, H: laneHeight}, "tick "+duration(end), small)
	for worker := range workers {
		pen.Text(widgets.Box{X: 8, Y: 2 + float32(worker)*laneHeight, W: left, H: laneHeight}, fmt.Sprint("worker ", worker), small)
	}
	for i, n := range p.systems() {
		stats, _ := p.stats(i)
		scale := (all.W - left - right) / float32(end)
		tone := theme.ColorNameScrollBar
		switch {
		case stats.Outcome == schedule.Failed:
			tone = theme.ColorNameError
		case stats.Outcome != schedule.Ran:
			continue
		case i == p.system:
			tone = theme.ColorNamePrimary
		case p.critical[i]:
			tone = look.Playing
		}
		bar := widgets.Box{
			X: left + float32(stats.Start)*scale,
			Y: 3 + float32(stats.Worker)*laneHeight,
			W: max(float32(stats.Duration)*scale-1, 1),
			H: laneHeight - 2,
		}
		pen.Fill(bar, widgets.Fade(theme.Color(tone), 0.6), 2)
		pen.Text(widgets.Box{X: bar.X + 3, Y: bar.Y, W: bar.W - 4, H: bar.H}, strings.TrimPrefix(n.Name, "diorama."), widgets.Style{Size: 10})
	}
}
