package editor

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

// recipeMenus holds the submenus of those sections of recipes that have one.
var recipeMenus = map[string]*command.Menu{
	"play":    {Title: "Gameplay", Parent: command.AddMenu},
	"effects": {Title: "Effects", Parent: command.AddMenu},
	"groups":  {Title: "Layouts", Parent: command.AddMenu},
	"widgets": {Title: "Controls", Parent: command.AddMenu},
}

func (w *window) addEntityCommands() {
	ws := w.ws
	for i, recipe := range ops.Recipes {
		w.commands.Add(cmp.Or(recipeMenus[recipe.Section], command.AddMenu), command.Command{
			ID: command.ID("entity.add." + recipe.Name), Title: recipe.Name, Apart: i > 0 && recipe.Section != ops.Recipes[i-1].Section,
			Enabled: w.editing, Run: func() { w.add(recipe) },
		})
	}
	w.commands.Add(command.EntityMenu, []command.Command{
		{
			ID: "entity.addComponent", Title: "Add Component…", Keys: command.WithCtrl(fyne.KeyK),
			Enabled: w.hasSelection, Run: func() { w.inspector.ShowAddComponent() },
		},
		{ID: command.PasteComponent, Title: "Paste Component", Enabled: w.hasSelection, Run: func() { w.inspector.PasteComponent() }},
		{
			ID: command.Rename, Title: "Rename", Apart: true, Keys: command.Plain(fyne.KeyF2),
			Enabled: w.hasSelection, Run: func() { w.hierarchy.Rename() },
		},
		{
			ID: command.ToggleActive, Title: "Toggle Active", Keys: command.WithCtrlShift(fyne.KeyA),
			Enabled: w.hasSelection, Run: func() { ws.SetActive(ws.Selection(), !ws.Model().ActiveSelf(ws.Primary()), false) },
		},
		{
			ID: command.ToggleLock, Title: "Toggle Lock", Keys: command.WithCtrl(fyne.KeyL),
			Enabled: w.hasSelection, Run: func() { ws.ToggleLock(ws.Selection()...) },
		},
		{
			ID: command.ToggleHidden, Title: "Hide in the Editor", Apart: true, Keys: command.WithShift(fyne.KeyH), Enabled: w.canRework,
			Checked: func() bool { return ws.Tab().Mask.IsHidden(ws.Primary()) },
			Run:     func() { ws.EditMask(func(m *session.Mask) { m.ToggleHidden(ws.Selection()...) }) },
		},
		{
			ID: command.ToggleSolo, Title: "Solo in the Editor", Keys: command.WithShift(fyne.KeyS), Enabled: w.canRework,
			Checked: func() bool { return ws.Tab().Mask.IsSolo(ws.Primary()) },
			Run:     func() { ws.EditMask(func(m *session.Mask) { m.ToggleSolo(ws.Selection()...) }) },
		},
		{
			ID: command.ShowAll, Title: "Show All", Keys: command.WithCtrlShift(fyne.KeyH),
			Run: func() { ws.EditMask(func(m *session.Mask) { *m = session.Mask{} }) },
		},
		{ID: command.Group, Title: "Group", Apart: true, Keys: command.WithCtrl(fyne.KeyG), Enabled: w.canRework, Run: w.group},
		w.shiftCommand("entity.moveUp", "Move Up", fyne.KeyUp, ops.Up),
		w.shiftCommand("entity.moveDown", "Move Down", fyne.KeyDown, ops.Down),
		w.shiftCommand("entity.moveOut", "Move Out of Parent", fyne.KeyLeft, ops.Out),
		w.shiftCommand("entity.moveIn", "Move Into Previous", fyne.KeyRight, ops.In),
	}...)
	w.addAlignCommands()
	w.addPrefabCommands()
}

func (w *window) add(recipe ops.Recipe) {
	parent, at, exactly := w.viewport.Spot()
	w.ws.Create("Add "+recipe.Name, func(tx *scene.Tx) ([]scene.Handle, error) {
		h, err := ops.Create(tx, w.ws.Measurer, recipe, parent, at, exactly)
		return []scene.Handle{h}, err
	})
}

func (w *window) group() {
	w.ws.Create(w.step("Group"), func(tx *scene.Tx) ([]scene.Handle, error) {
		h, err := ops.Group(tx, w.ws.Measurer, w.ws.Selection())
		return []scene.Handle{h}, err
	})
}

// shiftCommand returns a command that moves the selection one place in the hierarchy.
func (w *window) shiftCommand(id command.ID, title string, key fyne.KeyName, way ops.Way) command.Command {
	return command.Command{ID: id, Title: title, Keys: command.WithCtrl(key), Enabled: w.canRework, Run: func() {
		w.ws.Do(w.step("Move"), func(tx *scene.Tx) error { return ops.Shift(tx, w.ws.Measurer, w.ws.Selection(), way) })
		w.hierarchy.Reveal()
	}}
}

// arrangement gives measured entities their new places.
type arrangement func(*scene.Document, []ops.Geometry) []ops.Assignment

func (w *window) addAlignCommands() {
	// least is how many entities the command needs.
	add := func(id command.ID, title string, apart bool, least int, arrange arrangement) {
		w.commands.Add(command.AlignMenu, command.Command{
			ID: id, Title: title, Apart: apart,
			Enabled: func() bool { return w.editing() && len(w.ws.Selection()) >= least },
			Run: func() {
				w.ws.Settling.Emit()
				d := w.ws.Tab().Doc
				measured := w.ws.Timeline.Measure(d.Outermost(w.ws.Selection())...)
				w.ws.Assign("Align: "+strings.ToLower(title), arrange(d, measured)...)
			},
		})
	}
	align := func(direction geom.Vec2, fraction float64) arrangement {
		return func(d *scene.Document, all []ops.Geometry) []ops.Assignment {
			return ops.Align(d, all, direction, fraction)
		}
	}
	distribute := func(direction geom.Vec2) arrangement {
		return func(d *scene.Document, all []ops.Geometry) []ops.Assignment { return ops.Distribute(d, all, direction) }
	}
	add("align.left", "Left", true, 1, align(ops.Horizontal, 0))
	add("align.centre", "Centre", false, 1, align(ops.Horizontal, 0.5))
	add("align.right", "Right", false, 1, align(ops.Horizontal, 1))
	add("align.top", "Top", true, 1, align(ops.Vertical, 0))
	add("align.middle", "Middle", false, 1, align(ops.Vertical, 0.5))
	add("align.bottom", "Bottom", false, 1, align(ops.Vertical, 1))
	add("align.distributeX", "Distribute Horizontally", true, 3, distribute(ops.Horizontal))
	add("align.distributeY", "Distribute Vertically", false, 3, distribute(ops.Vertical))
}
