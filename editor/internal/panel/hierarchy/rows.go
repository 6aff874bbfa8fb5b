package hierarchy

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// row is one line of the flattened tree.
type row struct {
	entity scene.Handle
	depth  int32
	// matches is false for a row that a filter shows only as an ancestor.
	matches bool
}

// fewChildren is the most with which a top-level entity starts open.
const fewChildren = 8

func (p *Panel) isOpen(h scene.Handle, depth int32) bool {
	if open, chosen := p.ws.Tab().Open[h]; chosen {
		return open
	}
	model := p.ws.Model()
	return depth == 0 && len(model.Children(h)) <= fewChildren && len(model.Children(scene.Root)) <= 4
}

func (p *Panel) query() string { return strings.ToLower(strings.TrimSpace(p.filter.Text)) }

func (p *Panel) filtering() bool { return p.query() != "" }

// rebuild flattens the open part of the tree, or under a filter the matches and their ancestors.
func (p *Panel) rebuild() {
	model := p.ws.Model()
	query := p.query()
	p.rows = p.rows[:0]
	p.outline.Empty = "This scene is empty. Add an entity with the + button, or drag an image into the viewport."
	if query != "" {
		p.outline.Empty = "No entity matches."
	}
	var above []row
	session.Walk(model, scene.Root, func(h scene.Handle, depth int) bool {
		r := row{entity: h, depth: int32(depth)}
		if query == "" {
			p.rows = append(p.rows, r)
			return p.isOpen(h, r.depth)
		}
		for len(above) > 0 && above[len(above)-1].depth >= r.depth {
			above = above[:len(above)-1]
		}
		r.matches = matches(model, h, query)
		if r.matches {
			p.rows = append(append(p.rows, above...), r)
			above = above[:0]
		} else {
			above = append(above, r)
		}
		return true
	})
	for i, r := range p.rows {
		p.places = append(p.places, make([]int32, max(int(r.entity)+1-len(p.places), 0))...)
		p.places[r.entity] = int32(i)
	}
	p.outline.SetCurrent(p.indexOf(p.ws.Primary()))
	p.outline.Refresh()
}

// matches takes a part of a name, a whole component or id, or "t:" and a part of a component.
func matches(model session.Model, h scene.Handle, query string) bool {
	part, byComponent := strings.CutPrefix(query, "t:")
	if !byComponent && (strings.Contains(strings.ToLower(model.Name(h)), query) || strings.EqualFold("@"+model.ID(h), query)) {
		return true
	}
	return slices.ContainsFunc(model.Components(h), func(name string) bool {
		name = strings.ToLower(name)
		return byComponent && strings.Contains(name, strings.TrimSpace(part)) || name == query || strings.HasSuffix(name, "."+query)
	})
}

// indexOf returns the row of an entity, or -1.
func (p *Panel) indexOf(h scene.Handle) int {
	if int(h) < len(p.places) && int(p.places[h]) < len(p.rows) && p.rows[p.places[h]].entity == h {
		return int(p.places[h])
	}
	return -1
}

func (p *Panel) fold(i int, held fyne.KeyModifier) {
	model := p.ws.Model()
	r := p.rows[i]
	open := !p.isOpen(r.entity, r.depth)
	folds := p.ws.Tab().Open
	folds[r.entity] = open
	session.Walk(model, r.entity, func(h scene.Handle, _ int) bool {
		if held&deep != 0 && len(model.Children(h)) > 0 {
			folds[h] = open
		}
		return held&deep != 0
	})
	p.rebuild()
	p.outline.SetCurrent(i)
}

// Reveal opens the way to the main selected entity, and scrolls to it.
func (p *Panel) Reveal() {
	model := p.ws.Model()
	h := p.ws.Primary()
	if p.selecting || h == scene.Root {
		p.outline.Refresh()
		return
	}
	p.anchor = h
	for above := model.Parent(h); above != scene.Root; above = model.Parent(above) {
		p.ws.Tab().Open[above] = true
	}
	if p.indexOf(h) < 0 {
		p.filter.Commit()
		p.filter.ShowText("")
		p.rebuild()
	}
	p.outline.Reveal(p.indexOf(h))
}

// FocusFilter puts the keyboard into the filter.
func (p *Panel) FocusFilter() {
	p.filter.Commit()
	widgets.Focus(p.filter)
	p.filter.SelectAll()
}

func (p *Panel) clearFilter() {
	p.filter.Commit()
	p.filter.ShowText("")
	p.rebuild()
	p.Reveal()
}

func (p *Panel) filterKey(key *fyne.KeyEvent) bool {
	switch key.Name {
	case fyne.KeyEscape:
		p.clearFilter()
	case fyne.KeyReturn, fyne.KeyEnter, fyne.KeyDown:
		if i := slices.IndexFunc(p.rows, func(r row) bool { return r.matches || !p.filtering() }); i >= 0 {
			p.ws.Select(p.rows[i].entity)
			p.Reveal()
		}
	default:
		return false
	}
	widgets.Focus(p.outline)
	return true
}
