//go:build !windows

// Package windowless keeps the programs that the editor starts from opening console windows.
package windowless

import "os/exec"

// Set has nothing to do on this system.
func Set(*exec.Cmd) {}
