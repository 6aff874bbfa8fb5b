package store

import (
	"fmt"
	"log"
	"sync"
)

// maxWarnings bounds the warnings of one world, since their texts may differ each tick.
const maxWarnings = 100

// warnings holds the messages that a world has logged.
type warnings struct {
	mu     sync.Mutex
	logged map[string]bool
}

// Warn logs a mistake that does not stop a system, once for each world. Any goroutine may call it.
func Warn(w *World, format string, args ...any) {
	warnings := &w.s.warnings
	warnings.mu.Lock()
	defer warnings.mu.Unlock()
	if len(warnings.logged) >= maxWarnings {
		return
	}
	if message := fmt.Sprintf(format, args...); !warnings.logged[message] {
		warnings.logged[message] = true
		log.Println(message)
	}
}
