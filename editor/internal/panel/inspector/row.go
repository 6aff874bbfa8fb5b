package inspector

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

const (
	mutedTone   = theme.ColorNamePlaceHolder
	warningTone = theme.ColorNameWarning
	margin      = 10
	indentation = 10
)

// row is one value: its label, its editor, a button that reverts or keeps it, and its error.
type row struct {
	slot
	box    *fyne.Container
	label  *widgets.Label
	mark   *widgets.Sketch
	side   *widgets.Button
	key    keyButton
	watch  watchButton
	editor editor
	note   *note
	// locked stands in for the editor while the runtime writes the value.
	locked *widgets.Label
	// toggle switches an optional value that decides which others apply.
	toggle *widgets.Check
}

// newRow puts tools, if there are any, in the place of the button that reverts.
func newRow(s slot, label string, depth int, tools ...fyne.CanvasObject) *row {
	r := &row{slot: s, label: widgets.NewLabel(label), locked: widgets.NewLabel(""), note: newNote()}
	r.label.Tip = strings.TrimSpace(s.path.String() + "\n" + s.field.Doc)
	r.locked.Tone = mutedTone
	if len(s.field.Fields) > 1 {
		r.locked.Min.Height = 38 // the two lines of summary
	}
	value := container.NewStack(r.locked)
	if !s.field.Computed {
		r.editor = newEditor(s)
		value.Objects = append(value.Objects, r.editor.object)
	}
	if parent := s.parent(); s.field.Optional && parent.field.Decides(s.field) {
		r.toggle = widgets.NewCheck(r.decide)
		value = container.NewBorder(nil, nil, r.toggle, nil, value)
	}
	r.mark = widgets.NewSketch(func(p *widgets.Pen) {
		p.Fill(widgets.Box{X: 2, Y: 5, W: 3, H: widgets.RowHeight - 8}, theme.Color(r.markTone()), 1.5)
	})
	r.side = widgets.NewButton(nil, "", "", r.revertOrKeep)
	r.key = newKeyButton(s)
	r.watch = newWatchButton(s)
	end := fyne.CanvasObject(r.side)
	if len(tools) > 0 {
		r.side = nil
		end = container.NewHBox(tools...)
	}
	r.box = look.Column(0, container.New(rowLayout{depth, strings.HasPrefix(label, "#")}, r.mark, r.label, value, end, r.key.Button, r.watch.Button), r.note.box)
	return r
}

func (r *row) object() fyne.CanvasObject { return r.box }

// owns reports whether a finding at p belongs to the row.
func (r *row) owns(p scene.Path) bool {
	return len(p) >= len(r.path) && slices.Equal(p[:len(r.path)], r.path)
}

func (r *row) refresh() {
	r.rows = append(r.rows, r)
	driver := r.driver()
	locked := r.readOnly() || driver != ""
	present := r.toggle == nil || r.present()
	look.SetShown(r.locked, locked)
	if driver != "" {
		r.locked.SetText(strings.TrimSpace(tidied(r.drivenValue()).Text() + "  set by " + driver))
		r.locked.Tip = "The scene's own value is kept, but has no effect while the " + driver + " sets this."
	} else if locked {
		v, mixed := r.value()
		r.locked.SetText(summary(v, mixed))
		r.locked.Tip = r.locked.Text + "\nComputed by the runtime."
	}
	if r.editor.object != nil {
		look.SetShown(r.editor.object, !locked && present)
		if !locked && present {
			r.editor.show()
		}
	}
	if r.toggle != nil {
		r.toggle.Set(present, false)
	}
	tone := fyne.ThemeColorName("")
	scrubs := r.editor.number
	if locked || !present {
		scrubs = nil
	}
	marked := !locked && r.side != nil && r.marked()
	fromStyle := !locked && !marked && r.styled() && r.tab.Doc.Value(r.ws.Primary(), r.path).IsZero()
	if locked || r.tab.IsResource() && r.field.Optional && !marked {
		tone = mutedTone
	} else if fromStyle {
		tone = look.Themed
	}
	r.label.Scrubs = scrubs
	if tone != r.label.Tone {
		r.label.Tone = tone
		r.label.Refresh()
	}
	look.SetShown(r.mark, marked)
	keyMoved := r.key.refresh(!locked && r.side != nil)
	if r.watch.refresh() || keyMoved {
		look.LayOut(r.box)
	}
	if r.side != nil {
		r.showSide(marked, fromStyle)
	}
	r.note.show(r.binding, r.owns)
}

// marked reports whether the value is not its default or, while playing, not the document's.
func (r *row) marked() bool {
	if h := r.ws.Primary(); r.playing() && r.field.Kind != scene.KindGrid {
		saved := r.inDocument(h, r.path)
		if saved.IsZero() && r.ws.Authored(h) {
			saved = r.measured(h).Get(r.path...)
		}
		return r.ws.Authored(h) && !saved.IsZero() && !tidied(saved).Equal(tidied(r.of(h)))
	}
	if r.inherits() {
		return r.overridden(r.path)
	}
	return r.field.Kind != "" && r.field.Kind != scene.KindGrid && r.unusual()
}

func (r *row) markTone() fyne.ThemeColorName {
	if r.inherits() {
		return look.Prefab
	}
	return theme.ColorNamePrimary
}

func (r *row) showSide(marked, fromStyle bool) {
	icon := fyne.Resource(look.Revert.In(mutedTone))
	tip := "Revert to the default"
	switch {
	case r.playing():
		icon = look.Keep.In(look.Playing)
		tip = "Keep this value"
	case fromStyle:
		icon = look.Palette.In(look.Themed)
		tip = "Comes from the style. Click to change it in the theme, for all."
	case r.inherits():
		icon = look.Revert.In(look.Prefab)
		tip = "Differs from the prefab: revert or apply"
	case r.styled():
		icon = look.Revert.In(look.Themed)
		tip = "Differs from the style: revert"
	}
	look.SetShown(r.side, marked || fromStyle)
	if r.side.Icon != icon {
		r.side.Icon = icon
		r.side.Tip = tip
		r.side.Refresh()
		r.mark.Refresh()
	}
}

func (r *row) revertOrKeep() {
	if h := r.ws.Primary(); r.playing() {
		r.ws.Keep(h, r.path, tidied(r.of(h)))
	} else if !r.marked() {
		r.editStyle(r.path)
	} else if r.inherits() {
		r.offerOverride(r.path, r.side)
	} else if r.toggle != nil {
		r.decide(false)
	} else {
		r.assign("Revert "+r.path.String(), r.assignments(constant(scene.Value{}))...)
	}
	r.changed()
}

// decide adds or removes the row's value, and with it the siblings that would no longer apply.
func (r *row) decide(on bool) {
	parent := r.parent()
	assignments := parent.assignments(func(now scene.Value) scene.Value { return now })
	for i, a := range assignments {
		if !r.playing() {
			a.Value = r.tab.Doc.Value(a.Entity, a.Path)
		}
		next := scene.Map()
		for key, value := range a.Value.All() {
			f := parent.field.Child(key)
			if f == nil || f != r.field && !f.Computed && (on && f.Without != r.field.Name || !on && f.With != r.field.Name) {
				next = next.With(key, value)
			}
		}
		assignments[i].Value = next
		if on {
			assignments[i].Value = next.With(r.field.Name, r.field.Default)
		}
	}
	r.assign(r.slot.label(), assignments...)
}

// rowLayout places a mark, a label, an editor and a button. Any further ones, of which one at most shows, go between the label and the editor.
type rowLayout struct {
	depth int
	// item says that the label is only a number.
	item bool
}

func (rowLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, max(objects[2].MinSize().Height, widgets.RowHeight))
}

func (l rowLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const height = widgets.RowHeight + 2
	left := margin + float32(l.depth)*indentation
	end := size.Width - objects[3].MinSize().Width
	split := max(min(max(size.Width/2-44, 82), 130), left+66)
	if l.item {
		split = left + 30
	}
	labelEnd := split - 2
	for _, button := range objects[4:] {
		const width = 16
		button.Move(fyne.NewPos(split-width, 0))
		button.Resize(fyne.NewSize(width, min(size.Height, height)))
		if button.Visible() {
			labelEnd = split - width
		}
	}
	for i, b := range []widgets.Box{
		{W: margin, H: height}, {X: left, W: labelEnd - left, H: min(size.Height, height)},
		{X: split, W: end - split, H: size.Height}, {X: end, W: size.Width - end, H: min(size.Height, height)},
	} {
		objects[i].Move(fyne.NewPos(b.X, b.Y))
		objects[i].Resize(fyne.NewSize(b.W, b.H))
	}
}

// note shows an error or warning under what it is about.
type note struct {
	box   *fyne.Container
	label *widgets.Label
}

func newNote() *note {
	n := &note{label: widgets.NewLabel("")}
	n.label.Wraps = true
	n.label.Style.Size = 11
	n.box = look.Pad(n.label, margin, 0)
	n.box.Hide()
	return n
}

// show displays the binding's fault, or else its first finding, among those whose path is owned.
func (n *note) show(b *binding, owns func(scene.Path) bool) {
	text := ""
	tone := theme.ColorNameError
	if b.fault.message != "" && owns(b.fault.path) {
		text = b.fault.message
	} else if i := slices.IndexFunc(b.findings, func(f scene.Finding) bool { return owns(f.Field) }); i >= 0 {
		text = b.findings[i].Message
		if b.findings[i].Severity == scene.Warning {
			tone = warningTone
		}
	}
	n.label.Tone = tone
	n.label.SetText(text)
	look.SetShown(n.box, text != "")
}
