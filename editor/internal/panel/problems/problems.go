// Package problems is the Problems panel.
package problems

import (
	"fmt"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/dock"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/editor/internal/workbench"
	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// Install adds the list of findings. Choosing one selects its entity and shows its field.
func Install(bench *workbench.Workbench) {
	ws := bench.Workspace
	var list *widgets.Outline
	list = widgets.NewOutline(func() int { return len(ws.Problems.Findings) }, func(i int) widgets.Row {
		f := ws.Problems.Findings[i]
		return widgets.Row{
			Icon: look.Severity(f.Severity), Text: f.Message, Tip: f.Message, Detail: ws.Tab().Doc.Path(f.Entity),
			Note: fmt.Sprintf("%s:%d", f.File, f.Line), Selected: i == list.Current(),
		}
	})
	list.Empty = "No problems."
	list.OnSelect = func(i int, _ fyne.KeyModifier) {
		if i < 0 {
			return
		}
		f := ws.Problems.Findings[i]
		if f.Entity != scene.Root {
			ws.Select(f.Entity)
		} else if name := documentOf(ws, f); name != "" {
			ws.Open(name)
		}
		ws.Sought.Emit(f.Field)
	}
	ws.Problems.Checked.Listen(list.Refresh)
	ws.Problems.Checked.Listen(bench.Dock.Refresh)
	bench.Dock.Add(dock.Page{Name: "problems", Title: "Problems", Body: list, Badge: func() (int, fyne.Resource) {
		worst := scene.Warning
		if ws.Problems.Findings.Err() != nil {
			worst = scene.Error
		}
		return len(ws.Problems.Findings), look.Severity(worst)
	}})
}

// documentOf returns the resource that a finding is in, or "".
func documentOf(ws *session.Workspace, f scene.Finding) string {
	for _, name := range ws.Files.Names {
		if kind := filekind.In(ws.Settings, name); kind != nil && kind.Keys != nil && (f.File == name || f.File == project.Shown(ws.Project.Path(name))) {
			return name
		}
	}
	return ""
}
