// Package locale keeps Fyne from logging an error, as it starts, in a locale such as C.UTF-8:
// the default of most containers. Import it for that effect.
//
// It must be initialised before Fyne. Go takes packages in the order of their paths as their
// imports are ready, and this one sorts before go-locale, which Fyne waits for; so it may import
// nothing that go-locale does not.
package locale

import (
	"os"
	"strings"
)

func init() {
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		locale := os.Getenv(name)
		if strings.HasPrefix(locale, "C.") && os.Getenv("LANGUAGE") == "" {
			_ = os.Setenv("LANGUAGE", "en") // fails only for a malformed name
		}
		if locale != "" {
			return
		}
	}
}
