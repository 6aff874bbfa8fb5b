package viewport

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/tool"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// press is a button that went down on no handle. It becomes a click or a drag once the host
// has said what lies there, which may be after the button has come up again.
type press struct {
	at       geom.Vec2
	window   fyne.Position
	menu     bool
	adds     bool
	hits     []scene.Handle
	known    bool
	dragged  bool
	released bool
}

// dragThreshold is how far the pointer moves before a click becomes a drag, in points.
const dragThreshold = 4

func (s *surface) beginPress(e *desktop.MouseEvent) {
	p := &press{
		at: s.pointer, window: e.AbsolutePosition, menu: e.Button == desktop.MouseButtonSecondary,
		adds: e.Modifier&(fyne.KeyModifierShift|command.ClickCtrl) != 0,
	}
	s.press = p
	s.ws.Host.Invalidate() // for the neighbours
	s.pick(s.pickAt(p.at), func(shapes []view.Shape) {
		for _, shape := range shapes {
			// The first click takes a whole instance, and the next its part, as does any once inside it.
			instance := s.ws.Instance(shape.Handle)
			if inside := s.ws.Instance(s.ws.Primary()) == instance && s.ws.Primary() != instance; !inside && !slices.Contains(p.hits, instance) {
				p.hits = append(p.hits, instance)
			}
			if !slices.Contains(p.hits, shape.Handle) {
				p.hits = append(p.hits, shape.Handle)
			}
		}
		p.known = true
		if s.press == p {
			s.advance()
		}
	})
}

func (s *surface) advance() {
	p := s.press
	p.dragged = p.dragged || !p.menu && s.pointer.Sub(p.at).Len() >= dragThreshold
	if !p.known || !p.dragged && !p.released {
		return
	}
	p.hits = slices.DeleteFunc(p.hits, func(h scene.Handle) bool { return !s.ws.Model().Has(h) })
	onSelection := slices.ContainsFunc(p.hits, s.ws.InSelection)
	s.press = nil
	switch {
	case p.menu:
		if !slices.ContainsFunc(p.hits, s.ws.IsSelected) {
			s.ws.Select(p.hits[:min(len(p.hits), 1)]...)
		}
		s.menu(p.window)
		return
	case !p.dragged:
		s.click(p)
		return
	case len(p.hits) == 0 || p.adds && !onSelection || s.ws.Playing():
		s.startDrag(s.boxSelect(p))
	case !onSelection:
		s.ws.Select(p.hits[0])
		fallthrough
	default:
		s.startDrag(s.move(p.at, geom.V(1, 1)))
	}
	if p.released {
		s.endDrag(true)
	}
}

// click selects what is on top or, where that place was clicked before, the next entity down.
func (s *surface) click(p *press) {
	again := p.at.Sub(s.clicked).Len() < dragThreshold && len(s.ws.Selection()) == 1
	s.clicked = p.at
	switch {
	case len(p.hits) == 0 && p.adds:
	case len(p.hits) == 0:
		s.ws.Select()
	case p.adds:
		s.ws.ToggleSelected(p.hits[0])
	case again:
		s.ws.Select(p.hits[(slices.Index(p.hits, s.ws.Primary())+1)%len(p.hits)])
	default:
		s.ws.Select(p.hits[0])
	}
}

func (s *surface) boxSelect(p *press) *tool.Drag {
	from := s.toWorld(p.at)
	box := func() geom.Rect { return geom.Rect{Min: s.ToView().Apply(from), Max: s.pointer}.Canon() }
	return &tool.Drag{
		Move: func() {},
		Draw: func(pt tool.Painter) {
			accent := theme.Color(theme.ColorNamePrimary)
			pt.Shape(tool.BoxOf(box()), widgets.Fade(accent, 0.15), accent, 1, 0)
		},
		End: func(keep bool) {
			if !keep {
				return
			}
			area := inverse(s.ToView()).Bounds(box())
			s.pick(protocol.Pick{Area: &area}, func(shapes []view.Shape) {
				var selection []scene.Handle
				if p.adds {
					selection = slices.Clone(s.ws.Selection())
				}
				for _, shape := range shapes {
					selection = append(selection, s.ws.Instance(shape.Handle))
				}
				s.ws.Select(selection...)
			})
		},
	}
}

// shapes returns the shapes of the selection, at once and true to the document while editing.
func (s *surface) shapes() []view.Shape {
	if frame := s.ws.Host.Frame; s.ws.Playing() && frame != nil {
		return frame.Selected
	}
	var shapes []view.Shape
	for _, g := range s.subjects() {
		shapes = append(shapes, g.Shape)
	}
	return shapes
}

// pick asks the host what is at a place of the world. If that answers, found gets the entities
// that are still there, and not locked.
func (s *surface) pick(p protocol.Pick, found func([]view.Shape)) {
	s.ws.Host.Pick(p, func(shapes []view.Shape) {
		model := s.ws.Model()
		found(slices.DeleteFunc(shapes, func(shape view.Shape) bool {
			return !model.Has(shape.Handle) || s.ws.Tab().IsLocked(model, shape.Handle)
		}))
	})
}
