// Package version names this release of Diorama.
package version

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// Number is the version of the program, and of the library that it gives to games.
const Number = "0.2.0"

// Full is Number with the system. It names the commit and its day too, if the build has recorded them.
func Full() string {
	built := map[string]string{}
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			built[setting.Key] = setting.Value
		}
	}
	version := Number
	if revision := built["vcs.revision"]; revision != "" {
		version += fmt.Sprintf(" (%.10s, %.10s", revision, built["vcs.time"])
		if built["vcs.modified"] == "true" {
			version += ", modified"
		}
		version += ")"
	}
	return fmt.Sprintf("%s %s %s/%s", version, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
