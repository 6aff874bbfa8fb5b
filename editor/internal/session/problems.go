package session

import (
	"slices"
	"time"

	"github.com/diorama-editor/diorama/editor/internal/events"
	"github.com/diorama-editor/diorama/internal/tool/check"
	"github.com/diorama-editor/diorama/internal/tool/gamecode"
	"github.com/diorama-editor/diorama/scene"
)

// Problems checks the current scene in the background, as the command check does.
type Problems struct {
	// Findings are those of the game's code, the project file and the current scene. Checked announces new ones.
	Findings scene.Findings
	Checked  events.Event

	w              *Workspace
	delay          *events.Delay
	running, stale bool
	changedAt      time.Time
	ofScene        scene.Findings
	byEntity       map[scene.Handle]scene.Findings
}

func newProblems(w *Workspace) *Problems {
	p := &Problems{w: w}
	p.delay = w.NewDelay(200*time.Millisecond, p.check)
	w.Code.Changed.Listen(p.publish)
	w.Switched.Listen(func() {
		p.set(nil)
		p.recheck()
	})
	return p
}

// Of returns the findings of one entity.
func (p *Problems) Of(h scene.Handle) scene.Findings { return p.byEntity[h] }

// Busy reports whether the findings are out of date.
func (p *Problems) Busy() bool { return p.stale || p.running }

func (p *Problems) recheck() {
	p.stale = true
	p.changedAt = time.Now()
	if !p.running {
		p.delay.Ask()
	}
}

func (p *Problems) check() {
	if time.Since(p.changedAt) < 80*time.Millisecond { // a drag is under way, and needs the processor
		p.delay.Ask()
		return
	}
	p.running = true
	p.stale = false
	tab := p.w.current
	snapshot := p.w.current.Doc.Clone()
	library := p.w.Assets
	project := *p.w.Project
	p.w.Go(func() {
		began := time.Now()
		// An asset is decoded only once, so that time calls for no rest.
		findings := check.Scene(&project, library, snapshot, func(int, int) { began = time.Now() })
		p.w.Post(func() {
			if tab == p.w.current {
				p.set(findings)
			}
		})
		// A large scene rests in proportion, so that checking never takes much of a core.
		p.w.After(2*time.Since(began), func() {
			p.running = false
			if p.stale {
				p.delay.Ask()
			}
		})
	})
}

func (p *Problems) set(findings scene.Findings) {
	p.ofScene = findings
	p.byEntity = map[scene.Handle]scene.Findings{}
	for _, f := range findings {
		p.byEntity[f.Entity] = append(p.byEntity[f.Entity], f)
	}
	p.publish()
}

func (p *Problems) publish() {
	p.Findings = slices.Concat(p.w.Code.Findings, p.w.Project.Findings, p.w.current.unreadable, p.ofScene)
	if p.w.Code.Findings.Err() != nil {
		p.Findings = gamecode.WithoutUnknownComponents(p.Findings)
	}
	p.Checked.Emit()
}
