package inspector

import (
	"slices"
	"strconv"
	"strings"

	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/scene"
)

// conditional is a node that shows only while something holds.
type conditional struct {
	node
	holds func() bool
}

func (c conditional) refresh() {
	shown := c.holds()
	look.SetShown(c.object(), shown)
	if shown {
		c.node.refresh()
	}
}

// searching reports whether the user has typed a search.
func (b *binding) searching() bool { return len(b.query) > 0 }

// named reports whether each word of the search is in the slot's path or, for a resource, starts a
// word of its description.
func (s slot) named() bool {
	name := s.path.String()
	for _, step := range s.path {
		name += " " + title(step)
	}
	name = strings.ToLower(name)
	description := ""
	if s.tab.IsResource() {
		description = " " + strings.ToLower(s.field.Doc)
	}
	return !slices.ContainsFunc(s.query, func(word string) bool {
		return !strings.Contains(name, word) && !strings.Contains(description, " "+word)
	})
}

// anyFound reports whether the search has left anything on show.
func (p *Panel) anyFound() bool {
	if p.tab.IsResource() {
		return slot{binding: p.binding, field: p.tab.Kind.Keys}.found()
	}
	return !p.searching() || len(p.rows)+len(p.lists) > 0
}

// found reports whether the search finds the slot, or anything that is shown inside it.
func (s slot) found() bool {
	if !s.searching() || s.named() {
		return true
	}
	var steps []string
	switch v := s.of(s.ws.Primary()); s.field.Kind {
	case scene.KindStruct:
		for _, f := range s.field.Fields {
			if !isPart(&f) || !v.Get(f.Name).IsZero() {
				steps = append(steps, f.Name)
			}
		}
	case scene.KindList:
		for i := range min(v.Len(), maxItems) {
			steps = append(steps, strconv.Itoa(i))
		}
	case scene.KindMap:
		for key := range v.All() {
			steps = append(steps, key)
		}
		if s.field.Editor == "uniforms" {
			for _, f := range ops.UniformFields(s.ws.Assets, s.parent().of(s.ws.Primary())) {
				steps = append(steps, f.Name)
			}
		}
	default:
	}
	return slices.ContainsFunc(steps, func(step string) bool { return s.child(step).field != nil && s.child(step).found() })
}
