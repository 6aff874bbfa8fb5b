package schedule

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/nearest"
)

// planner derives the edges between systems. Systems are numbered in the order they were added.
type planner struct {
	entries []entry
	names   map[string]int
	errs    *Builder
	edges   []edge
	// at finds the edge between two systems, and next lists the targets of each one's edges.
	at   map[[2]int]int
	next [][]int
	// reach[i] has bit j set if i runs before j by the edges so far.
	reach []big.Int
}

type edge struct {
	from, to int
	reasons  []string
	// declared says that a failure of from skips to.
	declared bool
}

func newPlanner(entries []entry, names map[string]int, errs *Builder) *planner {
	n := len(entries)
	return &planner{entries: entries, names: names, errs: errs, at: map[[2]int]int{}, next: make([][]int, n), reach: make([]big.Int, n)}
}

func (p *planner) plan(strict bool) {
	p.pairs(func(i, j int) {
		p.pin(i, j)
		p.pin(j, i)
	})
	for i, e := range p.entries {
		for _, name := range e.After {
			if j, ok := p.resolve(i, "after", name); ok {
				p.declare(j, i, "After "+name)
			}
		}
		for _, name := range e.Before {
			if j, ok := p.resolve(i, "before", name); ok {
				p.declare(i, j, "Before "+name)
			}
		}
	}
	for i := range p.entries {
		for j := range p.entries {
			p.connectEvents(i, j)
		}
	}
	ordered := make([]big.Int, len(p.reach))
	for i := range ordered {
		ordered[i].Set(&p.reach[i])
	}
	p.pairs(func(i, j int) { p.separate(i, j, strict, ordered[i].Bit(j) == 1 || ordered[j].Bit(i) == 1) })
}

// pairs calls f for each two systems of one phase, the earlier one first.
func (p *planner) pairs(f func(i, j int)) {
	for j := range p.entries {
		for i := j - 1; i >= 0; i-- {
			if p.entries[i].Phase == p.entries[j].Phase {
				f(i, j)
			}
		}
	}
}

func (p *planner) before(i, j int) bool { return p.reach[i].Bit(j) == 1 }

func (p *planner) add(from, to int, reason string, declared bool) {
	at, exists := p.at[[2]int{from, to}]
	if !exists {
		at = len(p.edges)
		p.at[[2]int{from, to}] = at
		p.edges = append(p.edges, edge{from: from, to: to})
		p.next[from] = append(p.next[from], to)
	}
	e := &p.edges[at]
	e.declared = e.declared || declared
	if !slices.Contains(e.reasons, reason) {
		e.reasons = append(e.reasons, reason)
	}
	if p.before(from, to) {
		return
	}
	for i := range p.reach {
		if r := &p.reach[i]; i == from || p.before(i, from) {
			r.Or(r, &p.reach[to]).SetBit(r, to, 1)
		}
	}
}

// pin orders i before j if First or Last says so.
func (p *planner) pin(i, j int) {
	a := &p.entries[i]
	b := &p.entries[j]
	switch {
	case a.First && !b.First:
		p.add(i, j, fmt.Sprintf("%s runs first in %s", a.Name, a.Phase), false)
	case b.Last && !a.Last:
		p.add(i, j, fmt.Sprintf("%s runs at the end of %s", b.Name, b.Phase), false)
	}
}

func (p *planner) resolve(i int, relation, name string) (int, bool) {
	if j, ok := p.names[name]; ok {
		return j, true
	}
	var members, all []string
	for _, e := range p.entries {
		all = append(all, e.Name)
		if slices.Contains(e.compounds, name) {
			members = append(members, e.Name)
		}
	}
	if len(members) > 0 {
		p.errs.refuse("%s runs %s %q, which is a compound: name one of its members (%s)", p.entries[i].Name, relation, name, strings.Join(members, ", "))
	} else {
		hint := nearest.Hint(name, all, "; add it, or remove the dependency")
		p.errs.refuse("%s runs %s %q, which is not in the schedule%s", p.entries[i].Name, relation, name, hint)
	}
	return 0, false
}

func (p *planner) declare(from, to int, reason string) {
	a := &p.entries[from]
	b := &p.entries[to]
	switch {
	case a.Phase > b.Phase:
		p.errs.refuse("%s (%s) cannot run before %s (%s), which is in an earlier phase; change a phase, or remove %s",
			a.Name, a.Phase, b.Name, b.Phase, reason)
	case from == to || p.before(to, from):
		p.errs.refuse("these systems form a cycle: %s -> %s (%s)%s; remove one of these orders", a.Name, b.Name, reason, p.route(to, from))
	default:
		p.add(from, to, reason, true)
	}
}

// route spells out the edges from one system to a later one.
func (p *planner) route(from, to int) string {
	var b strings.Builder
	for from != to {
		step := to
		if !slices.Contains(p.next[from], to) {
			step = p.next[from][slices.IndexFunc(p.next[from], func(j int) bool { return p.before(j, to) })]
		}
		fmt.Fprintf(&b, " -> %s (%s)", p.entries[step].Name, p.edges[p.at[[2]int{from, step}]].reasons[0])
		from = step
	}
	return b.String()
}

// connectEvents puts a sender before a receiver. Where they are already ordered the other way,
// the receiver gets the events a tick later.
func (p *planner) connectEvents(from, to int) {
	a := &p.entries[from]
	b := &p.entries[to]
	if from == to || a.Phase > b.Phase || p.before(to, from) {
		return
	}
	for _, sent := range a.uses {
		if sent.Role() == store.Send && slices.ContainsFunc(b.uses, func(t store.Term) bool { return t.Role() == store.Receive && t.Same(sent) }) {
			p.add(from, to, fmt.Sprintf("%s receives %s", b.Name, sent.Name()), true)
		}
	}
}

// separate keeps two systems whose access conflicts from running at the same time.
func (p *planner) separate(i, j int, strict, ordered bool) {
	if p.before(j, i) {
		i, j = j, i
	}
	a := &p.entries[i]
	b := &p.entries[j]
	at, direct := p.at[[2]int{i, j}]
	switch reason := conflict(a, b); {
	case reason == "":
	case strict && !ordered && !a.isLaterBuiltIn() && !b.isLaterBuiltIn():
		p.errs.refuse("%s and %s have no declared order, but %s; add After or Before to one", a.Name, b.Name, reason)
	case !ordered, direct && p.edges[at].declared && !strings.Contains(reason, " sends "):
		p.add(i, j, reason, false)
	}
}

// conflict returns why two systems cannot run at the same time, or "".
func conflict(a, b *entry) string {
	for _, e := range []*entry{a, b} {
		if e.Exclusive {
			return e.Name + " is exclusive"
		}
	}
	var reasons []string
	others := b.access()
	for _, x := range a.access() {
		i := slices.IndexFunc(others, x.Same)
		if i < 0 {
			continue
		}
		write := "write"
		read := "reads"
		if x.Role() == store.Send || x.Role() == store.Receive {
			write = "send"
			read = "receives"
		}
		switch y := others[i]; {
		case x.Same(store.SpawnTerm()):
			reasons = append(reasons, "both spawn")
		case x.Writes() && y.Writes():
			reasons = append(reasons, fmt.Sprintf("both %s %s", write, x.Name()))
		case x.Writes():
			reasons = append(reasons, fmt.Sprintf("%s %ss %s, which %s %s", a.Name, write, x.Name(), b.Name, read))
		case y.Writes():
			reasons = append(reasons, fmt.Sprintf("%s %s %s, which %s %ss", a.Name, read, x.Name(), b.Name, write))
		}
	}
	return strings.Join(reasons, "; ")
}

// access returns a term for each type that the system touches: the writing one, if any.
func (e *entry) access() []store.Term {
	var terms []store.Term
	for _, t := range slices.Concat(e.query, e.uses) {
		switch i := slices.IndexFunc(terms, t.Same); {
		case !t.Accesses():
		case i < 0:
			terms = append(terms, t)
		case t.Writes():
			terms[i] = t
		}
	}
	return terms
}

// sequence returns the systems in the one order that does not depend on timing: by phase,
// then by the edges, then as they were added.
func (p *planner) sequence() []int {
	waiting := make([]int, len(p.entries))
	for _, e := range p.edges {
		waiting[e.to]++
	}
	order := make([]int, 0, len(p.entries))
	for len(order) < len(p.entries) {
		best := -1
		for i, e := range p.entries {
			if waiting[i] == 0 && (best < 0 || e.Phase < p.entries[best].Phase) {
				best = i
			}
		}
		order = append(order, best)
		waiting[best] = -1
		for _, j := range p.next[best] {
			waiting[j]--
		}
	}
	return order
}
