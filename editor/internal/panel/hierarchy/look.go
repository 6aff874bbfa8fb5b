package hierarchy

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

func (p *Panel) row(i int) widgets.Row {
	model := p.ws.Model()
	r := p.rows[i]
	if !model.Has(r.entity) {
		return widgets.Row{} // despawned since the rows were last listed
	}
	h := r.entity
	children := len(model.Children(r.entity))
	icon := look.EntityIcon(model.Components(h), children > 0)
	out := widgets.Row{
		Depth: int(r.depth), Text: session.DisplayName(model, h), Selected: p.ws.IsSelected(h),
		Foldable: children > 0 && !p.filtering(), Open: p.isOpen(h, r.depth),
	}
	if origin := p.ws.Tab().Doc.Origin(h); origin.Instance != scene.Root && p.ws.Authored(h) {
		out.Style.Color = theme.Color(look.Prefab)
		out.Tip = "Comes with " + origin.Prefab
		if origin.Instance == h {
			icon = look.Scene.In(look.Prefab)
			out.Tip = "An instance of " + origin.Prefab
		}
	}
	toggle := widgets.RowButton{Icon: look.Ticked.In(theme.ColorNameDisabled), Tip: "Switch off, in the game too. Alt-click switches all inside it too."}
	faded := theme.Color(theme.ColorNameDisabled)
	switch above := session.InactiveAncestor(model, h); {
	case !model.ActiveSelf(h):
		out.Style.Color = look.Muted()
		icon = icon.In(theme.ColorNamePlaceHolder)
		toggle = widgets.RowButton{Icon: look.Unticked.In(theme.ColorNameWarning), Tip: "Switch on, in the game too. Alt-click switches all inside it too."}
	case above != scene.Root:
		icon = icon.In(theme.ColorNameDisabled)
		out.Style = widgets.Style{Color: faded, Italic: true}
		out.Tip = "Inactive, because " + session.DisplayName(model, above) + " is switched off"
		toggle.Icon = look.Ticked.In(theme.ColorNameInputBorder)
	case p.filtering() && !r.matches:
		out.Style.Color = look.Muted()
	case !p.ws.Authored(h):
		out.Style.Color = theme.Color(look.Playing)
		out.Tip = "Spawned by the game"
	}
	out.Icon = icon
	if p.ws.Authored(h) {
		if findings := p.ws.Problems.Of(h); len(findings) > 0 {
			out.Icon = look.Severity(findings[0].Severity)
			out.Tip = findings[0].Message
		}
	}
	lock := widgets.RowButton{Icon: look.Unlocked.In(theme.ColorNameDisabled), Tip: "Lock against picking in the viewport", Shy: true}
	if p.ws.Tab().Locked[h] {
		lock = widgets.RowButton{Icon: look.Locked.In(theme.ColorNamePlaceHolder), Tip: "Unlock"}
	}
	out.Buttons = []widgets.RowButton{lock, p.eye(h), toggle}
	return out
}

// eye returns the button that hides an entity in the editor.
func (p *Panel) eye(h scene.Handle) widgets.RowButton {
	switch mask := &p.ws.Tab().Mask; {
	case mask.IsHidden(h):
		return widgets.RowButton{Icon: look.Hidden.In(theme.ColorNamePrimary), Tip: "Hidden in the editor only. Click to show it."}
	case mask.IsSolo(h):
		return widgets.RowButton{Icon: look.Solo.In(theme.ColorNamePrimary), Tip: "Shown alone, in the editor only. Click to show the rest."}
	case p.ws.Authored(h) && !mask.Shows(p.ws.Tab().Doc, h):
		return widgets.RowButton{Icon: look.Hidden.In(theme.ColorNameInputBorder), Tip: "Hidden in the editor, along with others"}
	}
	return widgets.RowButton{Icon: look.Shown.In(theme.ColorNameDisabled), Tip: "Hide in the editor only. Alt-click shows it alone.", Shy: true}
}

// deep is what makes a click act on a whole subtree. Shift serves where the desktop takes Alt.
const deep = fyne.KeyModifierAlt | fyne.KeyModifierShift

// The buttons of a row.
const (
	lockButton = iota
	eyeButton
	activeButton
)

func (p *Panel) button(i, button int, held fyne.KeyModifier) {
	h := p.rows[i].entity
	switch button {
	case lockButton:
		p.ws.ToggleLock(h)
	case eyeButton:
		p.ws.EditMask(func(mask *session.Mask) {
			if held&deep != 0 || mask.IsSolo(h) {
				mask.ToggleSolo(h)
			} else {
				mask.ToggleHidden(h)
			}
		})
	case activeButton:
		p.ws.SetActive([]scene.Handle{h}, !p.ws.Model().ActiveSelf(h), held&deep != 0)
	}
}
