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
	asks          [2]extent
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

// total returns what the members from first on ask for together. Down, their widths must be settled.
func (l *system) total(first int, g *ui.Layout, a axis, pixelsPerUnit float64) (sum extent) {
	for i := first; i < len(l.members); i++ {
		x := l.ask(l.members[i].entity, a, l.members[i].length[of(a, down, across)], pixelsPerUnit)
		if of(a, g.ExpandX, g.ExpandY) && x.flexible == 0 {
			x.flexible = 1
		}
		l.members[i].asks[a] = x
		if !runsAlong(g, a) {
			sum.least = max(sum.least, x.least)
			sum.preferred = max(sum.preferred, x.preferred)
			continue
		}
		gap := a.part(g.Spacing) * float64(min(i-first, 1))
		sum.least = sum.least + x.least + gap
		sum.preferred = sum.preferred + x.preferred + gap
		sum.flexible += x.flexible
	}
	return sum
}

// needs returns the content of a group, with its padding.
func (l *system) needs(e ecs.Entity, g *ui.Layout, a axis, width, pixelsPerUnit float64) (x extent) {
	first := l.push(e)
	count := len(l.members) - first
	cells := func(n int) float64 { return max(float64(n)*(a.part(g.Cell)+a.part(g.Spacing))-a.part(g.Spacing), 0) }
	switch {
	case g.Flow != ui.Grid:
		if a == down {
			l.settle(first, g, across, width, pixelsPerUnit)
		}
		x = l.total(first, g, a, pixelsPerUnit)
	case a == down:
		perRow := columns(g, width)
		x.preferred = cells((count + perRow - 1) / perRow)
		x.least = x.preferred
	case g.Columns > 0:
		x.preferred = cells(g.Columns)
		x.least = x.preferred
	default:
		x.least = cells(min(count, 1))
		x.preferred = cells(count)
	}
	l.members = l.members[:first]
	_, both := padding(g, a)
	return extent{least: x.least + both, preferred: x.preferred + both}
}

func columns(g *ui.Layout, width float64) int {
	if g.Columns > 0 {
		return g.Columns
	}
	_, both := padding(g, across)
	if n := math.Floor((width - both + g.Spacing.X + 1e-6) / (g.Cell.X + g.Spacing.X)); n > 1 {
		return int(min(n, 1e6))
	}
	return 1
}

// settle gives the members of a row or column their places on one axis, in a group of that length.
func (l *system) settle(first int, g *ui.Layout, a axis, length, pixelsPerUnit float64) {
	before, both := padding(g, a)
	room := length - both
	sum := l.total(first, g, a, pixelsPerUnit)
	members := l.members[first:]
	if !runsAlong(g, a) {
		for i := range members {
			m := &members[i]
			x := members[i].asks[a]
			m.length[a] = max(room, x.least)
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
	if room < sum.preferred && sum.preferred > sum.least {
		kept = max(room-sum.least, 0) / (sum.preferred - sum.least)
	}
	at := before
	if sum.flexible == 0 {
		at += spare * alignment(g, a)
	}
	for i := range members {
		m := &members[i]
		x := members[i].asks[a]
		m.start[a] = at
		m.length[a] = x.least + (x.preferred-x.least)*kept
		if x.flexible > 0 {
			m.length[a] += spare * x.flexible / sum.flexible
		}
		at += m.length[a] + a.part(g.Spacing)
	}
}

// settleGrid is settle for a grid, on both axes.
func settleGrid(members []member, g *ui.Layout, size geom.Vec2) {
	perRow := columns(g, size.X)
	for _, a := range [...]axis{across, down} {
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
	return aspect.Mode == ui.WidthFromHeight && m.length[down] != m.asks[down].preferred
}

// assign places the members from first on, and takes them off the stack.
func (l *system) assign(first int, g *ui.Layout, size geom.Vec2, pixelsPerUnit float64) {
	if g.Flow == ui.Grid {
		settleGrid(l.members[first:], g, size)
	} else {
		l.settle(first, g, across, size.X, pixelsPerUnit)
		l.settle(first, g, down, size.Y, pixelsPerUnit)
		if slices.ContainsFunc(l.members[first:], l.followsHeight) {
			l.settle(first, g, across, size.X, pixelsPerUnit)
			l.settle(first, g, down, size.Y, pixelsPerUnit)
		}
	}
	for _, m := range l.members[first:] {
		corner := geom.V(m.start[across], m.start[down])
		driven := ui.InGroup | ui.DrivenX | ui.DrivenY
		for _, a := range [...]axis{across, down} {
			if !m.asks[a].own || m.asks[a].flexible > 0 {
				driven |= of(a, ui.DrivenWidth, ui.DrivenHeight)
			}
		}
		l.slots[m.entity] = slot{geom.Rect{Min: corner, Max: corner.Add(geom.V(m.length[across], m.length[down]))}, driven}
	}
	l.members = l.members[:first]
}
