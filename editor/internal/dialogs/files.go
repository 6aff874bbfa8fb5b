package dialogs

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/widgets"
)

// FilePicker chooses a path. Unlike Fyne's own, it never opens, let alone truncates, the file.
type FilePicker struct {
	Title, Verb string
	// Dir is the folder to start in, and Name the name to suggest.
	Dir, Name string
	// Shows says which files to list.
	Shows func(name string) bool
	// Folders lets Verb choose the folder that is listed, when no name is typed.
	Folders bool
	// Extra, if set, goes under the name.
	Extra fyne.CanvasObject
	// Accept gets an absolute path. If it returns an error, the dialog shows it and stays open.
	Accept func(path string) error

	dialog  *Dialog
	entries []fileEntry
	list    *widgets.Outline
	folder  *widgets.Label
	name    *widgets.Field
}

type fileEntry struct {
	name   string
	folder bool
}

// Show opens the picker.
func (p *FilePicker) Show(c fyne.Canvas) {
	p.folder = widgets.NewLabel("")
	p.name = widgets.NewField()
	p.list = widgets.NewOutline(func() int { return len(p.entries) }, func(i int) widgets.Row {
		row := widgets.Row{Icon: look.AssetIcon(assets.KindOf(p.entries[i].name)), Text: p.entries[i].name, Selected: i == p.list.Current()}
		if p.entries[i].folder {
			row.Icon = look.Folder
		}
		return row
	})
	p.list.Min = fyne.NewSize(540, 11*widgets.RowHeight)
	p.list.Empty = "Nothing here to choose."
	p.list.OnSelect = func(i int, _ fyne.KeyModifier) {
		if i >= 0 && (!p.entries[i].folder || p.Name == "") {
			p.setName(p.entries[i].name)
		}
	}
	p.list.OnActivate = func(i int) { p.choose(p.entries[i].name) }
	p.name.PlaceHolder = "A name, or a whole path"
	up := widgets.NewButton(look.Up, "", "The folder above", func() { p.enter(filepath.Dir(p.Dir)) })
	up.Framed = true
	body := look.Column(6, container.NewBorder(nil, nil, up, nil, look.Pad(p.folder, 4, 0)), look.On(theme.ColorNameInputBackground, p.list), p.name)
	if p.Extra != nil {
		body.Add(p.Extra)
	}
	p.dialog = Show(c, p.Title, body, Choice{Title: "Cancel"}, Choice{p.Verb, func() { p.choose(p.name.Text) }})
	p.name.OnKey = func(key *fyne.KeyEvent) bool { return p.dialog.Key(key) || p.list.Step(key) }
	p.list.OnKey = func(key *fyne.KeyEvent) bool { return key.Name == fyne.KeyEscape && p.dialog.Key(key) }
	p.enter(p.Dir)
	p.name.FocusIn(c)
}

func (p *FilePicker) setName(name string) {
	p.name.Commit()
	p.name.ShowText(name)
}

func (p *FilePicker) enter(dir string) {
	found, err := os.ReadDir(dir)
	if err != nil {
		p.dialog.Finish(err)
		return
	}
	p.Dir = dir
	p.entries = nil
	for _, entry := range found {
		info, err := os.Stat(filepath.Join(dir, entry.Name())) // through links
		if err == nil && !project.Hidden(entry.Name()) && (info.IsDir() || p.Shows(entry.Name())) {
			p.entries = append(p.entries, fileEntry{entry.Name(), info.IsDir()})
		}
	}
	rank := map[bool]int{true: 0, false: 1}
	slices.SortStableFunc(p.entries, func(a, b fileEntry) int {
		return cmp.Or(cmp.Compare(rank[a.folder], rank[b.folder]), cmp.Compare(strings.ToLower(a.name), strings.ToLower(b.name)))
	})
	p.folder.SetText(dir)
	p.setName(p.Name)
	p.list.Reveal(0)
	p.list.SetCurrent(-1)
	p.list.Refresh()
}

func (p *FilePicker) choose(name string) {
	path := name
	if home, err := os.UserHomeDir(); err == nil && (name == "~" || strings.HasPrefix(name, "~/")) {
		path = filepath.Join(home, name[1:])
	} else if !filepath.IsAbs(name) {
		path = filepath.Join(p.Dir, name)
	}
	switch info, err := os.Stat(path); {
	case name == "" && !p.Folders:
		p.dialog.Finish(errors.New("type a name"))
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		p.dialog.Finish(fmt.Errorf("cannot reach %s: %w", path, errors.Unwrap(err)))
	case name != "" && err == nil && info.IsDir():
		p.enter(filepath.Clean(path))
	default:
		p.dialog.Finish(p.Accept(filepath.Clean(path)))
	}
}

// AskVariant asks where a variant of a prefab is to go, and has create make it.
func AskVariant(c fyne.Canvas, prefab string, create func(of, name string) error) {
	advice := "A variant is a prefab that is an instance of " + prefab + ". It has what you change in it, and follows the original in all else."
	suggestion := path.Join(path.Dir(prefab), assets.Stem(prefab)+"-variant"+assets.SceneSuffix)
	Prompt(c, "Make a variant", advice, suggestion, func(name string) error { return create(prefab, name) })
}

// PickScene asks for one of some scenes.
func PickScene(c fyne.Canvas, prompt string, names []string, picked func(name string)) {
	rows := make([]widgets.Row, len(names))
	for i, name := range names {
		rows[i] = widgets.Row{Icon: look.Scene.In(look.Prefab), Text: assets.Stem(name), Detail: name}
	}
	Pick(c, prompt, rows, func(i int) { picked(names[i]) })
}
