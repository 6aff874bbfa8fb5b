package schedule

import (
	"reflect"
	"slices"

	"github.com/diorama-editor/diorama/runtime/ecs"
)

// funcSystem is what the systems made from functions share.
type funcSystem struct {
	spec Spec
	// code is the address of the function, for the graph; 0 if one of them is nil.
	code uintptr
}

func (f funcSystem) Spec() Spec          { return f.spec }
func (f funcSystem) entryPoint() uintptr { return f.code }

func codeOf[F any](f F) uintptr { return reflect.ValueOf(f).Pointer() }

type callbackFunc struct {
	funcSystem
	run func(*Context) error
}

func (f callbackFunc) Run(c *Context) error { return f.run(c) }

// CallbackFunc returns a system that calls run once each tick.
func CallbackFunc(spec Spec, run func(c *Context) error) Callback {
	return callbackFunc{funcSystem{spec, codeOf(run)}, run}
}

type queryFunc struct {
	funcSystem
	run func(*Context, ecs.Batch) error
}

func (f queryFunc) RunBatch(c *Context, b ecs.Batch) error { return f.run(c, b) }

// QueryFunc returns a system that calls run for each batch of the entities of spec.Query. A
// loop over the batch's slices is as fast as one over plain slices.
func QueryFunc(spec Spec, run func(c *Context, b ecs.Batch) error) Query {
	return queryFunc{funcSystem{spec, codeOf(run)}, run}
}

// Each returns a query system that calls run for each entity that has a W, which it may
// change. It adds that to spec.Query.
func Each[W any](spec Spec, run func(c *Context, e ecs.Entity, w *W) error) Query {
	spec.Query = append(slices.Clip(spec.Query), ecs.Writes[W]())
	return queryFunc{funcSystem{spec, codeOf(run)}, func(c *Context, b ecs.Batch) error {
		written := ecs.Write[W](b)
		for i := range written {
			if err := run(c, b.Entity(i), &written[i]); err != nil {
				return err
			}
		}
		return nil
	}}
}

// Each2 is [Each] for entities that also have an R, which run reads.
func Each2[W, R any](spec Spec, run func(c *Context, e ecs.Entity, w *W, r R) error) Query {
	spec.Query = append(slices.Clip(spec.Query), ecs.Writes[W](), ecs.Reads[R]())
	return queryFunc{funcSystem{spec, codeOf(run)}, func(c *Context, b ecs.Batch) error {
		written := ecs.Write[W](b)
		read := ecs.Read[R](b)
		for i := range written {
			if err := run(c, b.Entity(i), &written[i], read[i]); err != nil {
				return err
			}
		}
		return nil
	}}
}

// Each3 is [Each] for entities that also have an R and an S, which run reads. For more, or to
// change several, see [EachUsing].
func Each3[W, R, S any](spec Spec, run func(c *Context, e ecs.Entity, w *W, r R, s S) error) Query {
	spec.Query = append(slices.Clip(spec.Query), ecs.Writes[W](), ecs.Reads[R](), ecs.Reads[S]())
	return queryFunc{funcSystem{spec, codeOf(run)}, func(c *Context, b ecs.Batch) error {
		written := ecs.Write[W](b)
		first := ecs.Read[R](b)
		second := ecs.Read[S](b)
		for i := range written {
			if err := run(c, b.Entity(i), &written[i], first[i], second[i]); err != nil {
				return err
			}
		}
		return nil
	}}
}

type pipelineFunc[T any] struct {
	funcSystem
	items            []T
	gather           func(*Context, []T) ([]T, error)
	process, scatter func(*Context, []T) error
}

func (f *pipelineFunc[T]) Gather(c *Context) (n int, err error) {
	f.items, err = f.gather(c, f.items[:0])
	return len(f.items), err
}

func (f *pipelineFunc[T]) Process(c *Context, start, end int) error {
	return f.process(c, f.items[start:end:end])
}

func (f *pipelineFunc[T]) Scatter(c *Context) error { return f.scatter(c, f.items) }

// PipelineFunc returns a pipeline over items of type T. gather appends them to the slice it is
// given; process gets parts of that slice, on several goroutines; scatter gets the whole.
func PipelineFunc[T any](
	spec Spec,
	gather func(c *Context, items []T) ([]T, error),
	process, scatter func(c *Context, items []T) error,
) Pipeline {
	f := &pipelineFunc[T]{funcSystem: funcSystem{spec, codeOf(gather)}, gather: gather, process: process, scatter: scatter}
	if process == nil || scatter == nil {
		f.code = 0
	}
	return f
}

type compoundFunc struct {
	label     string
	configure func(*Builder)
}

func (f compoundFunc) Label() string        { return f.label }
func (f compoundFunc) Configure(b *Builder) { f.configure(b) }

// CompoundFunc returns a compound whose members configure adds.
func CompoundFunc(label string, configure func(b *Builder)) Compound {
	if configure == nil {
		return nil
	}
	return compoundFunc{label, configure}
}
