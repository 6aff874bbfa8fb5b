package stage

// sweepAfter is how many bytes of assets may be read before the unused ones are freed, where no
// switch of scene does that. Reading so much takes far longer than looking through a world.
const sweepAfter = 64 << 20

// freeUnused frees what has been read from the files that no component names.
func (s *Stage) freeUnused() {
	used := s.Components.Assets(s.World)
	s.Assets.Keep(used)
	if s.OnFree != nil {
		s.OnFree(used)
	}
}

// freeIfDue serves a game that adds and despawns its levels, and the editor, where going back to a tab should be quick.
func (s *Stage) freeIfDue() {
	if s.Assets.Loaded() > sweepAfter {
		s.freeUnused()
	}
}
