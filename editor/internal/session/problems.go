package session

import (
	"slices"
	"time"

	"github.com/diorama-editor/diorama/editor/internal/events"
	"github.com/diorama-editor/diorama/internal/engine/theming"
	"github.com/diorama-editor/diorama/internal/tool/check"
	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/scene"
)

// Problems checks the current scene in the background, as the command check does.
type Problems struct {
	// Findings come from the game's code, the resources and the current scene. Checked announces new ones.
	Findings scene.Findings
	Checked  events.Event

	w              *Workspace
	delay          *events.Delay
	running, stale bool
	changedAt      time.Time
	ofScene        scene.Findings
	// unsupported names what the scene uses and the host lacks.
	unsupported []string
	// tab is the scene that was last checked.
	tab      *Tab
	byEntity map[scene.Handle]scene.Findings
}

func newProblems(w *Workspace) *Problems {
	p := &Problems{w: w}
	p.delay = w.NewDelay(200*time.Millisecond, p.check)
	w.Code.Changed.Listen(p.publish)
	w.Switched.Listen(func() {
		if p.tab != w.current {
			p.unsupported = nil
		}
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
	p.tab = tab
	snapshot := p.w.current.Doc.Clone()
	library := p.w.Assets
	edited := p.w.edited()
	host := p.w.Host.Description
	p.w.Go(func() {
		began := time.Now()
		// An asset is decoded only once, so that time calls for no rest.
		findings := check.Scene(edited, library, snapshot, func(int, int) { began = time.Now() })
		unsupported := host.Unsupported(snapshot)
		p.w.Post(func() {
			if tab == p.w.current {
				p.set(append(findings, unsupported...))
				p.setUnsupported(unsupported)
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

func (p *Problems) setUnsupported(findings scene.Findings) {
	var fields []string
	for _, f := range findings {
		if !slices.Contains(fields, f.Field.String()) {
			fields = append(fields, f.Field.String())
		}
	}
	if !slices.Equal(fields, p.unsupported) {
		p.unsupported = fields
		p.w.Touched.Emit()
	}
}

func (p *Problems) publish() {
	ofResources := p.ofResources()
	// The theme and the string tables are checked with the scene, and again if they are open.
	ofScene := slices.DeleteFunc(slices.Clone(p.ofScene), func(f scene.Finding) bool {
		t := p.w.find(f.File)
		return t != nil && t.IsResource() && slices.ContainsFunc(ofResources, func(other scene.Finding) bool { return other.String() == f.String() })
	})
	p.Findings = slices.Concat(p.w.Code.Findings, ofResources, p.w.current.unreadable, ofScene)
	p.Checked.Emit()
}

// ofResources returns the findings of the project's own files, and of each open resource as its tab has it.
func (p *Problems) ofResources() scene.Findings {
	w := p.w
	findings := slices.Clone(w.Project.Findings)
	for _, t := range w.tabs {
		if t.IsResource() {
			onDisk := project.Shown(w.Project.Path(t.Name))
			findings = slices.DeleteFunc(findings, func(f scene.Finding) bool { return f.File == onDisk })
			findings = slices.Concat(findings, t.unreadable, p.OfResource(t))
		}
	}
	return findings
}

// OfResource returns the findings of an open resource, at once.
func (p *Problems) OfResource(t *Tab) scene.Findings {
	findings := t.Doc.Check(p.w.Assets.Check)
	if t.Kind == filekind.Theme {
		findings = append(findings, theming.Of(t.Doc, p.w.Themes.Current()).Check(t.Doc)...)
	}
	return findings
}
