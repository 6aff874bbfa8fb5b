package timeline

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"github.com/diorama-editor/diorama/editor/internal/clips"
	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/dialogs"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/runtime/animate"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

var (
	loopTitles = []string{"Once", "Repeat", "Ping-pong"}
	easeTitles = []string{"Linear", "Ease In and Out", "Ease In", "Ease Out", "Hold", "Back", "Bounce", "Elastic"}
	steps      = []time.Duration{time.Millisecond, 10 * time.Millisecond, 50 * time.Millisecond, 100 * time.Millisecond, 250 * time.Millisecond}
)

func stepTitle(step time.Duration) string {
	if step == steps[0] {
		return "Off"
	}
	return fmt.Sprintf("%g s", step.Seconds())
}

func (p *panel) snapMenu() *fyne.Menu {
	menu := fyne.NewMenu("")
	for _, step := range steps {
		menu.Items = append(menu.Items, &fyne.MenuItem{Label: stepTitle(step), Checked: step == p.sheet.step, Action: func() {
			p.sheet.step = step
			p.refresh()
		}})
	}
	return menu
}

// errChanged refuses the answer to a dialog that was about a clip which has changed since.
var errChanged = errors.New("the scene has changed meanwhile; cancel, and begin again")

// same reports whether the clip is still as it was when a menu or a dialog opened.
func (p *panel) same(c *clips.Clip) bool { return reflect.DeepEqual(c, p.timeline.Clip()) }

// do makes an edit of a clip, unless that has changed.
func (p *panel) do(c *clips.Clip, label string, edit scene.Edit) {
	p.ws.Settling.Emit()
	if p.same(c) {
		p.ws.Do(label, edit)
	}
}

func (p *panel) canAddClip() bool {
	return p.ws.Editable() && cmp.Or(p.ws.Primary(), p.timeline.Owner()) != scene.Root
}

func (p *panel) clipMenu() *fyne.Menu {
	t := p.timeline
	c := t.Clip()
	menu := fyne.NewMenu("")
	for _, name := range clips.Names(p.ws.Tab().Doc, t.Owner()) {
		menu.Items = append(menu.Items, &fyne.MenuItem{Label: name, Checked: c != nil && c.Name == name, Action: func() { t.Choose(t.Owner(), name) }})
	}
	if len(menu.Items) > 0 {
		menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
	}
	menu.Items = append(menu.Items, p.commands.Item("timeline.newClip"))
	if c == nil {
		return menu
	}
	play := ops.Assignment{Entity: c.Owner, Path: scene.Path{clips.Component, "play"}}
	starts := p.ws.Tab().Doc.Value(c.Owner, play.Path).Text() == c.Name
	if !starts {
		play.Value = scene.Text(c.Name)
	}
	menu.Items = append(menu.Items,
		fyne.NewMenuItem("Duplicate…", func() { p.askNewClip(c) }),
		fyne.NewMenuItem("Rename…", func() {
			p.prompt(c, "Rename the clip", "The triggers of this scene follow.", c.Name, func(name string) error { return t.RenameClip(c, name) })
		}),
		&fyne.MenuItem{Label: "Play When the Entity Becomes Active", Checked: starts, Action: func() { p.do(c, "Set animator.play", ops.Assign(play)) }},
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("Delete", func() { p.do(c, "Delete the clip "+c.Name, c.Remove) }),
	)
	return menu
}

func (p *panel) prompt(c *clips.Clip, title, advice, initial string, accept func(string) error) {
	tab := p.ws.Tab()
	dialogs.Prompt(p.commands.Canvas(), title, advice, initial, func(text string) error {
		if tab != p.ws.Tab() || !p.same(c) {
			return errChanged
		}
		return accept(strings.TrimSpace(text))
	})
}

// askNewClip gives the selected entity a clip, or a clip's owner a copy of that.
func (p *panel) askNewClip(like *clips.Clip) {
	p.commands.Run(command.ShowTimeline)
	owner := cmp.Or(p.ws.Primary(), p.timeline.Owner())
	if like != nil {
		owner = like.Owner
	}
	advice := "The clip belongs to " + session.DisplayName(p.ws.Model(), owner) + ", and can key any entity of the scene."
	p.prompt(p.timeline.Clip(), "New clip", advice, "", func(name string) error { return p.timeline.AddClip(owner, name, like) })
}

func (p *panel) loopMenu() *fyne.Menu {
	c := p.timeline.Clip()
	menu := fyne.NewMenu("")
	for i, title := range loopTitles {
		menu.Items = append(menu.Items, &fyne.MenuItem{Label: title, Checked: int(c.Loop) == i, Action: func() {
			p.do(c, "Set how "+c.Name+" loops", c.Set("loop", choice(clips.Loops, i)))
		}})
	}
	menu.Items = append(menu.Items, fyne.NewMenuItemSeparator(), fyne.NewMenuItem("Length…", func() {
		p.prompt(c, "Length of the clip", "In seconds. A clip always lasts until its last key.", fmt.Sprint(c.Length().Seconds()), func(text string) error {
			seconds, err := widgets.ParseNumber(text)
			if err == nil {
				length := time.Duration(min(max(seconds, 0), maxTime.Seconds()) * float64(time.Second)).Round(time.Millisecond)
				p.do(c, "Set the length of "+c.Name, c.Set("length", scene.Text(length.String())))
			}
			return err
		})
	}))
	return menu
}

// choice returns one of some choices, or no value for the first, which is the default.
func choice(choices []string, i int) scene.Value {
	if i == 0 {
		return scene.Value{}
	}
	return scene.Text(choices[i])
}

// pickTrack offers the fields of the selected entity.
func (p *panel) pickTrack() {
	d := p.ws.Tab().Doc
	h := cmp.Or(p.ws.Primary(), p.timeline.Owner())
	var rows []widgets.Row
	var paths []scene.Path
	var offer func(scene.Path, *scene.Field)
	offer = func(path scene.Path, f *scene.Field) {
		if tracked, _ := p.timeline.KeyState(h, path); p.timeline.CanKey(path) && !tracked {
			rows = append(rows, widgets.Row{Icon: look.ComponentIcon(path[0]), Text: path.String(), Detail: f.Doc})
			paths = append(paths, path)
		}
		fields := f.Fields
		if f.Editor == "uniforms" {
			fields = ops.UniformFields(p.ws.Assets, d.Value(h, path[:1]))
		}
		for i := range fields {
			offer(path.With(fields[i].Name), &fields[i])
		}
	}
	for _, name := range slices.Concat([]string{"active"}, d.Components(h)) {
		if f := d.Schema().Field(scene.Path{name}); f != nil {
			offer(scene.Path{name}, f)
		}
	}
	dialogs.Pick(p.commands.Canvas(), "Find a field of "+session.DisplayName(d, h), rows, func(i int) {
		if d == p.ws.Tab().Doc && d.Has(h) {
			p.timeline.ToggleKey([]scene.Handle{h}, paths[i])
		}
	})
}

// askEvent edits the event at a time, or adds one there.
func (p *panel) askEvent(at time.Duration) {
	c := p.timeline.Clip()
	events := slices.Clone(c.Events)
	i := clips.IndexAt(events, at)
	if i < 0 {
		i = len(events)
		events = append(events, clips.Key{})
	}
	const silence = "No sound"
	name := widgets.NewField()
	name.PlaceHolder = "A name, which the game is told"
	name.ShowText(events[i].Written.Get("name").Text())
	sound := widget.NewSelect(append([]string{silence}, p.ws.Files.OfKind(assets.Sound)...), nil)
	sound.Selected = cmp.Or(scene.AssetPath(events[i].Written.Get("sound")), silence)
	var d *dialogs.Dialog
	accept := func() error {
		file := strings.TrimPrefix(sound.Selected, silence)
		switch {
		case !p.same(c):
			return errChanged
		case file == "" && strings.TrimSpace(name.Text) == "":
			return errors.New("type a name, or choose a sound")
		}
		events[i] = clips.NewEvent(at, strings.TrimSpace(name.Text), file)
		p.do(c, "Set an event of "+c.Name, func(tx *scene.Tx) error { return c.PutRow(tx, clips.EventRow, events) })
		return nil
	}
	d = dialogs.Show(p.commands.Canvas(), fmt.Sprintf("Event at %.2f s", at.Seconds()), look.Column(6, name, sound),
		dialogs.Choice{Title: "Cancel"}, dialogs.Choice{Title: "OK", Run: func() { d.Finish(accept()) }})
	name.OnKey = d.Key
	name.FocusIn(p.commands.Canvas())
}

func (p *panel) trackMenu(row int) *fyne.Menu {
	c := p.timeline.Clip()
	return fyne.NewMenu("",
		fyne.NewMenuItem("Give the Track to Another Entity", func() {
			needs := ""
			if path := c.Tracks[row].Path; len(path) > 1 && path[0] != "transform" {
				needs = path[0]
			}
			p.ws.Pointing.Ask(needs, func(h scene.Handle) { p.do(c, "Retarget "+c.Tracks[row].Name, c.Retarget(row, h)) })
		}),
		fyne.NewMenuItem("Delete the Track", func() { p.do(c, "Delete the track "+c.Tracks[row].Name, c.RemoveTrack(row)) }),
	)
}

func (p *panel) keyMenu() *fyne.Menu {
	menu := fyne.NewMenu("", &fyne.MenuItem{Label: "Easing", ChildMenu: p.easeMenu(), Disabled: len(p.sheet.selected) == 0}, fyne.NewMenuItemSeparator())
	for _, id := range []command.ID{command.Cut, command.Copy, command.Paste} {
		menu.Items = append(menu.Items, p.commands.Item(id))
	}
	menu.Items = append(menu.Items, &fyne.MenuItem{Label: "Delete", Disabled: len(p.sheet.selected) == 0, Action: p.sheet.Delete})
	return menu
}

func (p *panel) easeMenu() *fyne.Menu {
	c := p.timeline.Clip()
	now, _ := p.sheet.ease()
	keys := maps.Clone(p.sheet.selected)
	maps.DeleteFunc(keys, func(place clips.Place, _ bool) bool { return place.Row == clips.EventRow })
	menu := fyne.NewMenu("")
	for i, title := range easeTitles {
		menu.Items = append(menu.Items, &fyne.MenuItem{Label: title, Icon: look.Curve(title, animate.Ease(i).Apply), Checked: int(now) == i, Action: func() {
			p.do(c, "Set the easing of keys", c.Rework(keys, func(key clips.Key) []clips.Key {
				key.Written = key.Written.With("ease", choice(clips.Eases, i))
				return []clips.Key{key}
			}))
		}})
	}
	return menu
}
