package widgets_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/diorama-editor/diorama/widgets"
)

// list is an outline, five rows high, over rows that a test may change.
type list struct {
	*widgets.Outline
	canvas fyne.Canvas
	rows   []widgets.Row
	calls  calls
}

func newList(t *testing.T, count int) *list {
	l := &list{}
	l.fill(count)
	l.Outline = widgets.NewOutline(func() int { return len(l.rows) }, func(i int) widgets.Row { return l.rows[i] })
	l.Tree = true
	l.Empty = "Nothing"
	// Like a real caller's, these callbacks panic on a row that is not there.
	name := func(i int) string {
		if i == -1 {
			return "none"
		}
		return l.rows[i].Text
	}
	l.OnSelect = func(i int, _ fyne.KeyModifier) { l.calls.add("select %s", name(i)) }
	l.OnActivate = func(i int) { l.calls.add("activate %s", l.rows[i].Text) }
	l.OnFold = func(i int, _ fyne.KeyModifier) { l.calls.add("fold %s", l.rows[i].Text) }
	l.OnButton = func(i, button int, _ fyne.KeyModifier) { l.calls.add("button %d of %s", button, l.rows[i].Text) }
	l.OnMenu = func(i int, _ fyne.Position) { l.calls.add("menu %s", name(i)) }
	l.CanDrop = func(i int, _ widgets.Place) bool { return name(i) != "r3" }
	l.OnDrop = func(i int, place widgets.Place) { l.calls.add("drop %d %s", place, name(i)) }
	l.canvas = show(t, l.Outline, 200, 5*widgets.RowHeight)
	return l
}

func (l *list) fill(count int) {
	l.rows = make([]widgets.Row, count)
	for i := range l.rows {
		l.rows[i].Text = fmt.Sprint("r", i)
	}
}

// row returns a position that is so many rows down.
func row(rows float32) fyne.Position { return fyne.NewPos(100, rows*widgets.RowHeight) }

func TestOutlineDrawsOnlyTheRowsInView(t *testing.T) {
	l := newList(t, 100_000)
	wantTexts(t, l.Outline, "r0", "r1", "r2", "r3", "r4")
	l.Reveal(99_999)
	wantTexts(t, l.Outline, "r99995", "r99996", "r99997", "r99998", "r99999")
	l.fill(2)
	l.Refresh()
	wantTexts(t, l.Outline, "r0", "r1")
	l.fill(0)
	l.Refresh()
	wantTexts(t, l.Outline, "Nothing")
}

func TestOutlineTellsClicksApart(t *testing.T) {
	l := newList(t, 3)
	l.rows[0].Foldable = true
	l.rows[2].Buttons = make([]widgets.RowButton, 2)
	click(l, row(1.5))
	click(l, row(1.5))
	click(l, fyne.NewPos(8, 10))
	click(l, row(2.5).AddXY(90, 0))
	click(l, row(4.5))
	right := mouse(row(2.5))
	right.Button = desktop.MouseButtonSecondary
	l.MouseDown(right)
	l.MouseUp(right)
	l.calls.want(t, "select r1", "activate r1", "fold r0", "button 1 of r2", "select none", "select r2", "menu r2")
}

func TestOutlineKeysWalkTheTree(t *testing.T) {
	l := newList(t, 20)
	l.rows[0] = widgets.Row{Text: "r0", Foldable: true, Open: true}
	l.rows[1].Depth = 1
	l.rows[2].Depth = 1
	l.canvas.Focus(l.Outline)
	press(l.canvas, fyne.KeyDown, fyne.KeyRight, fyne.KeyDown, fyne.KeyLeft, fyne.KeyLeft, fyne.KeyPageDown, fyne.KeyEnd, fyne.KeyDown, fyne.KeyReturn)
	l.calls.want(t, "select r0", "select r1", "select r2", "select r0", "fold r0", "select r4", "select r19", "select r19", "activate r19")
	wantTexts(t, l.Outline, "r15", "r16", "r17", "r18", "r19")
}

func TestOutlineDropsWhereThePointerIs(t *testing.T) {
	for name, c := range map[string]struct {
		to     float32
		during func(*list)
		want   []string
	}{
		"above a row":                         {to: 2.1, want: []string{"drop -1 r2"}},
		"on a row":                            {to: 2.5, want: []string{"drop 0 r2"}},
		"below a row":                         {to: 2.9, want: []string{"drop 1 r2"}},
		"below all rows":                      {to: 4.5, want: []string{"drop 0 none"}},
		"where it is refused":                 {to: 3.5},
		"after Escape":                        {to: 2.5, during: func(l *list) { press(l.canvas, fyne.KeyEscape) }},
		"on a row that is gone":               {to: 2.5, during: func(l *list) { l.fill(2) }, want: []string{"drop 0 none"}},
		"on a row that has come to refuse it": {to: 2.5, during: func(l *list) { l.rows = l.rows[1:] }},
	} {
		t.Run(name, func(t *testing.T) {
			l := newList(t, 4)
			l.rows[0].Selected = true
			l.MouseDown(mouse(row(0.5)))
			drag(l, row(0.5), row(c.to))
			if c.during != nil {
				c.during(l)
				l.Refresh()
			}
			l.DragEnd()
			l.MouseUp(mouse(row(c.to)))
			l.calls.want(t, c.want...)
		})
	}
}

func TestOutlineRenames(t *testing.T) {
	for name, c := range map[string]struct {
		end  func(*list)
		want []string
	}{
		"Enter keeps the text": {func(l *list) { press(l.canvas, fyne.KeyReturn) }, []string{"new"}},
		"leaving keeps it":     {func(l *list) { l.canvas.Focus(l.Outline) }, []string{"new"}},
		"Escape drops it":      {func(l *list) { press(l.canvas, fyne.KeyEscape) }, nil},
		"losing the row drops it": {func(l *list) {
			l.fill(1)
			l.Refresh()
		}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			l := newList(t, 3)
			l.Rename(2, "r2", func(text string) { l.calls.add("%s", text) })
			typeText(l.canvas, "new")
			c.end(l)
			if l.canvas.Focused() != l.Outline {
				t.Errorf("the focus is on a %T, want the outline", l.canvas.Focused())
			}
			l.canvas.Unfocus()
			l.calls.want(t, c.want...)
		})
	}
}

func TestOutlineNeverNamesARowThatIsGone(t *testing.T) {
	keys := []fyne.KeyName{fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight, fyne.KeyEnd, fyne.KeyReturn, fyne.KeyEscape}
	for seed := range uint64(60) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 1))
			l := newList(t, 8)
			change := func() {
				l.fill(random.IntN(3) * random.IntN(8))
				for i := range l.rows {
					l.rows[i].Depth = random.IntN(3)
					l.rows[i].Foldable = random.IntN(2) == 0
					l.rows[i].Selected = random.IntN(2) == 0
				}
			}
			l.OnKey = func(*fyne.KeyEvent) bool {
				if random.IntN(4) == 0 {
					change()
				}
				return false
			}
			anywhere := func() fyne.Position { return fyne.NewPos(random.Float32()*220-10, random.Float32()*180-40) }
			steps := []func(){
				change, l.Refresh, l.DragEnd,
				func() { l.MouseDown(mouse(anywhere())) },
				func() { l.MouseUp(mouse(anywhere())) },
				func() { l.MouseMoved(mouse(anywhere())) },
				func() { drag(l, anywhere(), anywhere()) },
				func() { press(l.canvas, keys[random.IntN(len(keys))]) },
				func() { l.Rename(random.IntN(8)-1, "name", func(string) {}) },
				func() { l.Reveal(random.IntN(16) - 1) },
			}
			for range 200 {
				steps[random.IntN(len(steps))]()
			}
			l.fill(1)
			l.canvas.Focus(l.Outline)
			l.Refresh()
			wantTexts(t, l.Outline, "r0")
		})
	}
}
