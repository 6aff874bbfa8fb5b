package check

import (
	"cmp"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/savefile"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/nearest"
	"github.com/diorama-editor/diorama/runtime/collision"
	"github.com/diorama-editor/diorama/runtime/persist"
	"github.com/diorama-editor/diorama/runtime/trigger"
	"github.com/diorama-editor/diorama/scene"
)

// DoorsOf returns the names of the doors in a scene's file.
func DoorsOf(fsys fs.FS, schema *scene.Schema, name string) ([]string, error) {
	read := func(name string) ([]byte, error) { return scene.ReadFile(fsys, name) }
	data, err := read(name)
	if err != nil {
		return nil, err
	}
	d, err := scene.Parse(name, data, schema)
	if err == nil {
		err = d.Expand(scene.NewPrefabs(schema, read), name)
	}
	if err != nil {
		return nil, err
	}
	return stage.Doors(d), nil
}

func checkTrigger(s subject) {
	t, _ := get[trigger.Trigger](s)
	collider, _ := get[collision.Collider](s)
	switch {
	case (t.On == trigger.Enter || t.On == trigger.Leave) && !collider.Sensor:
		s.warn("trigger", "never fires, since the entity is no sensor; give it a collider with sensor on, or choose another cause")
	case t.On == trigger.Click && !s.has("control"):
		s.warn("trigger.on", "is click, but the entity is no button; add one, or choose another cause")
	case t.On == trigger.Timer && !s.has("timer"):
		s.warn("trigger.on", "is timer, but the entity has none; add one, or choose another cause")
	case t.On == trigger.End && !s.has("animator"):
		s.warn("trigger.on", "is end, but the entity has no animator; add one, or choose another cause")
	case t.On == trigger.Action && t.Action == "":
		s.warn("trigger.on", "is action, but trigger.action names none; choose one")
	case t.On == trigger.Action:
		checkActions(s, "trigger", [2]string{"action", t.Action})
	}
	if _, err := savefile.GameFile(t.Slot); t.Slot != "" && err != nil {
		s.warn("trigger.slot", "is wrong: %v", err)
	}
	if t.Play != "" {
		checkPlayed(s, t.Play)
	}
	if t.Door != "" {
		checkDestination(s, t)
	}
}

func checkDestination(s subject, t trigger.Trigger) {
	doors := stage.Doors(s.doc)
	if t.Load != "" && t.Load != s.doc.File() {
		var err error
		if doors, err = DoorsOf(s.library.FS, s.doc.Schema(), t.Load); err != nil {
			return // that scene has findings of its own
		}
	}
	if !slices.Contains(doors, t.Door) && (t.Load != "" || !s.inPrefab()) {
		s.warn("trigger.door", "is %q, which is no door of %s%s", t.Door, cmp.Or(t.Load, "this scene"), nearest.Hint(t.Door, doors, "; add an entity with the component door there"))
	}
}

func (s subject) inPrefab() bool {
	isPrefab, _ := s.doc.Value(scene.Root, scene.Path{"prefab"}).Bool()
	return isPrefab
}

func checkDoor(s subject) {
	door, _ := get[persist.Door](s)
	name := cmp.Or(door.Name, s.doc.Name(s.handle))
	if s.doors[name] {
		s.warn("door", "is called %q, as an earlier one is, so no one arrives here; give it a name of its own", name)
	}
	s.doors[name] = true
}

func checkSaved(s subject) {
	saved, _ := get[persist.Saved](s)
	if s.doc.ID(s.handle) == "" && !s.has("keep") && !s.inPrefab() {
		s.warn("saved", "has no effect, since the entity has no id to be remembered by; give it one")
	}
	for i, name := range saved.Components {
		if s.doc.Schema().Component(name) == nil && !strings.Contains(name, ".") {
			s.warn("saved.components."+strconv.Itoa(i), "is %q, which is no component; name one such as transform", name)
		}
	}
}
