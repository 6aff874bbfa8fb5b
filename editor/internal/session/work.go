package session

import "slices"

// Work runs something long on another goroutine, and shows its title meanwhile. The function
// that it returns is then run on the workspace's.
func (w *Workspace) Work(title string, work func() (then func())) {
	w.working = append(w.working, title)
	w.Touched.Emit()
	go func() {
		then := work()
		w.Post(func() {
			i := slices.Index(w.working, title)
			w.working = slices.Delete(w.working, i, i+1)
			then()
			w.Touched.Emit()
		})
	}()
}

// Working returns the title of the oldest long work that is under way, or "".
func (w *Workspace) Working() string {
	if len(w.working) == 0 {
		return ""
	}
	return w.working[0]
}
