//go:build !linux

package client

import "os/exec"

// bindToParent leaves it to the host to notice that its socket has closed.
func bindToParent(*exec.Cmd) {}
