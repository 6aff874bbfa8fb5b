package store

// Handle is the start of each of the typed handles of package ecs.
type Handle struct{ w *World }

// Bind makes a handle reach a world.
func Bind(h *Handle, w *World) { h.w = w }

// HandleWorld returns the world that a handle reaches.
func HandleWorld(h Handle) *World {
	if h.w == nil {
		panic("ecs: a handle works only as a field of the struct that schedule.Using or schedule.EachUsing passes to a system")
	}
	return h.w
}
