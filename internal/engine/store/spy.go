package store

// Spy is told when a system may have changed the world, so that it can tell which one has changed a value.
type Spy interface {
	// Wrote is called as a run ends, on the system's goroutine. Others may be running, so only what writes accepts may be read.
	Wrote(system string, writes func(Term) bool)
	// Flushed is called when a system's structural changes have been applied. No system is running.
	Flushed(system string)
	// Reserved is called when a system is given the handle of a new entity.
	Reserved(system string, e Entity)
}

// SetSpy gives the world its one spy, or none for nil, between ticks.
func SetSpy(w *World, spy Spy) { w.s.spy = spy }

func (tx *Tx) reportRun() {
	if spy := tx.view.s.spy; spy != nil && tx.name != "" {
		spy.Wrote(tx.name, func(t Term) bool { return tx.exclusive || tx.writes(t.key) })
	}
}
