package inspector

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/editor/internal/workbench"
	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// maxCompared bounds the selected entities whose values are compared to find mixed ones. An
// edit goes to all.
const maxCompared = 300

// binding is what the rows share: the selection's values, and the edit in progress.
type binding struct {
	ws       *session.Workspace
	commands *command.Table
	input    workbench.Input
	// changed refreshes the panel, and scrolled scrolls it.
	changed  func()
	scrolled func(*fyne.ScrollEvent)

	// tab is the tab in front. targets are the entities being edited, or the Root of a resource, and
	// components those that all of them have.
	tab        *session.Tab
	targets    []scene.Handle
	components []string
	// rows holds the rows on show, and lists the lists.
	rows  []*row
	lists []*list
	// query holds the words that are searched for, in lower case.
	query []string
	// unfolded holds the paths of the entries that the user has opened.
	unfolded map[string]bool
	// authored and computed are worked out when first asked for, once for each refresh.
	authored map[componentOf]scene.Value
	computed map[scene.Handle]scene.Value
	findings scene.Findings
	// overrides are the paths at which the main entity differs from its prefab.
	overrides []scene.Path

	// repainted counts the changes to images on disk.
	repainted int
	// rereads counts the changes to any file.
	rereads int

	gesture *session.Gesture
	typing  *widgets.Field
	fault   fault
}

type componentOf struct {
	entity scene.Handle
	name   string
}

// faultLasts is how long a fault is shown once its value has been taken back.
const faultLasts = 5 * time.Second

// fault is why the last thing that the user entered was refused.
type fault struct {
	path    scene.Path
	message string
}

func (b *binding) read() {
	ws := b.ws
	b.tab = ws.Front()
	b.targets = ws.Selection()
	if ws.Playing() && len(b.targets) > 1 {
		b.targets = b.targets[len(b.targets)-1:] // the host reports on one
	}
	b.rows = b.rows[:0]
	b.lists = b.lists[:0]
	b.authored = map[componentOf]scene.Value{}
	b.computed = nil
	b.findings = nil
	b.overrides = nil
	if b.tab.IsResource() {
		b.targets = []scene.Handle{scene.Root}
		b.components = nil
		b.findings = ws.Problems.OfResource(b.tab)
		return
	}
	if b.inherits() {
		b.overrides = ws.Tab().Doc.Overrides(ws.Primary())
	}
	b.components = b.componentsOf(ws.Primary())
	for _, h := range b.targets {
		has := b.componentsOf(h)
		b.components = slices.DeleteFunc(b.components, func(name string) bool { return !slices.Contains(has, name) })
	}
	if len(b.targets) == 1 && !ws.Playing() {
		// What the entity's own values give is known at once; the rest comes from the last check.
		b.findings = ws.Tab().Doc.CheckEntity(b.targets[0])
		for _, f := range ws.Problems.Of(b.targets[0]) {
			if !ws.Problems.Busy() || f.Severity == scene.Warning && !ws.Tab().Doc.Value(b.targets[0], f.Field).IsZero() {
				b.findings = append(b.findings, f)
			}
		}
	}
}

// componentsOf returns the components of an entity, with those that its style brings. In play mode they
// are the host's, since a game may add and remove some.
func (b *binding) componentsOf(h scene.Handle) []string {
	components := slices.Clone(b.ws.Model().Components(h))
	extra := b.styleOf(h)
	if running := b.ws.Host.Values(h); b.playing() && !running.IsZero() {
		extra = running
		components = slices.DeleteFunc(components, func(name string) bool {
			return running.Get(name).IsZero() && b.tab.Doc.Schema().Component(name) != nil
		})
	}
	for name := range extra.All() {
		if !slices.Contains(components, name) {
			components = append(components, name)
		}
	}
	return components
}

// styleOf returns what the style of an entity has for it.
func (b *binding) styleOf(h scene.Handle) scene.Value {
	return ops.StyleOf(b.tab.Doc, b.ws.Themes.Current(), h)
}

// canvas returns that of the window.
func (b *binding) canvas() fyne.Canvas { return b.commands.Canvas() }

// playing reports whether the rows show the running world, rather than a document.
func (b *binding) playing() bool { return b.ws.Playing() && !b.tab.IsResource() }

// assign makes some values one step, or gives them to the running world.
func (b *binding) assign(label string, assignments ...ops.Assignment) {
	if b.tab.IsResource() {
		b.ws.DoIn(b.tab, label, ops.Assign(assignments...))
	} else {
		b.ws.Assign(label, assignments...)
	}
}

func (b *binding) compared() []scene.Handle { return b.targets[max(len(b.targets)-maxCompared, 0):] }

// inDocument returns a value as the document has it, with defaults.
func (b *binding) inDocument(h scene.Handle, p scene.Path) scene.Value {
	if b.tab.Kind == filekind.Strings { // which has no form
		return scene.Value{}
	}
	if len(p) == 0 { // a whole resource
		v := scene.Map()
		for _, f := range b.tab.Doc.Schema().Resource.Fields {
			v = v.With(f.Name, b.inDocument(h, scene.Path{f.Name}))
		}
		return v
	}
	key := componentOf{h, p[0]}
	v, ok := b.authored[key]
	if !ok {
		v = ops.Styled(b.tab.Doc, b.ws.Themes.Current(), h, p[0])
		if f := b.tab.Doc.Schema().Field(p[:1]); f != nil {
			v = f.Complete(v)
		}
		b.authored[key] = v
	}
	return v.Get(p[1:]...)
}

// inRuntime returns a value as the runtime has it, or none if that is not known yet.
func (b *binding) inRuntime(h scene.Handle, p scene.Path) scene.Value {
	if b.tab.IsResource() {
		return scene.Value{}
	}
	if len(b.targets) == 1 {
		if v := b.ws.Host.Values(h); !v.IsZero() || b.playing() {
			return v.Get(p...)
		}
	}
	return b.measured(h).Get(p...)
}

// measured returns the built-in components of an entity of the document, with their computed values.
func (b *binding) measured(h scene.Handle) scene.Value {
	if b.computed[h].IsZero() {
		entities := b.compared()
		if !slices.Contains(entities, h) {
			entities = b.targets
		}
		b.computed = map[scene.Handle]scene.Value{}
		for i, v := range b.ws.Measurer.Values(b.tab.Doc, entities) {
			b.computed[entities[i]] = v
		}
	}
	return b.computed[h]
}

// settle ends whatever is being typed or dragged.
func (b *binding) settle() {
	if b.typing != nil {
		b.typing.Commit()
	}
	b.gesture.Commit()
}
