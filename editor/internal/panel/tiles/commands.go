package tiles

import (
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/dialogs"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/tilepaint"
	"github.com/diorama-editor/diorama/scene"
)

const editTileset command.ID = "tiles.editTileset"

// addCommands returns the rows of their buttons.
func (p *panel) addCommands() fyne.CanvasObject {
	use := func(id command.ID, title string, icon fyne.Resource, key fyne.KeyName, t *paintTool) command.Command {
		t.panel = p
		return p.tools.Command(t, command.Command{ID: id, Title: title, Icon: icon, Keys: command.Plain(key)})
	}
	turn := func(id command.ID, title string, icon fyne.Resource, key fyne.KeyName, turned func(tilepaint.Stamp) tilepaint.Stamp) command.Command {
		return command.Command{ID: id, Title: title, Icon: icon, Keys: command.Plain(key), Enabled: p.hasLayer, Run: func() { p.setStamp(turned(p.stamp)) }}
	}
	toggle := func(id command.ID, title string, icon fyne.Resource, key fyne.KeyName, on *bool) command.Command {
		return command.Command{
			ID: id, Title: title, Icon: icon, Keys: command.Plain(key), Enabled: p.hasLayer, Checked: func() bool { return *on },
			Run: func() {
				*on = !*on
				p.tools.Changed.Emit()
			},
		}
	}
	p.brush = &paintTool{figure: (*stroke).trace, accumulates: true}
	tools := []command.Command{
		use(command.TileBrush, "Brush", look.Brush, fyne.KeyB, p.brush),
		use("tiles.line", "Line", look.Line, fyne.KeyN, &paintTool{figure: (*stroke).line}),
		use("tiles.rectangle", "Rectangle", look.Block, fyne.KeyU, &paintTool{figure: (*stroke).rectangle}),
		use("tiles.ellipse", "Ellipse", look.Ellipse, fyne.KeyO, &paintTool{figure: (*stroke).ellipse}),
		use("tiles.fill", "Fill", look.Bucket, fyne.KeyK, &paintTool{figure: (*stroke).fill, clicks: true}),
		use("tiles.replace", "Replace", look.Swap, fyne.KeyJ, &paintTool{figure: (*stroke).alike, clicks: true, keepsFlips: true}),
		use("tiles.eraser", "Eraser", look.Eraser, fyne.KeyX, &paintTool{figure: (*stroke).trace, accumulates: true, erases: true}),
		use("tiles.picker", "Picker", look.Dropper, fyne.KeyI, &paintTool{}),
	}
	options := []command.Command{
		p.tools.Command(newSelectTool(p), command.Command{ID: "tiles.select", Title: "Select Cells", Icon: look.Marquee, Keys: command.Plain(fyne.KeyM)}),
		turn("tiles.flipX", "Flip Left to Right", look.FlipX, fyne.KeyH, tilepaint.Stamp.FlippedX),
		turn("tiles.flipY", "Flip Top to Bottom", look.FlipY, fyne.KeyV, tilepaint.Stamp.FlippedY),
		turn("tiles.turn", "Turn", look.Rotate, fyne.KeyZ, tilepaint.Stamp.Turned),
		toggle("tiles.random", "Random Brush", look.Dice, fyne.KeyY, &p.random),
		toggle("tiles.dim", "Dim the Other Layers", look.Group, fyne.KeyD, &p.dims),
		{ID: "tiles.saveStamp", Title: "Save the Stamp…", Icon: look.Stamp, Enabled: func() bool { return p.hasLayer() && p.stamp.Inks != nil }, Run: p.askStamp},
	}
	options[1].Apart = true
	menu := &command.Menu{Title: "Tiles", Parent: command.ToolsMenu}
	p.commands.Add(menu, slices.Concat(tools, options)...)
	p.commands.Add(menu,
		command.Command{ID: "tiles.addTileset", Title: "Add a Tileset…", Apart: true, Enabled: p.ws.Editable, Run: p.askTileset},
		command.Command{ID: editTileset, Title: "Edit the Tileset", Icon: look.Pencil, Enabled: p.hasTileset, Run: p.openTileset},
		command.Command{ID: moveTileset, Title: "Move the Tileset into a File", Enabled: p.hasOwnTileset, Run: func() { p.moveToFile() }},
	)

	rows := look.Column(2)
	for _, row := range [][]command.Command{tools, options} {
		buttons := container.NewHBox()
		for _, c := range row {
			buttons.Add(p.commands.Button(c.ID))
		}
		rows.Add(buttons)
	}
	return rows
}

func (p *panel) hasLayer() bool { return p.selectedLayer() != scene.Root }

func (p *panel) askStamp() {
	stamp := p.stamp
	dialogs.Prompt(p.commands.Canvas(), "Save the stamp", "It goes into the tileset's file, and is listed beside the sheet.", "", func(name string) error {
		if strings.TrimSpace(name) == "" {
			return errors.New("type a name")
		}
		return p.ws.Tilesets.SaveStamp(stamp, strings.TrimSpace(name))
	})
}
