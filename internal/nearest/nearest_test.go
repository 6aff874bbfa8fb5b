package nearest

import "testing"

func TestNameFindsOnlyWhatIsClose(t *testing.T) {
	candidates := []string{"x", "color", "flipX", "height", "game.Health"}
	for name, want := range map[string]string{
		"colour": "color", "flip_x": "flipX", "hegiht": "height", "Health": "game.Health", "y": "", "opacity": "", "": "",
	} {
		if got := Name(name, candidates); got != want {
			t.Errorf("Name(%q) is %q, want %q", name, got, want)
		}
	}
}
