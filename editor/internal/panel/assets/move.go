package assets

import (
	"path"
	"strings"

	"github.com/diorama-editor/diorama/editor/internal/dialogs"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/internal/engine/assets"
)

func (p *panel) askMove(name string) {
	if name == "" || name == "." {
		return
	}
	const advice = "Type a new name, or a path in the project such as art/hero. Every scene that uses it is updated and saved."
	dialogs.Prompt(p.commands.Canvas(), "Rename or move "+name, advice, path.Base(name),
		func(typed string) error { return p.ws.FileOps.Move(name, destination(name, typed)) })
}

// destination completes what the user has typed for a file. A bare name stays in the file's folder,
// and any name keeps the suffix that gives the file its kind.
func destination(file, typed string) string {
	typed = strings.ReplaceAll(strings.TrimSpace(typed), `\`, "/")
	switch {
	case typed == "":
		return file
	case strings.HasSuffix(typed, "/"):
		typed += path.Base(file)
	case !strings.Contains(typed, "/"):
		typed = path.Join(path.Dir(file), typed)
	}
	if kind := assets.KindOf(file); kind != assets.File && assets.KindOf(typed) == assets.File {
		typed += strings.TrimPrefix(path.Base(file), assets.Stem(file))
	}
	return strings.TrimPrefix(typed, "/")
}

// drop moves assets that were let go over a folder into it.
func (p *panel) drop(d session.Drop) {
	at, inside := look.Holds(p.tree, d.At.X, d.At.Y)
	if !inside || !p.body.Visible() || p.tree.RowAt(at) < 0 {
		return
	}
	folder := p.folders[p.tree.RowAt(at)]
	for _, name := range d.Assets {
		if err := p.ws.FileOps.Move(name, path.Join(folder, path.Base(name))); err != nil {
			p.ws.Failed.Emit(err)
		}
	}
}
