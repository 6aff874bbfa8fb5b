package schedule

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/runtime/schedule"
)

// measure finds the critical path: in each phase, the chain of systems that takes longest.
func (p *panel) measure() {
	systems := p.systems()
	p.critical = make([]bool, len(systems))
	p.criticalEdges = make([]bool, len(p.edges))
	p.slowest = 1
	finish := make([]time.Duration, len(systems))
	via := make([]int, len(systems))
	last := map[string]int{}
	for i, n := range systems {
		via[i] = -1
		for j, e := range p.edges {
			if e.To == i && systems[e.From].Phase == n.Phase && finish[e.From] >= finish[i] {
				finish[i] = finish[e.From]
				via[i] = j
			}
		}
		stats, _ := p.stats(i)
		finish[i] = finish[i] + stats.Mean
		p.slowest = max(p.slowest, stats.Mean)
		if best, ok := last[n.Phase]; !ok || finish[i] >= finish[best] {
			last[n.Phase] = i
		}
	}
	for _, i := range last {
		for p.critical[i] = finish[i] > 0; via[i] >= 0 && finish[i] > 0; p.critical[i] = true {
			p.criticalEdges[via[i]] = true
			i = p.edges[via[i]].From
		}
	}
}

// state says in a few words how a system fares, with the colour that goes with it, if any. A
// failure shows for as long as the figures cover it, or one on every third tick would flicker.
func (p *panel) state(i int) (text string, tone fyne.ThemeColorName) {
	n := p.systems()[i]
	stats, ticks := p.stats(i)
	switch paused := p.ws.Host.Paused(); {
	case p.ws.Host.SystemOff(n.Name):
		return "switched off", theme.ColorNameDisabled
	case stats.Outcome == schedule.Failed || stats.Failed > 0 && !paused:
		if n.NoRollback {
			return "failed", theme.ColorNameError
		}
		return "failed, rolled back", theme.ColorNameError
	case stats.Outcome == schedule.SkippedAfterFailure || stats.Blocked > 0 && !paused:
		return "skipped: failure", theme.ColorNameWarning
	case !p.ws.Playing() || ticks == 0:
		if n.NoRollback {
			return string(n.Kind) + ", no rollback", ""
		}
		return string(n.Kind), ""
	case stats.Outcome == schedule.Ran || stats.Ran > 0 && !paused:
		if n.NoRollback {
			return duration(stats.Mean) + ", no rollback", ""
		}
		return "ran, " + duration(stats.Mean), ""
	case stats.Outcome == schedule.SkippedByCondition:
		return "skipped: condition", theme.ColorNameDisabled
	}
	return "skipped: no work", theme.ColorNameDisabled
}

func duration(d time.Duration) string {
	if d < 10*time.Microsecond {
		return fmt.Sprintf("%.1f µs", float64(d)/1e3)
	}
	if d < time.Millisecond {
		return fmt.Sprintf("%.0f µs", float64(d)/1e3)
	}
	return fmt.Sprintf("%.2f ms", float64(d)/1e6)
}
