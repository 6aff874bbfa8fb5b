package rewind

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/hostlink"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/internal/engine/rewind"
	"github.com/diorama-editor/diorama/widgets"
)

// plot draws the numbers of the watched value over the ticks. A value with none has a stroke at each change.
type plot struct {
	axis
	trace *rewind.Trace
	// channels has a series for each number, and low and high bound them all.
	channels  [][]sample
	low, high float64
}

// sample is a number from a tick on. It is NaN while there is none.
type sample struct {
	tick  uint64
	value float64
}

func newPlot(past *hostlink.Rewind) *plot {
	p := &plot{axis: axis{past: past, left: 40}, trace: &rewind.Trace{}}
	p.Draw = p.draw
	p.Min = fyne.NewSize(120, 40)
	p.ExtendBaseWidget(p)
	return p
}

func (p *plot) show(trace *rewind.Trace) {
	p.trace = trace
	p.channels = nil
	p.low = math.Inf(1)
	p.high = math.Inf(-1)
	first := trace.Value
	if len(trace.Changes) > 0 {
		first = trace.Changes[0].Old
	}
	p.add(trace.Since, first)
	for _, change := range trace.Changes {
		p.add(change.Tick, change.New)
	}
}

func (p *plot) add(tick uint64, value string) {
	numbers := rewind.Channels(value)
	for len(p.channels) < len(numbers) {
		p.channels = append(p.channels, nil)
	}
	for i := range p.channels {
		s := sample{tick, math.NaN()}
		if i < len(numbers) && !math.IsInf(numbers[i], 0) && !math.IsNaN(numbers[i]) {
			s.value = numbers[i]
			p.low = min(p.low, s.value)
			p.high = max(p.high, s.value)
		}
		p.channels[i] = append(p.channels[i], s)
	}
}

func (p *plot) yOf(value float64) float32 {
	share := 0.5
	if p.high > p.low {
		share = (p.high - value) / (p.high - p.low)
	}
	return inset + float32(share)*(p.Size().Height-2*inset)
}

func (p *plot) draw(pen *widgets.Pen) {
	all := pen.Bounds()
	pen.Fill(widgets.Box{X: p.left, W: all.W - p.left, H: all.H}, theme.Color(theme.ColorNameInputBackground), 0)
	if p.low <= p.high {
		style := widgets.Style{Color: look.Muted(), Size: 10, Align: fyne.TextAlignTrailing}
		for _, value := range slices.Compact([]float64{p.low, p.high}) {
			pen.Text(widgets.Box{Y: p.yOf(value) - 7, W: p.left - 3, H: 14}, strconv.FormatFloat(value, 'g', 4, 64), style)
		}
	}
	colors := []fyne.ThemeColorName{theme.ColorNamePrimary}
	if len(p.channels) == 2 {
		colors = []fyne.ThemeColorName{theme.ColorNameError, theme.ColorNameSuccess} // as the axes are
	}
	for i, samples := range p.channels {
		p.drawSeries(pen, samples, theme.Color(colors[i]))
	}
	last := float32(-1)
	for _, change := range p.trace.Changes {
		if x := float32(int(p.xOf(change.Tick))); p.channels == nil && x != last {
			pen.Fill(widgets.Box{X: x, Y: inset, W: 1, H: all.H - 2*inset}, theme.Color(theme.ColorNamePrimary), 0)
			last = x
		}
	}
	pen.Fill(widgets.Box{X: p.xOf(p.past.Now), W: 1, H: all.H}, theme.Color(look.Playing), 0)
}

// drawSeries draws steps, with one stroke for all that fall on a column of pixels.
func (p *plot) drawSeries(pen *widgets.Pen, samples []sample, c color.Color) {
	const width = 1.5
	held := math.NaN()
	for len(samples) > 0 {
		x := float32(int(p.xOf(samples[0].tick)))
		low := math.Inf(1)
		high := math.Inf(-1)
		for {
			if !math.IsNaN(held) {
				low = min(low, held)
				high = max(high, held)
			}
			if len(samples) == 0 || p.xOf(samples[0].tick) >= x+1 {
				break
			}
			held = samples[0].value
			samples = samples[1:]
		}
		if low < high {
			pen.Fill(widgets.Box{X: x, Y: p.yOf(high), W: width, H: p.yOf(low) - p.yOf(high) + width}, c, 0)
		}
		next := p.xOf(p.past.Known)
		if len(samples) > 0 {
			next = p.xOf(samples[0].tick)
		}
		if !math.IsNaN(held) {
			pen.Fill(widgets.Box{X: x, Y: p.yOf(held), W: max(next-x, width), H: width}, c, 0)
		}
	}
}
