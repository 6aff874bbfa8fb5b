package viewport

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/build"
	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/widgets"
)

// notice is something that is amiss, with the title and the command of a button that may help.
type notice struct {
	text, button string
	command      command.ID
}

func hostNotice(ws *session.Workspace) notice {
	if ws.Host.GaveUp {
		return notice{ws.Host.Trouble, "Restart", command.RestartHost}
	}
	return notice{text: ws.Host.Trouble}
}

func codeNotice(code *build.Code) notice {
	switch code.State {
	case build.Unasked, build.Refused:
		return notice{"This project's Go code is not running, so its systems and drawing are missing.", "Run It…", command.Trust}
	case build.Crashing:
		return notice{"The game keeps stopping, so the viewport runs without its code. The Console has its last words.", "Try Again", command.Rebuild}
	case build.Broken:
		if code.Running() {
			return notice{"The game's code has errors. This is its last good build.", "Show Them", command.ShowProblems}
		}
		return notice{"The game's code cannot be built, so the viewport runs without it.", "Show Why", command.ShowProblems}
	default:
		return notice{}
	}
}

func folderNotice(ws *session.Workspace) notice {
	if !ws.Disk.FolderGone {
		return notice{}
	}
	return notice{"The project's folder is no longer at " + ws.Project.Dir + ". Your open scenes are safe.", "Find It…", command.FindProject}
}

func upgradeNotice(ws *session.Workspace) notice {
	lacking := ws.HostLacks()
	if lacking == "" {
		return notice{}
	}
	text := "The game has Diorama " + ws.Host.Library + ", so the viewport and play mode leave out " + lacking + "."
	if !ws.Code.Running() {
		return notice{text: text + " Run diorama upgrade in its folder, and build it again."}
	}
	return notice{text, "Upgrade…", command.Upgrade}
}

func fileNotice(t *session.Tab) notice {
	if t.Conflict != nil {
		return notice{text: t.FileName() + " has conflicts. It shows the sides that are chosen below, and cannot be edited until you apply them."}
	}
	return notice{text: t.Notice}
}

func notices(ws *session.Workspace) []notice {
	all := []notice{folderNotice(ws), hostNotice(ws), codeNotice(ws.Code), upgradeNotice(ws), {text: ws.Host.Rewind.PartingText()}, fileNotice(ws.Tab())}
	if ws.Front() != ws.Tab() {
		all = append(all, fileNotice(ws.Front()))
	}
	return all
}

// banner says what is amiss with the host, the game's code or the scene's file.
func (p *Panel) banner() fyne.CanvasObject {
	text := widgets.NewLabel("")
	text.Wraps = true
	text.Tone = theme.ColorNameWarning
	var offered notice
	help := widgets.NewButton(nil, "", "", func() { p.commands.Run(offered.command) })
	help.Framed = true
	banner := look.On(theme.ColorNameHeaderBackground, look.Pad(container.NewBorder(nil, nil, nil, container.NewCenter(help), text), 8, 3))
	show := func() {
		var lines []string
		offered = notice{}
		for _, n := range notices(p.ws) {
			if n.text != "" {
				lines = append(lines, n.text)
			}
			if offered.button == "" {
				offered = n
			}
		}
		text.SetText(strings.Join(lines, "\n"))
		if help.Text != offered.button {
			help.Text = offered.button
			banner.Refresh()
		}
		look.SetShown(help, help.Text != "")
		look.SetShown(banner, text.Text != "")
	}
	p.ws.Touched.Listen(show)
	p.ws.Host.Troubled.Listen(show)
	show()
	return banner
}
