package store

import (
	"slices"
	"sync"
	"sync/atomic"
)

type caches struct {
	// all holds a *T for each type T. It is replaced to add one, so reading takes no lock.
	all    atomic.Pointer[[]any]
	adding sync.Mutex
	// watching lets systems that run together start journals.
	watching sync.Mutex
}

// Cache returns the world's one T, which starts as the zero value. It is for what can be worked
// out again from the world: it needs no declaration, and neither rollback nor a snapshot sees it.
func Cache[T any](w *World) *T {
	c := &w.s.caches
	if found := findCache[T](c); found != nil {
		return found
	}
	c.adding.Lock()
	defer c.adding.Unlock()
	if found := findCache[T](c); found != nil {
		return found
	}
	added := new(T)
	all := append(slices.Clone(*c.all.Load()), added)
	c.all.Store(&all)
	return added
}

func findCache[T any](c *caches) *T {
	for _, cache := range *c.all.Load() {
		if found, ok := cache.(*T); ok {
			return found
		}
	}
	return nil
}
