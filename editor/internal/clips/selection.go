package clips

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/diorama-editor/diorama/scene"
)

// Place is where a key is in a clip.
type Place struct {
	Row int
	At  time.Duration
}

// Selection is some keys of a clip.
type Selection map[Place]bool

// Span returns the times of the first and the last.
func (s Selection) Span() (first, last time.Duration) {
	first = math.MaxInt64
	for place := range s {
		first = min(first, place.At)
		last = max(last, place.At)
	}
	return min(first, last), last
}

// Rework returns the edit that replaces each selected key by those that change returns. They take the
// places of others at their times.
func (c *Clip) Rework(selected Selection, change func(Key) []Key) scene.Edit {
	return func(tx *scene.Tx) error {
		for row := EventRow; row < len(c.Tracks); row++ {
			var kept, changed []Key
			for _, key := range c.Row(row) {
				if selected[Place{row, key.At}] {
					changed = append(changed, change(key)...)
				} else {
					kept = append(kept, key)
				}
			}
			if len(kept) == len(c.Row(row)) {
				continue
			}
			if err := c.PutRow(tx, row, append(kept, changed...)); err != nil {
				return err
			}
		}
		return nil
	}
}

const clipboardKey = "keyframes"

// Copy returns the selected keys as YAML, with times from the first of them.
func (c *Clip) Copy(selected Selection) string {
	first, _ := selected.Span()
	var rows []scene.Value
	for row := EventRow; row < len(c.Tracks); row++ {
		var keys []scene.Value
		for _, key := range c.Row(row) {
			if selected[Place{row, key.At}] {
				keys = append(keys, key.MovedTo(key.At-first).Written)
			}
		}
		if keys == nil {
			continue
		}
		written := scene.Map()
		if row != EventRow {
			written = written.With("target", scene.Text(c.Tracks[row].TargetID)).With("field", scene.Text(c.Tracks[row].Name))
		}
		rows = append(rows, written.With("keys", scene.List(keys...)))
	}
	return scene.Map().With(clipboardKey, scene.List(rows...)).String()
}

// Paste returns the edit that adds copied keys from a time on, to the tracks that they came from. It is
// nil if the text holds no keys.
func (c *Clip) Paste(text string, at time.Duration) scene.Edit {
	copied, _ := scene.ParseValue(text)
	rows := copied.Get(clipboardKey).Items()
	if len(rows) == 0 {
		return nil
	}
	return func(tx *scene.Tx) error {
		for _, row := range rows {
			t := readTrack(tx.Document(), c.Owner, row)
			for i, key := range t.Keys {
				t.Keys[i] = key.MovedTo(key.At + at)
			}
			var err error
			switch {
			case t.Name == "":
				err = c.PutRow(tx, EventRow, slices.Concat(c.Events, t.Keys))
			case t.Target == scene.Root || t.Field == nil:
				err = fmt.Errorf("the keys are for %s of %q, which this scene does not have; copy others", t.Name, t.TargetID)
			default:
				err = c.AddKeys(tx, t.Target, t.Path, t.Keys...)
			}
			if err != nil {
				return err
			}
		}
		return nil
	}
}
