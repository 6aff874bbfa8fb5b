// Package conflicts is the panel in which the user chooses between two versions of a scene.
package conflicts

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/dock"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/editor/internal/workbench"
	"github.com/diorama-editor/diorama/widgets"
)

type panel struct {
	ws *session.Workspace
	// conflict is the conflict that rows were made for.
	conflict *session.Conflict
	rows     []row
	list     *widgets.Outline
	sides    [2]*widgets.Button
	apply    *widgets.Button
	note     *widgets.Label
}

// row is the title of a hunk, whose side is -1, or a line of one of its sides.
type row struct {
	hunk, side int
	text       string
	first      bool
}

// maxLines is the most that is shown of one side.
const maxLines = 12

// Install adds the panel, which has a tab while there are conflicts. A click on a side chooses it,
// and the viewport shows the result at once.
func Install(bench *workbench.Workbench) {
	ws := bench.Workspace
	p := &panel{ws: ws, note: widgets.NewLabel("")}
	p.list = widgets.NewOutline(func() int { return len(p.rows) }, p.row)
	p.list.OnSelect = func(i int, _ fyne.KeyModifier) {
		if i >= 0 && p.conflict != nil && p.rows[i].side >= 0 {
			ws.Disk.Choose(ws.Front(), p.rows[i].side == 1, p.rows[i].hunk)
		}
	}
	for side := range p.sides {
		p.sides[side] = widgets.NewButton(nil, "", "", func() {
			if p.conflict == nil { // it has ended under the pointer
				return
			}
			all := make([]int, len(p.conflict.Hunks))
			for i := range all {
				all[i] = i
			}
			ws.Disk.Choose(ws.Front(), side == 1, all...)
		})
		p.sides[side].Framed = true
	}
	p.apply = widgets.NewButton(look.Check, "Apply", "Keep these choices, and go on editing", func() {
		if p.conflict != nil {
			ws.Disk.Resolve(ws.Front())
		}
	})
	p.apply.On = true
	bar := container.NewBorder(nil, nil, nil, container.NewHBox(p.sides[0], p.sides[1], p.apply), p.note)
	ws.Touched.Listen(p.refresh)
	ws.Touched.Listen(bench.Dock.Refresh)
	bench.Dock.Add(dock.Page{
		Name: "conflicts", Title: "Conflicts", Body: look.Docked(look.Pad(bar, 8, 3), p.list, nil),
		Needed: func() bool { return ws.Front().Conflict != nil },
		Badge:  func() (int, fyne.Resource) { return len(ws.Front().Conflict.Hunks), look.Warning },
	})
}

var nameKey = regexp.MustCompile(`(?m)^[ {-]*"?name"?: *([^\r\n,#}]+)`)

func (p *panel) refresh() {
	c := p.ws.Front().Conflict
	if c != p.conflict {
		p.conflict = c
		p.rows = nil
		p.build()
	}
	if c == nil {
		return
	}
	p.note.Tone = theme.ColorNamePlaceHolder
	p.note.Text = "Click a side to choose it. The viewport shows the result."
	if c.Err != nil {
		p.note.Text = "These choices make no readable file: " + c.Err.Error()
		p.note.Tone = theme.ColorNameError
	}
	p.apply.Disabled = c.Err != nil
	for side, b := range p.sides {
		b.Text = "All: " + c.Sides[side]
	}
	for _, o := range []fyne.CanvasObject{p.note, p.apply, p.sides[0], p.sides[1], p.list} {
		o.Refresh()
	}
}

func (p *panel) build() {
	if p.conflict == nil {
		return
	}
	entity := ""
	for i, hunk := range p.conflict.Hunks {
		if names := nameKey.FindAllStringSubmatch(p.conflict.Context(i), -1); names != nil {
			entity = "near " + strings.TrimSpace(names[len(names)-1][1])
		}
		p.rows = append(p.rows, row{hunk: i, side: -1, text: entity})
		for side, text := range []string{hunk.Ours, hunk.Theirs} {
			lines := slices.Collect(strings.Lines(text))
			if len(lines) > maxLines {
				lines = append(lines[:maxLines-1], fmt.Sprintf("… and %d more lines", len(lines)-maxLines+1))
			} else if len(lines) == 0 {
				lines = []string{"(nothing)"}
			}
			for j, line := range lines {
				p.rows = append(p.rows, row{hunk: i, side: side, text: strings.TrimRight(line, "\r\n"), first: j == 0})
			}
		}
	}
}

func (p *panel) row(i int) widgets.Row {
	r := p.rows[i]
	c := p.conflict
	if r.side < 0 {
		return widgets.Row{Text: fmt.Sprintf("Conflict %d of %d", r.hunk+1, len(c.Hunks)), Detail: r.text, Style: widgets.Style{Bold: true}}
	}
	chosen := c.Theirs[r.hunk] == (r.side == 1)
	out := widgets.Row{Icon: look.Blank, Text: r.text, Style: widgets.Style{Monospace: true}, Selected: chosen}
	if !chosen {
		out.Style.Color = look.Muted()
	}
	if r.first {
		out.Icon = look.Entity
		out.Note = c.Sides[r.side]
		if chosen {
			out.Icon = look.Check
		}
	}
	return out
}
