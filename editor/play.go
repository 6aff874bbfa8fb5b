package editor

import (
	"fmt"
	"os"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/dialogs"
	"github.com/diorama-editor/diorama/editor/internal/look"
)

func speedTitle(speed float64) string { return fmt.Sprintf("%g×", speed) }

func (w *window) addPlayCommands() {
	ws := w.ws
	host := w.ws.Host
	w.commands.Add(command.PlayMenu, []command.Command{
		{ID: command.Play, Title: "Play", Icon: look.Play, Keys: command.Plain(fyne.KeyF5), Checked: ws.Playing, Run: w.playOrStop},
		{
			ID: command.Pause, Title: "Pause", Icon: look.Pause, Keys: command.Plain(fyne.KeyF7),
			Checked: host.Paused, Run: func() { ws.Pace(!host.Paused(), 0) },
		},
		{ID: command.Step, Title: "Step", Icon: look.Step, Keys: command.Plain(fyne.KeyF10), Run: func() { ws.Pace(true, 1) }},
		{
			ID: command.Stop, Title: "Stop", Icon: look.Stop, Keys: []command.Key{{Name: fyne.KeyF8}, {Name: fyne.KeyF5, With: command.Shift}},
			Enabled: ws.Playing, Run: host.Stop,
		},
	}...)
	for i, speed := range []float64{0.1, 0.25, 0.5, 1, 2, 4} {
		w.commands.Add(command.SpeedMenu, command.Command{
			ID: command.ID(fmt.Sprint("play.speed.", speed)), Title: speedTitle(speed), Apart: i == 0,
			Checked: func() bool { return host.Speed() == speed }, Run: func() { host.SetSpeed(speed) },
		})
	}
	host.Copied.Listen(func(text string) { fyne.CurrentApp().Clipboard().SetContent(text) })
	w.commands.Add(command.PlayMenu, command.Command{
		ID: "play.forgetSaves", Title: "Delete Saved Games…", Enabled: func() bool { return ws.SaveFolder() != "" }, Run: w.askToDeleteSaves,
	})
	w.commands.Add(command.PlayMenu, command.Command{ID: command.RestartHost, Title: "Restart the Host", Run: host.Restart})
}

// playOrStop starts or resumes the game, or stops one that is running.
func (w *window) playOrStop() {
	if w.ws.Playing() && !w.ws.Host.Paused() && !w.ws.Host.Rewind.Replaying() {
		w.ws.Host.Stop()
	} else {
		w.ws.Pace(false, 0)
	}
}

func (w *window) askToDeleteSaves() {
	folder := w.ws.SaveFolder()
	remove := func() {
		if err := os.RemoveAll(folder); err != nil {
			w.ws.Said.Emit("The saved games cannot be deleted: " + err.Error())
		}
	}
	const text = "This deletes the games and the settings that have been saved in play mode. Those of an exported game stay."
	dialogs.Ask(w.Canvas(), "Delete saved games?", text, dialogs.Choice{Title: "Cancel"}, dialogs.Choice{Title: "Delete", Run: remove})
}
