package store

import (
	"slices"
)

// Tx is one system's standing access to a world. Each run goes from Begin to Commit or
// Rollback. Runs of transactions whose access does not conflict may overlap.
type Tx struct {
	view                 World
	name                 string
	exclusive, rollsBack bool
	grants               []grant

	filter  filter
	matched []run
	chunks  []*chunk

	// commands wait for Flush; those from settled on are the current run's.
	commands []command
	settled  int
	spawned  int
}

// chunk is the part of a run that one goroutine does.
type chunk struct {
	view World
	// first and end bound the words of the entities that it owns.
	first, end int
	matched    []run
	commands   []command
	sends      []func()
}

// TxOptions describes a system to NewTx.
type TxOptions struct {
	Name        string
	Query, Uses []Term
	// Exclusive lets it touch anything, since it runs alone.
	Exclusive  bool
	NoRollback bool
	// Observer is for a tool that follows the world: its change filters also see what restoring a checkpoint changes.
	Observer bool
}

// NewTx must not be called while a system runs.
func NewTx(w *World, o TxOptions) *Tx {
	tx := &Tx{name: o.Name, exclusive: o.Exclusive, rollsBack: !o.NoRollback}
	tx.view = World{s: w.s, tx: tx}
	for _, t := range slices.Concat(o.Query, o.Uses) {
		if t.Accesses() {
			tx.allow(t)
		}
	}
	for _, t := range o.Query {
		c := w.s.slot(t.key).(anyColumn).members()
		tx.filter = tx.filter.and(t, c)
		if t.role == Changed {
			watcher := new(Set)
			watcher.Union(&c.present) // to a new system, all is new
			c.watchers = append(c.watchers, watcher)
			tx.filter.changed = append(tx.filter.changed, watcher)
		}
	}
	if !o.Observer {
		w.s.systems = append(w.s.systems, tx)
	}
	return tx
}

func (tx *Tx) allow(t Term) *grant {
	g := tx.grant(t.key)
	if g == nil {
		tx.grants = append(tx.grants, grant{key: t.key, slot: tx.view.s.slot(t.key)})
		g = &tx.grants[len(tx.grants)-1]
	}
	g.write = g.write || t.Writes()
	g.read = g.read || t.role != Send
	if c, ok := g.slot.(backedUp); ok && g.write {
		c.keep(tx.rollsBack)
	}
	return g
}

type backedUp interface{ keep(bool) }

// Close stops collecting changes for the transaction.
func (tx *Tx) Close() {
	tx.view.s.systems = slices.DeleteFunc(tx.view.s.systems, func(other *Tx) bool { return other == tx })
	for _, c := range tx.filter.with {
		c.watchers = slices.DeleteFunc(c.watchers, func(s *Set) bool { return slices.Contains(tx.filter.changed, s) })
	}
}

// World returns the system's view.
func (tx *Tx) World() *World { return &tx.view }

// Begin starts a run.
func (tx *Tx) Begin() {
	tx.matched = tx.matched[:0]
	tx.spawned = 0
	for i := range tx.grants {
		g := &tx.grants[i]
		if c, ok := g.slot.(backedUp); ok && g.write {
			c.keep(tx.rollsBack)
		} else if q, ok := g.slot.(anyQueue); ok {
			g.next = q.end()
		}
	}
	tx.beginAudit()
}

// Match finds the entities of the query for this run, and counts them.
func (tx *Tx) Match() (count int) {
	tx.matched = tx.filter.runs(tx.view.s, tx.matched[:0])
	for _, r := range tx.matched {
		count += int(r.end - r.start)
	}
	return count
}

// Matching yields the entities that the query matches now, changed or not, outside any run.
func (tx *Tx) Matching(yield func(Batch) bool) {
	f := tx.filter
	f.changed = nil
	f.batches(&tx.view.s.root, yield)
}

// Batches yields the matched entities that w owns: w is the system's view or a chunk's.
func (tx *Tx) Batches(w *World, yield func(Batch) bool) {
	matched := tx.matched
	if w.chunk != nil {
		matched = w.chunk.matched
	}
	for _, r := range matched {
		if !yield(Batch{w: w, run: r, matched: true}) {
			return
		}
	}
}

// Split readies n chunks, which share out the matched entities, if there are any, in order.
// After they have run, Join must follow.
func (tx *Tx) Split(n, matched int) {
	for len(tx.chunks) < n {
		c := &chunk{}
		c.view = World{s: tx.view.s, tx: tx, chunk: c}
		tx.chunks = append(tx.chunks, c)
	}
	dealer := dealer{left: tx.matched}
	for i, c := range tx.chunks[:n] {
		dealer.deal(c, matched*(i+1)/n)
	}
	for _, g := range tx.grants {
		if c, ok := g.slot.(anyColumn); ok && g.write && matched > 0 {
			c.prepare()
		}
	}
}

// dealer shares runs out among chunks, by whole words.
type dealer struct {
	left []run
	// word is the first word that no chunk owns, and dealt counts the entities before it.
	word, dealt int
}

// deal gives a chunk the next words, until a total of entities has been dealt.
func (d *dealer) deal(c *chunk, total int) {
	c.first = d.word
	c.matched = c.matched[:0]
	for len(d.left) > 0 {
		r := d.left[0]
		r.start = max(r.start, uint32(c.first)*64)
		if d.dealt < total {
			last := min(int(r.end), int(r.start)+total-d.dealt) - 1
			d.word = last/64 + 1
		}
		r.end = min(r.end, uint32(d.word)*64)
		if r.start < r.end {
			c.matched = append(c.matched, r)
			d.dealt += int(r.end - r.start)
		}
		if r.end < d.left[0].end {
			break
		}
		d.left = d.left[1:]
	}
	c.end = d.word
}

// Chunk returns the view of chunk i.
func (tx *Tx) Chunk(i int) *World { return &tx.chunks[i].view }

// Join takes over the events and structural changes of the chunks, in their order.
func (tx *Tx) Join() {
	for _, c := range tx.chunks {
		tx.commands = append(tx.commands, c.commands...)
		for _, send := range c.sends {
			send()
		}
		clear(c.commands)
		clear(c.sends)
		c.commands = c.commands[:0]
		c.sends = c.sends[:0]
	}
}

// Commit ends a run and keeps its writes. If the system ran, its events count as received.
func (tx *Tx) Commit(ran bool) {
	tx.endAudit()
	for i := range tx.grants {
		g := &tx.grants[i]
		if g.write {
			g.slot.commit()
		}
		if ran {
			g.cursor = g.next
		}
	}
	// After the commit, so that a system's own writes do not wake it again.
	for _, watcher := range tx.filter.changed {
		for _, r := range tx.matched {
			for word, mask := range r.words {
				watcher.andNot(word, mask)
			}
		}
	}
	tx.settled = len(tx.commands)
	tx.reportRun()
}

// Rollback ends a run and undoes it. A system that opted out keeps what it wrote to
// components and resources, but loses its events and structural changes too.
func (tx *Tx) Rollback() {
	tx.endAudit()
	for _, g := range tx.grants {
		if g.write {
			g.slot.rollback()
		}
	}
	if tx.spawned > 0 {
		tx.view.s.reserved -= tx.spawned
	}
	tx.commands = slices.Delete(tx.commands, tx.settled, len(tx.commands))
	tx.reportRun()
}

// Flush applies the structural changes of the committed runs. No system may be running. If
// one of them panics, the rest are dropped.
func (tx *Tx) Flush() {
	s := tx.view.s
	if s.reserved > 0 {
		s.spawnReserved()
	}
	commands := tx.commands
	tx.commands = tx.commands[:0]
	tx.settled = 0
	for i, c := range commands {
		commands[i] = command{}
		c.apply(&s.root)
	}
	if s.spy != nil && len(commands) > 0 {
		s.spy.Flushed(tx.name)
	}
}
