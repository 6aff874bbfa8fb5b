package recording

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/devices"
	"github.com/diorama-editor/diorama/internal/format/controls"
	"github.com/diorama-editor/diorama/internal/safefile"
	"github.com/diorama-editor/diorama/scene"
)

// ReadFile returns the bytes of a recording, unless there are too many for one.
func ReadFile(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && info.Size() > MaxSize {
		return nil, fmt.Errorf("%s %w", path, errTooLarge)
	}
	return safefile.Read(path)
}

var (
	errTooLarge = fmt.Errorf("is larger than a recording can be, which is %d MiB unpacked", MaxSize>>20)
	errOther    = errors.New("is no recording; make one with Play › Save Recording, or with diorama play --record")
)

// Read checks and returns a recording. Its errors start with the name.
func Read(name string, data []byte) (*Recording, error) {
	r, err := read(data)
	if err != nil {
		return nil, fmt.Errorf("%s %w", name, err)
	}
	return r, nil
}

func read(data []byte) (*Recording, error) {
	text, err := unpack(data)
	if err != nil {
		return nil, err
	}
	first, text, _ := bytes.Cut(text, []byte("\n"))
	var h header
	switch err := json.Unmarshal(first, &h); {
	case err != nil || h.Diorama != magic || h.Format < 1:
		return nil, errOther
	case h.Format > Format:
		return nil, fmt.Errorf("is from Diorama %.20s, in format %d; upgrade to read it", h.Version, h.Format)
	}

	r := &Recording{CutShort: true}
	number := 1
	for line := range bytes.Lines(text) {
		number++
		if !bytes.HasSuffix(line, []byte("\n")) {
			break
		}
		if err := r.add(line); err != nil {
			return nil, damaged(fmt.Errorf("line %d: %w", number, err))
		}
	}
	if len(r.Steps) == 0 || r.Steps[0].Tick != 0 || !slices.ContainsFunc(r.Steps[0].Actions, func(a Action) bool { return a.Load != nil }) {
		return nil, damaged(errors.New("it never loads a scene"))
	}
	return r, nil
}

func damaged(why error) error {
	return fmt.Errorf("is damaged (%w); get another copy, or record it again", why)
}

// unpack takes a file that is cut short as far as it goes.
func unpack(data []byte) ([]byte, error) {
	zip, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, errOther
	}
	text, err := io.ReadAll(io.LimitReader(zip, MaxSize+1))
	switch {
	case len(text) > MaxSize:
		return nil, errTooLarge
	case err != nil && !errors.Is(err, io.ErrUnexpectedEOF):
		return nil, damaged(err)
	}
	return text, nil
}

func (r *Recording) add(line []byte) error {
	if bytes.Count(line, []byte(",")) > maxItems {
		return fmt.Errorf("it has more than %d items", maxItems)
	}
	var step Step
	if err := json.Unmarshal(line, &step); err != nil {
		return err
	}
	if err := step.check(); err != nil {
		return err
	}
	r.CutShort = !step.Last
	step.Last = false
	if len(r.Steps) == 0 || step.Tick > r.Ticks() {
		r.Steps = append(r.Steps, step)
		return nil
	}
	last := &r.Steps[len(r.Steps)-1]
	if step.Tick < last.Tick || step.Input != nil || last.Seen != nil && (step.Seen != nil || step.Actions != nil) {
		return fmt.Errorf("tick %d is out of order", step.Tick)
	}
	last.Actions = append(last.Actions, step.Actions...)
	last.Seen = cmp.Or(last.Seen, step.Seen)
	return nil
}

func (s *Step) check() error {
	if s.Tick > MaxTicks {
		return fmt.Errorf("tick %d passes the limit of %d", s.Tick, MaxTicks)
	}
	for _, a := range s.Actions {
		switch {
		case reflect.ValueOf(a).IsZero():
			return errors.New("an action does nothing")
		case a.Screen != nil && (min(a.Screen[0], a.Screen[1]) < 1 || max(a.Screen[0], a.Screen[1]) > scene.MaxPixels):
			return fmt.Errorf("no screen has the size %v", *a.Screen)
		case a.Edit != nil && len(a.Edit.Path) == 0:
			return errors.New("an edit names no field")
		}
	}
	if s.Input == nil {
		return nil
	}
	for _, c := range s.Input.Controls {
		if _, known := controls.Lookup(c.Name); !known || c.Player < 0 || c.Player > devices.MaxPads {
			return fmt.Errorf("there is no control %.40q of player %d", c.Name, c.Player)
		}
	}
	for _, p := range s.Input.Pads {
		if p.Player < 1 || p.Player > devices.MaxPads {
			return fmt.Errorf("there is no player %d", p.Player)
		}
	}
	return nil
}
