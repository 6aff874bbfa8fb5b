// Package trim gives the system back the memory that a burst of work has left unused. Go would
// keep it for minutes, since an idle program starts no collection.
package trim

import (
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"time"
)

const (
	lull = 2 * time.Second
	// worthwhile is how many bytes must have been allocated to pay for a collection.
	worthwhile = 8 << 20
)

// Trimmer trims once work has paused. The zero value is ready, for any goroutine.
type Trimmer struct {
	mu        sync.Mutex
	timer     *time.Timer
	allocated uint64
}

// Busy says that there is work.
func (t *Trimmer) Busy() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.timer == nil {
		t.timer = time.AfterFunc(lull, t.trim)
	}
	t.timer.Reset(lull)
}

func (t *Trimmer) trim() {
	total := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(total)
	t.mu.Lock()
	due := total[0].Value.Uint64()-t.allocated >= worthwhile
	if due {
		t.allocated = total[0].Value.Uint64()
	}
	t.mu.Unlock()
	if due {
		debug.FreeOSMemory()
	}
}
