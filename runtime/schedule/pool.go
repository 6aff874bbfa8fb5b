package schedule

import (
	"slices"
	"sync"
)

// pool runs the systems of a phase as their predecessors end. The caller of run is worker 0,
// and the others are woken only when there is more to do than the running ones can take, so a
// chain of systems costs no hand-over. All that a system wrote is published to its successors
// by the mutex.
type pool struct {
	mu sync.Mutex
	// wake is signalled for new work and at the end of a phase; chunkDone, when a system's last chunk ends.
	wake, chunkDone sync.Cond
	ready           []*node
	// shared are the running systems that have chunks left to take.
	shared []*node
	left   int
	closed bool
	ended  sync.WaitGroup
}

func newPool(workers int) *pool {
	p := &pool{}
	p.wake.L = &p.mu
	p.chunkDone.L = &p.mu
	for worker := 1; worker < workers; worker++ {
		p.ended.Go(func() {
			p.mu.Lock()
			defer p.mu.Unlock()
			for !p.closed {
				p.step(worker)
			}
		})
	}
	return p
}

func (p *pool) close() {
	p.mu.Lock()
	p.closed = true
	p.mu.Unlock()
	p.wake.Broadcast()
	p.ended.Wait()
}

func (p *pool) run(phase []*node) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.left = len(phase)
	for _, n := range phase {
		n.waiting = n.predecessors
		if n.waiting == 0 {
			p.ready = append(p.ready, n)
		}
	}
	for p.left > 0 {
		p.step(0)
	}
}

// step does one piece of work, or waits for some. It is called with the mutex held.
func (p *pool) step(worker int) {
	switch {
	case len(p.ready) > 0:
		n := p.ready[0]
		p.ready = slices.Delete(p.ready, 0, 1)
		if len(p.ready) > 0 {
			p.wake.Signal()
		}
		p.unlocked(func() { n.run(worker) })
		for _, next := range n.successors {
			next.waiting--
			if next.waiting == 0 {
				p.ready = append(p.ready, next)
			}
		}
		p.left--
		if p.left == 0 && worker != 0 {
			p.wake.Broadcast()
		}
	case len(p.shared) > 0:
		p.takeChunk(p.shared[0])
	default:
		p.wake.Wait()
	}
}

func (p *pool) unlocked(f func()) {
	p.mu.Unlock()
	defer p.mu.Lock()
	f()
}

// share runs the chunks of n with the help of idle workers, and returns when all have ended.
func (p *pool) share(n *node) {
	p.mu.Lock()
	defer p.mu.Unlock()
	n.chunksTaken = 0
	n.chunksDone = 0
	p.shared = append(p.shared, n)
	if n.chunks > 1 {
		p.wake.Broadcast()
	}
	for n.chunksTaken < n.chunks {
		p.takeChunk(n)
	}
	for n.chunksDone < n.chunks {
		p.chunkDone.Wait()
	}
}

func (p *pool) takeChunk(n *node) {
	i := n.chunksTaken
	n.chunksTaken++
	if n.chunksTaken == n.chunks {
		at := slices.Index(p.shared, n)
		p.shared = slices.Delete(p.shared, at, at+1)
	}
	p.unlocked(func() { n.runChunk(i) })
	n.chunksDone++
	if n.chunksDone == n.chunks {
		p.chunkDone.Broadcast()
	}
}
