package store

import (
	"hash/maphash"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/diorama-editor/diorama/internal/engine/store/fingerprint"
)

// columnAuditInterval is the number of ticks from one audit of components to the next. Columns
// are large, and a system that writes one by mistake does so again and again.
const columnAuditInterval = 16

// Audit has the named systems checked from now on for writes to what they declare only to read.
// Such a write goes through the pointer of a resource or the slice of a batch, where nothing can
// stop it, so the data is compared before and after. A difference is a warning.
func Audit(w *World, systems []string) { w.s.audited = systems }

// auditable is a slot that systems are handed pointers into.
type auditable interface {
	readers() *audit
	fingerprint() uint64
}

// audit follows the audited systems that read one slot. No writer runs beside them.
type audit struct {
	mu sync.Mutex
	// before is the slot's fingerprint from when the first of the systems began. running counts
	// those that have not ended.
	before  uint64
	systems []string
	running int
}

func (a *audit) readers() *audit { return a }

func (r *resource[T]) fingerprint() uint64 { return fingerprint.Of(reflect.ValueOf(&r.value).Elem()) }

// fingerprint leaves out what the components' slices and maps hold.
func (c *Column[T]) fingerprint() uint64 {
	h := fingerprint.New()
	for word := range c.present.occupied {
		writeBlock(h, c.block(c.pages, word))
	}
	return h.Sum64()
}

func writeBlock[T any](h *maphash.Hash, block []T) {
	fingerprint.WriteMemory(h, reflect.ValueOf((*[64]T)(block)).Elem())
}

func (tx *Tx) beginAudit() {
	s := tx.view.s
	if tx.exclusive || !slices.Contains(s.audited, tx.name) {
		return
	}
	for i := range tx.grants {
		g := &tx.grants[i]
		slot, ok := g.slot.(auditable)
		_, isColumn := g.slot.(anyColumn)
		if !ok || g.write || isColumn && s.ticks%columnAuditInterval != 1 || fingerprint.Synchronises(g.key.goType()) {
			continue
		}
		g.audited = true
		a := slot.readers()
		a.mu.Lock()
		if a.running == 0 {
			a.before = slot.fingerprint()
			a.systems = a.systems[:0]
		}
		a.running++
		a.systems = append(a.systems, tx.name)
		a.mu.Unlock()
	}
}

func (tx *Tx) endAudit() {
	for i := range tx.grants {
		g := &tx.grants[i]
		if !g.audited {
			continue
		}
		g.audited = false
		slot := g.slot.(auditable)
		a := slot.readers()
		a.mu.Lock()
		a.running--
		if a.running == 0 && slot.fingerprint() != a.before {
			tx.reportWrite(g, a.systems)
		}
		a.mu.Unlock()
	}
}

// reportWrite names all the systems that ran together, since any of them can be the writer.
func (tx *Tx) reportWrite(g *grant, systems []string) {
	slices.Sort(systems)
	read, write := g.key.declarations()
	call := "ecs.MutResource"
	if _, isColumn := g.slot.(anyColumn); isColumn {
		call = "ecs.Write or ecs.Mut"
	}
	Warn(&tx.view, "system %[1]s changes %[2]s but declares only ecs.%[3]s, so the change can race with other systems and is "+
		"not rolled back; declare ecs.%[4]s[%[2]s]() and use %[5]s", strings.Join(systems, " or "), nameOf(g.key), read, write, call)
}
