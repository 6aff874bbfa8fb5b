package editor

import (
	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/editor/internal/tool"
	"github.com/diorama-editor/diorama/scene"
)

func (w *window) editing() bool      { return w.ws.Editable() }
func (w *window) hasSelection() bool { return len(w.ws.Selection()) > 0 }
func (w *window) canRework() bool    { return w.editing() && w.hasSelection() }
func (w *window) canCut() bool       { return w.editing() && (w.hasSelection() || w.selector() != nil) }

// step returns the label of a step that does something to the selection.
func (w *window) step(verb string) string { return verb + w.ws.Subject(w.ws.Selection()) }

func (w *window) addEditCommands() {
	ws := w.ws
	w.commands.Add(command.EditMenu, []command.Command{
		{ID: "edit.undo", Title: "Undo", Keys: command.WithCtrl(fyne.KeyZ), Enabled: ws.CanUndo, Run: ws.Undo},
		{
			ID: "edit.redo", Title: "Redo", Keys: append(command.WithCtrl(fyne.KeyY), command.WithCtrlShift(fyne.KeyZ)...),
			Enabled: ws.CanRedo, Run: ws.Redo,
		},
		{ID: command.Cut, Title: "Cut", Apart: true, Keys: command.WithCtrl(fyne.KeyX), Enabled: w.canCut, Run: w.cut},
		{ID: command.Copy, Title: "Copy", Keys: command.WithCtrl(fyne.KeyC), Enabled: w.canCut, Run: func() { w.copy() }},
		{ID: command.Paste, Title: "Paste", Keys: command.WithCtrl(fyne.KeyV), Enabled: w.editing, Run: w.paste},
		{ID: command.Duplicate, Title: "Duplicate", Keys: command.WithCtrl(fyne.KeyD), Enabled: w.canRework, Run: w.duplicate},
		{
			ID: command.Delete, Title: "Delete", Keys: append(command.Plain(fyne.KeyDelete), command.WithCtrl(fyne.KeyBackspace)...),
			Enabled: w.canCut, Run: func() { w.delete("Delete") },
		},
		{ID: "edit.selectAll", Title: "Select All", Apart: true, Keys: command.WithCtrl(fyne.KeyA), Run: w.selectAll},
		{
			ID: command.SelectNone, Title: "Select None", Keys: command.Plain(fyne.KeyEscape), Run: w.escape,
			Enabled: func() bool { return w.hasSelection() || w.errand() != nil },
		},
		{ID: "edit.find", Title: "Find", Keys: command.WithCtrl(fyne.KeyF), Run: w.find},
		{ID: "edit.findField", Title: "Find a Field", Keys: command.WithCtrlShift(fyne.KeyF), Run: func() { w.inspector.FocusSearch() }},
	}...)
}

// errand returns the tool in use if Escape is to end it, and otherwise nil.
func (w *window) errand() tool.Errand {
	errand, _ := w.bench.Tools.Current().(tool.Errand)
	return errand
}

// selector returns the focused widget or the tool in use, if that has a selection of its own, and otherwise nil.
func (w *window) selector() tool.Selector {
	if selector, ok := w.Canvas().Focused().(tool.Selector); ok && selector.Selecting() {
		return selector
	}
	if selector, ok := w.bench.Tools.Current().(tool.Selector); ok && selector.Selecting() {
		return selector
	}
	return nil
}

func (w *window) selectAll() {
	if own, ok := w.selector().(interface{ SelectAll() }); ok {
		own.SelectAll()
	} else {
		w.hierarchy.SelectAll()
	}
}

func (w *window) escape() {
	if errand := w.errand(); errand != nil {
		errand.Dismiss()
	} else {
		w.ws.Select()
	}
}

// find searches the document in front: a scene for entities, and a resource for fields.
func (w *window) find() {
	if w.ws.Front().IsResource() {
		w.inspector.FocusSearch()
	} else {
		w.hierarchy.FocusFilter()
	}
}

// copy reports whether the selection is now on the clipboard.
func (w *window) copy() bool {
	w.ws.Settling.Emit()
	if selector := w.selector(); selector != nil {
		fyne.CurrentApp().Clipboard().SetContent(selector.Copied())
		return true
	}
	text, err := w.ws.Tab().Doc.Copy(w.ws.Selection()...)
	if err != nil {
		w.fail(err)
		return false
	}
	fyne.CurrentApp().Clipboard().SetContent(text)
	return true
}

func (w *window) cut() {
	if w.copy() {
		w.delete("Cut")
	}
}

func (w *window) paste() {
	text := fyne.CurrentApp().Clipboard().Content()
	for _, paste := range w.bench.Pasters {
		if paste(text) {
			return
		}
	}
	w.ws.Create("Paste", func(tx *scene.Tx) ([]scene.Handle, error) { return ops.Paste(tx, text, w.ws.Primary()) })
}

func (w *window) duplicate() {
	w.ws.Create(w.step("Duplicate"), func(tx *scene.Tx) ([]scene.Handle, error) { return ops.Duplicate(tx, w.ws.Selection()) })
}

func (w *window) delete(verb string) {
	if selector := w.selector(); selector != nil {
		selector.Delete()
		return
	}
	w.ws.Do(w.step(verb), func(tx *scene.Tx) error { return ops.Delete(tx, w.ws.Selection()) })
}
