package schedule

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/runtime/ecs"
)

// maxChunks bounds the parts of a parallel run. Their number never depends on that of the
// workers, so neither can the result.
const maxChunks = 16

// node is a system at work.
type node struct {
	entry
	schedule *Schedule
	index    int
	tx       *store.Tx
	off      bool

	// successors and predecessors are within the phase; dependsOn holds the declared edges.
	successors            []*node
	predecessors, waiting int
	dependsOn             []int

	context  Context
	record   *Record
	chunks   int
	contexts [maxChunks]Context
	failures [maxChunks]*Failure
	// chunksTaken and chunksDone belong to the pool.
	chunksTaken, chunksDone int
}

func newNode(s *Schedule, index int, e entry) *node {
	tx := store.NewTx(s.world, store.TxOptions{Name: e.Name, Query: e.query, Uses: e.uses, Exclusive: e.Exclusive, NoRollback: e.NoRollback})
	return &node{entry: e, schedule: s, index: index, tx: tx}
}

// run does the system's part of a tick, and records it.
func (n *node) run(worker int) {
	s := n.schedule
	r := &s.records[n.index]
	if n.Exclusive {
		phase := s.phases[n.Phase-Pre]
		flush(phase[:n.index-phase[0].index]) // all of them are before it
		defer flush(phase[n.index-phase[0].index:][:1])
	}
	*r = Record{Start: time.Since(s.began), Worker: worker}
	for _, i := range n.dependsOn {
		if failure := s.records[i].Failure; failure != nil {
			r.Outcome = SkippedAfterFailure
			r.Failure = failure
			return
		}
	}
	switch {
	case n.off:
		r.Outcome = SkippedSwitchedOff
		return
	case s.editing && !n.WhileEditing:
		r.Outcome = SkippedWhileEditing
		return
	}
	n.context = Context{World: (*ecs.World)(n.tx.World()), Tick: s.played, Delta: s.delta, RealDelta: s.realDelta, System: n.Name}
	n.record = r
	n.tx.Begin()
	r.Failure = n.guard(n.work)
	if r.Failure != nil {
		r.Outcome = Failed
		n.tx.Rollback()
	} else {
		// A pipeline that found no work has run its Gather, and so has seen its events.
		n.tx.Commit(r.Outcome == Ran || r.Outcome == SkippedNoWork && n.kind == KindPipeline)
	}
	r.Duration = time.Since(s.began) - r.Start
}

func (n *node) flush() error {
	n.tx.Flush()
	return nil
}

func (n *node) work() (err error) {
	c := &n.context
	r := n.record
	if n.If != nil && !n.If(c) {
		r.Outcome = SkippedByCondition
		return nil
	}
	switch system := n.system.(type) {
	case Callback:
		return system.Run(c)
	case Query:
		r.Entities = n.tx.Match()
		if r.Entities > 0 && n.Parallel {
			return n.inChunks(min(maxChunks, (r.Entities+63)/64), r.Entities)
		} else if r.Entities > 0 {
			return n.batches(system, c)
		}
	case Pipeline:
		r.Entities, err = system.Gather(c)
		if err != nil {
			return err
		} else if r.Entities > 0 {
			if err := n.inChunks(min(maxChunks, r.Entities), 0); err != nil {
				return err
			}
			return system.Scatter(c)
		}
	}
	r.Outcome = SkippedNoWork
	return nil
}

func (n *node) batches(system Query, c *Context) (err error) {
	n.tx.Batches((*store.World)(c.World), func(b store.Batch) bool {
		err = system.RunBatch(c, ecs.Batch(b))
		return err == nil
	})
	return err
}

// inChunks runs all chunks, and returns the failure of the first one that had any.
func (n *node) inChunks(chunks, matched int) error {
	n.chunks = chunks
	n.tx.Split(chunks, matched)
	n.schedule.pool.share(n)
	n.tx.Join()
	for _, failure := range n.failures[:chunks] {
		if failure != nil {
			return failure
		}
	}
	return nil
}

func (n *node) runChunk(i int) {
	c := &n.contexts[i]
	*c = n.context
	c.World = (*ecs.World)(n.tx.Chunk(i))
	n.failures[i] = n.guard(func() error {
		if query, ok := n.system.(Query); ok {
			return n.batches(query, c)
		}
		items := n.record.Entities
		return n.system.(Pipeline).Process(c, items*i/n.chunks, items*(i+1)/n.chunks)
	})
}

// guard turns an error or panic of f into a Failure.
func (n *node) guard(f func() error) (failure *Failure) {
	defer func() {
		if cause := recover(); cause != nil {
			err, isError := cause.(error)
			if _, undeclared := cause.(*store.AccessError); isError && !undeclared {
				err = fmt.Errorf("panic: %w", err)
			} else if !isError {
				err = fmt.Errorf("panic: %v", cause)
			}
			failure = &Failure{System: n.Name, Tick: n.schedule.played, Err: err, Stack: panicStack()}
		}
	}()
	if err := f(); err != nil {
		return n.failure(err)
	}
	return nil
}

func (n *node) failure(err error) *Failure {
	var ofChunk *Failure
	if errors.As(err, &ofChunk) && ofChunk.System == n.Name {
		return ofChunk
	}
	return &Failure{System: n.Name, Tick: n.schedule.played, Err: err}
}

// panicStack returns the frames between the panic and the scheduler.
func panicStack() string {
	var callers [64]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(3, callers[:])])
	var b strings.Builder
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if strings.HasSuffix(frame.Function, "schedule.(*node).guard") {
			break
		}
		if !strings.HasPrefix(frame.Function, "runtime.") && !strings.Contains(frame.Function, "diorama/runtime/schedule.") &&
			!strings.Contains(frame.Function, "diorama/internal/engine/store.") {
			fmt.Fprintf(&b, "%s\n\t%s:%d\n", frame.Function, frame.File, frame.Line)
		}
	}
	return b.String()
}
