package viewport

import (
	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/dialogs"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/widgets"
)

// The commands that the toolbar has buttons for.
const (
	sceneView  command.ID = "view.scene"
	gameView   command.ID = "view.game"
	allScreens command.ID = "view.allScreens"
	actualSize command.ID = "view.actualSize"
	moveTool   command.ID = "tools.move"
	rotateTool command.ID = "tools.rotate"
	scaleTool  command.ID = "tools.scale"
	rectTool   command.ID = "tools.rect"
	grid       command.ID = "tools.grid"
	guides     command.ID = "tools.guides"
	pixelSnap  command.ID = "tools.pixelSnap"
)

var toolbar = [][]command.ID{{sceneView, gameView, allScreens}, {moveTool, rotateTool, scaleTool, rectTool}, {grid, guides, pixelSnap}}

func (p *Panel) addViewCommands() {
	aids := &p.ws.Prefs.Aids
	editing := func() bool { return !p.ws.Playing() }
	p.commands.Add(command.ViewMenu, []command.Command{
		{ID: sceneView, Title: "Scene", Keys: command.WithCtrl(fyne.Key1), Checked: func() bool { return !p.game }, Run: func() { p.setGame(false) }},
		{
			ID: gameView, Title: "Game", Keys: command.WithCtrl(fyne.Key2),
			Checked: func() bool { return p.game && !p.all }, Run: func() { p.showGame(false) },
		},
		{
			ID: allScreens, Title: "All Screens", Icon: look.Screens, Keys: command.WithCtrl(fyne.Key3),
			Enabled: editing, Checked: func() bool { return p.all }, Run: func() { p.showGame(true) },
		},
		{ID: command.FrameSelection, Title: "Frame Selection", Apart: true, Icon: look.Fit, Keys: command.Plain(fyne.KeyF), Run: p.frameSelection},
		p.zoomCommand("view.zoomIn", "Zoom In", fyne.KeyEqual, func(float64) float64 { return 1.5 }),
		p.zoomCommand("view.zoomOut", "Zoom Out", fyne.KeyMinus, func(float64) float64 { return 1 / 1.5 }),
		p.zoomCommand(actualSize, "Actual Size", fyne.Key0, func(now float64) float64 { return 1 / now }),
		p.toggle(&aids.Rulers, command.Command{ID: "view.rulers", Title: "Rulers", Apart: true}),
		p.toggle(&aids.Shapes, command.Command{ID: "view.shapes", Title: "Shapes"}),
		p.toggle(&aids.Collision, command.Command{ID: "view.collision", Title: "Collision"}),
		p.toggle(&aids.Lighting, command.Command{ID: "view.lighting", Title: "Lighting", Keys: command.WithShift(fyne.KeyL)}),
		{
			ID: command.PreviewAnimations, Title: "Preview Animations", Icon: look.Play, Keys: command.Plain(fyne.KeyP),
			Enabled: editing, Checked: p.ws.Host.Animating, Run: p.ws.Host.ToggleAnimating,
		},
	}...)
}

func (p *Panel) addToolCommands() {
	aids := &p.ws.Prefs.Aids
	selecting := func(handles func(view.Shape) []handle, c command.Command) command.Command {
		return p.tools.Command(&selectTool{s: p.surface, own: handles}, c)
	}
	p.commands.Add(command.ToolsMenu, []command.Command{
		selecting(p.moveHandles, command.Command{ID: moveTool, Title: "Move", Icon: look.Move, Keys: command.Plain(fyne.KeyW)}),
		selecting(p.rotateHandles, command.Command{ID: rotateTool, Title: "Rotate", Icon: look.Rotate, Keys: command.Plain(fyne.KeyE)}),
		selecting(p.scaleHandles, command.Command{ID: scaleTool, Title: "Scale", Icon: look.Scale, Keys: command.Plain(fyne.KeyR)}),
		selecting(p.rectHandles, command.Command{ID: rectTool, Title: "Rect", Icon: look.Rect, Keys: command.Plain(fyne.KeyT)}),
		p.toggle(&aids.Grid, command.Command{ID: grid, Title: "Grid", Apart: true, Icon: look.Grid, Keys: command.Plain(fyne.KeyG)}),
		{ID: "tools.gridSize", Title: "Grid Size…", Run: p.askGridSize},
		p.toggle(&aids.Guides, command.Command{ID: guides, Title: "Smart Guides", Icon: look.Guides}),
		p.toggle(&aids.PixelSnap, command.Command{ID: pixelSnap, Title: "Pixel Snap", Icon: look.Pixels}),
	}...)
	p.commands.Get(moveTool).Run()
}

// showGame shows the Game view, of one screen or of all.
func (p *Panel) showGame(all bool) {
	p.setAll(all)
	p.setGame(true)
}

// toggle returns c as the command that switches an aid.
func (p *Panel) toggle(aid *bool, c command.Command) command.Command {
	c.Checked = func() bool { return *aid }
	c.Run = func() {
		*aid = !*aid
		p.setGame(p.game)
	}
	return c
}

// zoomCommand returns a command that multiplies the zoom by what factor makes of it.
func (p *Panel) zoomCommand(id command.ID, title string, key fyne.KeyName, factor func(zoom float64) float64) command.Command {
	return command.Command{ID: id, Title: title, Keys: command.WithCtrl(key), Enabled: func() bool { return !p.game }, Run: func() {
		_, zoom := p.sceneLens()
		p.zoomAt(p.Area().Center(), factor(zoom))
	}}
}

func (p *Panel) askGridSize() {
	aids := &p.ws.Prefs.Aids
	dialogs.Prompt(p.canvas(), "Grid size", "The distance between lines, in world units.", number(aids.GridSize), func(text string) error {
		size, err := widgets.ParseNumber(text)
		if err == nil {
			aids.Grid = true
			aids.GridSize = max(size, 0.001)
			p.refresh()
		}
		return err
	})
}
