package main

import (
	"net"
	"strings"
)

// displayAnswers reports whether an X server may be at the given name. One on another machine
// is taken on trust.
func displayAnswers(display string) bool {
	machine, number, ok := strings.Cut(display, ":")
	if !ok || machine != "" && machine != "unix" {
		return ok
	}
	number, _, _ = strings.Cut(number, ".")
	for _, socket := range []string{"/tmp/.X11-unix/X", "@/tmp/.X11-unix/X"} {
		if conn, err := net.Dial("unix", socket+number); err == nil {
			_ = conn.Close()
			return true
		}
	}
	return false
}
