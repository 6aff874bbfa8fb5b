package layout

import (
	"math"
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// member is a child of a group: what it asks for on each axis, and what it gets.
type member struct {
	entity        ecs.Entity
	measured      [2]extent
	start, length [2]float64
}

// takesRoom goes by what is drawn. Inside an inactive group that is what would be, so that the
// editor and the check of screens see a closed menu as it will open.
func (l *system) takesRoom(parent, child ecs.Entity) bool {
	if l.w.IsActive(parent) {
		return l.w.IsActive(child)
	}
	return hierarchy.ActiveSelf(l.w, child)
}

// arranged reports whether a group places a child at all.
func (l *system) arranged(child ecs.Entity) bool {
	item, _ := ecs.Get[ui.LayoutItem](l.w, child)
	canvas, isCanvas := ecs.Get[ui.Canvas](l.w, child)
	return l.rects.Has(store.Entity(child)) && !item.Ignore && (!isCanvas || canvas.Mode != ui.ScreenSpace)
}

// push puts a group's members on the stack, and returns where they start. The stack can move
// while one is measured, so they are reached by index.
func (l *system) push(e ecs.Entity) (first int) {
	first = len(l.members)
	for _, child := range hierarchy.Children(l.w, e) {
		if l.arranged(child) && l.takesRoom(e, child) {
			l.members = append(l.members, member{entity: child})
		}
	}
	return first
}

func padding(g *ui.Layout, a axis) (before, both float64) {
	return of(a, g.Padding.Left, g.Padding.Top), of(a, g.Padding.Left+g.Padding.Right, g.Padding.Top+g.Padding.Bottom)
}

func runsAlong(g *ui.Layout, a axis) bool { return g.Flow == of(a, ui.Horizontal, ui.Vertical) }

func alignment(g *ui.Layout, a axis) float64 { return of(a, float64(g.Align), float64(g.VAlign)) / 2 }

// total returns what the members from first on ask for together. Vertically, their widths must be settled.
func (l *system) total(first int, g *ui.Layout, a axis, pixelsPerUnit float64) (sum extent) {
	for i := first; i < len(l.members); i++ {
		x := l.measure(l.members[i].entity, a, l.members[i].length[of(a, vertical, horizontal)], pixelsPerUnit)
		if of(a, g.ExpandX, g.ExpandY) && x.flexible == 0 {
			x.flexible = 1
		}
		l.members[i].measured[a] = x
		if !runsAlong(g, a) {
			sum.minimum = max(sum.minimum, x.minimum)
			sum.preferred = max(sum.preferred, x.preferred)
			continue
		}
		gap := a.part(g.Spacing) * float64(min(i-first, 1))
		sum.minimum = sum.minimum + x.minimum + gap
		sum.preferred = sum.preferred + x.preferred + gap
		sum.flexible += x.flexible
	}
	return sum
}

// measureGroup returns the content of a group, with its padding.
func (l *system) measureGroup(e ecs.Entity, g *ui.Layout, a axis, width, pixelsPerUnit float64) (x extent) {
	first := l.push(e)
	count := len(l.members) - first
	cells := func(n int) float64 { return max(float64(n)*(a.part(g.Cell)+a.part(g.Spacing))-a.part(g.Spacing), 0) }
	switch {
	case g.Flow != ui.Grid:
		if a == vertical {
			l.distribute(first, g, horizontal, width, pixelsPerUnit)
		}
		x = l.total(first, g, a, pixelsPerUnit)
	case a == vertical:
		perRow := columns(g, width)
		x.preferred = cells((count + perRow - 1) / perRow)
		x.minimum = x.preferred
	case g.Columns > 0:
		x.preferred = cells(g.Columns)
		x.minimum = x.preferred
	default:
		x.minimum = cells(min(count, 1))
		x.preferred = cells(count)
	}
	l.members = l.members[:first]
	_, both := padding(g, a)
	return extent{minimum: x.minimum + both, preferred: x.preferred + both}
}

func columns(g *ui.Layout, width float64) int {
	if g.Columns > 0 {
		return g.Columns
	}
	_, both := padding(g, horizontal)
	if n := math.Floor((width - both + g.Spacing.X + 1e-6) / (g.Cell.X + g.Spacing.X)); n > 1 {
		return int(min(n, 1e6))
	}
	return 1
}

// distribute gives the members of a row or column their places on one axis, in a group of that length.
func (l *system) distribute(first int, g *ui.Layout, a axis, length, pixelsPerUnit float64) {
	before, both := padding(g, a)
	room := length - both
	sum := l.total(first, g, a, pixelsPerUnit)
	members := l.members[first:]
	if !runsAlong(g, a) {
		for i := range members {
			m := &members[i]
			x := members[i].measured[a]
			m.length[a] = max(room, x.minimum)
			if x.flexible == 0 {
				m.length[a] = min(m.length[a], x.preferred)
			}
			m.start[a] = before + (room-m.length[a])*alignment(g, a)
		}
		return
	}
	// Short of room, each gives up the same fraction of what it can. Spare room goes to the flexible ones.
	kept := 1.0
	spare := max(room-sum.preferred, 0)
	if room < sum.preferred && sum.preferred > sum.minimum {
		kept = max(room-sum.minimum, 0) / (sum.preferred - sum.minimum)
	}
	at := before
	if sum.flexible == 0 {
		at += spare * alignment(g, a)
	}
	for i := range members {
		m := &members[i]
		x := members[i].measured[a]
		m.start[a] = at
		m.length[a] = x.minimum + (x.preferred-x.minimum)*kept
		if x.flexible > 0 {
			m.length[a] += spare * x.flexible / sum.flexible
		}
		at += m.length[a] + a.part(g.Spacing)
	}
}

// distributeGrid is distribute for a grid, on both axes.
func distributeGrid(members []member, g *ui.Layout, size geom.Vec2) {
	perRow := columns(g, size.X)
	for _, a := range [...]axis{horizontal, vertical} {
		before, both := padding(g, a)
		count := float64(of(a, perRow, (len(members)+perRow-1)/perRow))
		cell := a.part(g.Cell)
		gap := a.part(g.Spacing)
		spare := max(a.part(size)-both-count*(cell+gap)+gap, 0)
		if of(a, g.ExpandX, g.ExpandY) {
			cell = cell + spare/count
			spare = 0
		}
		for i := range members {
			members[i].start[a] = before + spare*alignment(g, a) + float64(of(a, i%perRow, i/perRow))*(cell+gap)
			members[i].length[a] = cell
		}
	}
}

// arrange gives each child of a group its slot. One that takes no room gets the slot that it would
// have if it were alone.
func (l *system) arrange(e ecs.Entity, g *ui.Layout, size geom.Vec2, pixelsPerUnit float64) {
	l.assign(l.push(e), g, size, pixelsPerUnit)
	for _, child := range hierarchy.Children(l.w, e) {
		if !l.takesRoom(e, child) && l.arranged(child) {
			l.members = append(l.members, member{entity: child})
			l.assign(len(l.members)-1, g, size, pixelsPerUnit)
		}
	}
}

// followsHeight reports whether a member's width depends on a height that it did not ask for.
func (l *system) followsHeight(m member) bool {
	aspect, _ := ecs.Get[ui.Aspect](l.w, m.entity)
	return aspect.Mode == ui.WidthFromHeight && m.length[vertical] != m.measured[vertical].preferred
}

// assign places the members from first on, and takes them off the stack.
func (l *system) assign(first int, g *ui.Layout, size geom.Vec2, pixelsPerUnit float64) {
	if g.Flow == ui.Grid {
		distributeGrid(l.members[first:], g, size)
	} else {
		l.distribute(first, g, horizontal, size.X, pixelsPerUnit)
		l.distribute(first, g, vertical, size.Y, pixelsPerUnit)
		if slices.ContainsFunc(l.members[first:], l.followsHeight) {
			l.distribute(first, g, horizontal, size.X, pixelsPerUnit)
			l.distribute(first, g, vertical, size.Y, pixelsPerUnit)
		}
	}
	for _, m := range l.members[first:] {
		corner := geom.V(m.start[horizontal], m.start[vertical])
		driven := ui.InGroup | ui.DrivenX | ui.DrivenY
		for _, a := range [...]axis{horizontal, vertical} {
			if !m.measured[a].own || m.measured[a].flexible > 0 {
				driven |= of(a, ui.DrivenWidth, ui.DrivenHeight)
			}
		}
		l.slots[m.entity] = slot{geom.Rect{Min: corner, Max: corner.Add(geom.V(m.length[horizontal], m.length[vertical]))}, driven}
	}
	l.members = l.members[:first]
}
