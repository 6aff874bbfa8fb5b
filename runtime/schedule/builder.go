package schedule

import (
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/runtime/ecs"
)

// Builder collects systems. The zero value is ready to use. Mistakes are kept for Build to report.
type Builder struct {
	// Workers is the number of goroutines that run systems; 0 means one for each processor.
	Workers int
	// Strict makes Build refuse two systems whose access conflicts and that have no declared
	// order, rather than running them in the order they were added. It never refuses a built-in
	// system whose name starts with "diorama.", so that a later version cannot stop a game.
	Strict bool

	entries []entry
	names   []string
	// labels holds the compounds being configured, the outermost first.
	labels []string
	errs   []error
}

// entry is one registration.
type entry struct {
	Spec
	system    System
	kind      Kind
	compounds []string
	source    string
	// query and uses are the Spec's terms.
	query, uses []store.Term
}

// isLaterBuiltIn reports whether the system is one that came after the first release. A game that
// was written before it cannot have declared an order with it.
func (e *entry) isLaterBuiltIn() bool { return strings.HasPrefix(e.Name, "diorama.") }

// maxNesting stops a compound that adds itself.
const maxNesting = 100

// Add registers systems.
func (b *Builder) Add(systems ...System) {
	for _, system := range systems {
		code := entryPoint(system)
		if code == 0 {
			b.refuse("a nil system, or one with a nil function, was added%s; pass a value", b.where())
			continue
		}
		e := entry{Spec: system.Spec(), system: system, kind: kindOf(system), compounds: slices.Clone(b.labels)}
		if f := runtime.FuncForPC(code); f != nil {
			file, line := f.FileLine(code)
			e.source = fmt.Sprintf("%s:%d", file, line)
		}
		e.query = innerTerms(e.Query)
		e.uses = innerTerms(e.Uses)
		b.entries = append(b.entries, e)
		b.names = append(b.names, e.Name)
	}
}

// Names returns the names of the systems so far, in the order of adding. The caller must not change them.
func (b *Builder) Names() []string { return slices.Clip(b.names) }

// AddCompound calls the compound's Configure, which registers its members.
func (b *Builder) AddCompound(c Compound) {
	if isNil(reflect.ValueOf(c)) {
		b.refuse("a nil compound was added%s; pass a value", b.where())
		return
	}
	label := reflect.Indirect(reflect.ValueOf(c)).Type().Name()
	if labelled, ok := c.(interface{ Label() string }); ok {
		label = labelled.Label()
	}
	if len(b.labels) == maxNesting {
		b.refuse("the compound %s adds itself without end; add its members instead", label)
		return
	}
	b.labels = append(b.labels, label)
	defer func() { b.labels = b.labels[:len(b.labels)-1] }()
	c.Configure(b)
}

func (b *Builder) refuse(format string, args ...any) {
	b.errs = append(b.errs, fmt.Errorf("schedule: "+format, args...))
}

// where names the place of the call to Add or AddCompound.
func (b *Builder) where() string {
	place := ""
	if len(b.labels) > 0 {
		place = " to the compound " + b.labels[len(b.labels)-1]
	}
	if _, file, line, ok := runtime.Caller(2); ok {
		place += fmt.Sprintf(" at %s:%d", filepath.Base(file), line)
	}
	return place
}

func isNil(v reflect.Value) bool {
	return !v.IsValid() || (v.Kind() == reflect.Pointer || v.Kind() == reflect.Func) && v.IsNil()
}

// entryPoint returns the address of a system's code, or 0 if it is nil.
func entryPoint(system System) uintptr {
	v := reflect.ValueOf(system)
	if isNil(v) {
		return 0
	}
	if f, ok := system.(interface{ entryPoint() uintptr }); ok {
		return f.entryPoint()
	}
	// A pointer's copy of a value method is generated, and has no source.
	method, ok := reflect.Indirect(v).Type().MethodByName("Spec")
	if !ok {
		method, _ = v.Type().MethodByName("Spec")
	}
	return method.Func.Pointer()
}

// kindOf returns "" unless the system is of exactly one kind.
func kindOf(system System) (kind Kind) {
	_, callback := system.(Callback)
	_, query := system.(Query)
	_, pipeline := system.(Pipeline)
	switch {
	case callback && !query && !pipeline:
		return KindCallback
	case query && !callback && !pipeline:
		return KindQuery
	case pipeline && !callback && !query:
		return KindPipeline
	}
	return ""
}

func innerTerms(terms []ecs.Term) []store.Term {
	inner := make([]store.Term, len(terms))
	for i, t := range terms {
		inner[i] = store.Term(t)
	}
	return inner
}

// Build returns the schedule of the systems so far, for one world, or an error that lists
// every mistake and its cure. The caller must Close the schedule.
func (b *Builder) Build(w *ecs.World) (*Schedule, error) {
	check := Builder{errs: slices.Clone(b.errs)}
	names := map[string]int{}
	for i := range b.entries {
		e := &b.entries[i]
		check.validate(e)
		if first, taken := names[e.Name]; taken && e.Name != "" {
			check.refuse("the name %q is used twice, %s and %s; rename one", e.Name, b.entries[first].place(), e.place())
		}
		names[e.Name] = i
	}
	if len(check.errs) > 0 {
		return nil, errors.Join(check.errs...)
	}
	p := newPlanner(b.entries, names, &check)
	p.plan(b.Strict)
	if len(check.errs) > 0 {
		return nil, errors.Join(check.errs...)
	}
	return newSchedule(w, p, b.Workers), nil
}

func (e *entry) place() string {
	place := "at " + filepath.Base(e.source)
	if len(e.compounds) > 0 {
		place += " in the compound " + strings.Join(e.compounds, "/")
	}
	return place
}

// validate checks one system by itself.
func (b *Builder) validate(e *entry) {
	switch {
	case strings.TrimSpace(e.Name) == "":
		b.refuse("the system %s has no name; set its Spec.Name", e.place())
	case e.kind == "":
		b.refuse("%s must be exactly one kind of system; give it Run, or RunBatch, or Gather, Process and Scatter", e.Name)
	case e.Phase < Pre || e.Phase > Post:
		b.refuse("%s is in %v; choose Pre, Update or Post", e.Name, e.Phase)
	case e.kind == KindQuery && len(e.query) == 0:
		b.refuse("%s is a query system with an empty Spec.Query; say which entities it runs over", e.Name)
	case e.kind != KindQuery && (len(e.query) > 0 || e.Parallel):
		b.refuse("%s is a %s, so Spec.Query and Spec.Parallel do not apply; declare its access in Spec.Uses", e.Name, e.kind)
	case e.First && e.Last:
		b.refuse("%s is both First and Last; choose one", e.Name)
	}
	for i, t := range slices.Concat(e.query, e.uses) {
		switch inQuery := i < len(e.query); {
		case t.Role() == 0:
			b.refuse("%s declares a zero Term; make terms with ecs.Reads and its kin", e.Name)
		case inQuery && !t.IsComponent():
			b.refuse("%s has %s in its Query, which takes components; move it to Spec.Uses", e.Name, t.Name())
		case !inQuery && (!t.Accesses() || t.Role() == store.Changed):
			b.refuse("%s has a filter on %s in its Uses, which only grants access; move it to Spec.Query", e.Name, t.Name())
		case t.Writes() && t.IsStructural() && !e.Exclusive:
			b.refuse("%s declares writing %s; the functions of package hierarchy need no declaration, so remove it", e.Name, t.Name())
		}
	}
}
