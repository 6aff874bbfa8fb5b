package inspector

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/diorama-editor/diorama/editor/internal/dialogs"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/text/translate"
	"github.com/diorama-editor/diorama/internal/tool/stringtable"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// keyRow is the row of a key, and under it the key's text in the language that is previewed. With no
// key, it offers to make one of the typed text beside it.
type keyRow struct {
	slot
	box     *fyne.Container
	key     *row
	depth   int
	extract *fyne.Container
	// texts holds a row for the key's own text under "", and one for each plural form, once those are needed.
	texts map[string]*translationRow
}

func newKeyRow(s slot, label string, depth int, tools []fyne.CanvasObject) node {
	r := &keyRow{slot: s, key: newRow(s, label, depth, tools...), depth: depth, texts: map[string]*translationRow{}}
	extract := widgets.NewButton(look.Globe, "Make a Key…", "Move the typed text into the string tables, to be translated", r.askKey)
	extract.Framed = true
	r.extract = container.New(rowLayout{depth: depth}, widgets.NewSketch(nil), widgets.NewSketch(nil), extract, spacer())
	r.box = look.Column(1, r.key.box, r.extract)
	for range len(translate.Forms) + 1 {
		r.box.Add(container.NewStack())
	}
	return r
}

// spacer stands where a row has its button.
func spacer() fyne.CanvasObject { return look.Wide(widgets.NewSketch(nil), widgets.RowHeight) }

func (r *keyRow) object() fyne.CanvasObject { return r.box }

func (r *keyRow) typedText() string {
	return r.tab.Doc.Value(r.ws.Primary(), r.parent().path.With("value")).Text()
}

// table returns that of the language on show, or of the first for the pseudo-language. It is nil if there is none.
func (r *keyRow) table() *translate.Table {
	tables := r.ws.Strings.Tables()
	if len(tables) == 0 {
		return nil
	}
	return tables[max(slices.Index(r.ws.Languages.Own(), r.ws.Languages.Current()), 0)]
}

func (r *keyRow) refresh() {
	r.key.refresh()
	v, mixed := r.value()
	key := v.Text()
	look.SetShown(r.extract, key == "" && len(r.targets) == 1 && !r.playing() && r.typedText() != "")
	table := r.table()
	shown := table != nil && key != "" && !mixed && !r.key.editor.field.Typing()
	plural := shown && table.Texts[key] == "" && slices.ContainsFunc(r.ws.Strings.Tables(), func(t *translate.Table) bool { return t.IsPlural(key) })
	for i, form := range append([]string{""}, translate.Forms...) {
		place := r.box.Objects[2+i].(*fyne.Container)
		typing := r.texts[form] != nil && r.texts[form].field.Typing()
		needed := typing || shown && (form == "" && !plural || form != "" && plural && table.Uses(form))
		look.SetShown(place, needed)
		if !needed || typing {
			continue
		}
		if r.texts[form] == nil {
			r.texts[form] = newTranslationRow(r.binding, r.depth+1)
			place.Add(r.texts[form].box)
		}
		r.texts[form].show(table, stringtable.Row{Key: key, Form: form})
	}
}

func (r *keyRow) askKey() {
	if len(r.ws.Settings.Languages) == 0 {
		dialogs.PickLanguage(r.canvas(), "Which language are your texts typed in?", nil, r.whileSelected(func(code string) error {
			err := r.ws.Strings.AddLanguage(code)
			if err == nil {
				r.ws.Post(r.askKey)
			}
			return err
		}))
		return
	}
	suggestion := slug(r.typedText(), "-")
	if r.tab.Name != "" {
		suggestion = slug(assets.Stem(r.tab.Name), "-") + "." + suggestion
	}
	advice := "The text moves into the table of " + r.ws.Settings.Languages[0].Code + ", under this key. Translate it in the Strings tab."
	dialogs.Prompt(r.canvas(), "Make a key", advice, suggestion, r.whileSelected(func(key string) error {
		return r.ws.Strings.Extract(r.ws.Primary(), r.parent().path, key)
	}))
}

// translationRow edits one text of one string table.
type translationRow struct {
	box   *fyne.Container
	label *widgets.Label
	field *widgets.Field
	code  string
	row   stringtable.Row
}

func newTranslationRow(b *binding, depth int) *translationRow {
	r := &translationRow{label: widgets.NewLabel(""), field: widgets.NewField()}
	r.label.Tone = mutedTone
	r.field.MultiLine = true
	r.field.Wrapping = fyne.TextWrapWord
	r.field.SetMinRowsVisible(2)
	entry := func() stringtable.Entry { return stringtable.Entry{Key: r.row.Name(), Text: r.field.Text} }
	r.field.OnTyped = func(string) {
		if b.typing != r.field {
			b.settle()
			b.typing = r.field
		}
		_ = b.ws.Strings.Preview(r.code, entry()) // committing tells of the same error
	}
	r.field.OnCommit = func() {
		b.typing = nil
		if err := b.ws.Strings.Set(r.code, entry()); err != nil {
			b.ws.Failed.Emit(err)
		}
		b.changed()
	}
	r.field.OnCancel = func() {
		b.typing = nil
		b.ws.Strings.Cancel()
		b.changed()
	}
	all := widgets.NewButton(look.Globe, "", "Show this key in all languages", func() { b.ws.Strings.Sought.Emit(r.row.Key) })
	r.box = container.New(rowLayout{depth: depth}, widgets.NewSketch(nil), r.label, r.field, all)
	return r
}

func (r *translationRow) show(table *translate.Table, row stringtable.Row) {
	r.code = table.Code
	r.row = row
	label := "In " + table.Code
	if row.Form != "" {
		label = table.Code + ", " + row.Form
	}
	r.label.SetText(label)
	r.label.Tip = "The text of " + row.Name() + " in the string table. Every entity with this key shows it."
	r.field.ShowText(table.Texts[row.Name()])
}

// superseded reports whether the slot is an empty typed text beside a key, which is shown in its place.
func (s slot) superseded() bool {
	if s.field.Name != "value" || s.field.Kind != scene.KindText {
		return false
	}
	key := s.parent().child("key")
	return key.field != nil && key.field.Editor == "key" && !slices.ContainsFunc(s.compared(), func(h scene.Handle) bool {
		return key.of(h).Text() == "" || s.of(h).Text() != ""
	})
}
