// Package rewind has the bar that scrubs a game in play mode, and the Changes panel, which tells who has changed a value.
package rewind

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/dialogs"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/editor/internal/workbench"
)

const (
	stepBack command.ID = "play.stepBack"
	replay   command.ID = "play.replay"
	save     command.ID = "play.saveRecording"
)

// Install adds the bar, the panel and their commands.
func Install(bench *workbench.Workbench) {
	ws := bench.Workspace
	past := &ws.Host.Rewind
	kept := func() bool { return past.Kept }
	files := &files{ws: ws, commands: bench.Commands}
	bench.Commands.Add(command.PlayMenu, []command.Command{
		{ID: stepBack, Title: "Step Back", Apart: true, Icon: look.Rewind, Keys: command.Plain(fyne.KeyF9), Enabled: kept, Run: past.StepBack},
		{
			ID: replay, Title: "Replay the Recorded Input", Icon: look.Repeat, Keys: command.WithShift(fyne.KeyF7),
			Enabled: kept, Checked: past.Replaying, Run: func() { toggleReplay(ws) },
		},
		{ID: "play.goToTick", Title: "Go to a Tick…", Enabled: kept, Run: func() { askTick(bench) }},
		{ID: save, Title: "Save Recording…", Icon: look.Film, Enabled: kept, Run: files.askToSave},
		{ID: "play.openRecording", Title: "Open Recording…", Run: files.askToOpen},
	}...)
	bench.UnderViewport.Add(newBar(bench))
	installChanges(bench)
}

func toggleReplay(ws *session.Workspace) {
	if ws.Host.Rewind.Replaying() {
		ws.Pace(true, 0)
	} else {
		ws.Settling.Emit()
		ws.Host.Rewind.Replay()
	}
}

func askTick(bench *workbench.Workbench) {
	past := &bench.Workspace.Host.Rewind
	advice := fmt.Sprintf("The ticks from %d to %d are kept.", past.First, past.End)
	dialogs.Prompt(bench.Commands.Canvas(), "Go to a tick", advice, fmt.Sprint(past.Now), func(text string) error {
		tick, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64)
		if err != nil {
			return errors.New("type a whole number")
		}
		past.Seek(tick)
		return nil
	})
}

// clock returns the time of a tick, such as 1:07.25.
func clock(ws *session.Workspace, tick uint64) string {
	seconds := float64(tick) / float64(ws.Settings.TPS)
	return fmt.Sprintf("%d:%05.2f", int(seconds)/60, math.Mod(seconds, 60))
}
