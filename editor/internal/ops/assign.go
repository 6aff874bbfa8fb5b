// Package ops turns what a user means into edits of a document: placing things, reparenting
// them where they stand, adding, copying and lining them up. It knows nothing of the window.
package ops

import (
	"math"

	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

// Assignment gives one value to one entity.
type Assignment struct {
	Entity scene.Handle
	Path   scene.Path
	// Value, if absent, removes what is at Path.
	Value scene.Value
	// Refers, unless it is Root, stands for the id of that entity, which gets one if need be.
	Refers scene.Handle
}

// Assign returns the edit that makes the assignments.
func Assign(assignments ...Assignment) scene.Edit {
	return func(tx *scene.Tx) error {
		for _, a := range assignments {
			if err := a.apply(tx); err != nil {
				return err
			}
		}
		return nil
	}
}

func (a Assignment) apply(tx *scene.Tx) error {
	if a.Refers != scene.Root {
		id, err := tx.Identify(a.Refers)
		if err != nil {
			return err
		}
		a.Value = scene.Text(id)
	}
	if !a.Value.IsZero() {
		return tx.Set(a.Entity, a.Path, a.Value)
	}
	return tx.Clear(a.Entity, a.Path)
}

// Round returns the multiple of step that is nearest to f, with no stray digits.
func Round(f, step float64) float64 {
	const finest = 1e6
	return math.Round(math.Round(f/step)*step*finest)/finest + 0
}

// The precision with which tools save what they work out.
const (
	lengthStep   = 0.001
	fractionStep = 0.00001
)

func vector(v geom.Vec2) scene.Value { return scene.Vector(v.X, v.Y) }

// tidy returns now if it is as good as unchanged, so that its spelling stays, and otherwise the rounded value.
func tidy(now, value, step float64) float64 {
	if math.Abs(value-now) < step/2 {
		return now
	}
	return Round(value, step)
}

func tidyVector(now, value geom.Vec2, step float64) geom.Vec2 {
	return geom.V(tidy(now.X, value.X, step), tidy(now.Y, value.Y, step))
}
