package client

import (
	"os/exec"
	"syscall"
)

// bindToParent ends a program that hangs before it has connected, should the editor be killed.
// The signal comes when the starting thread ends, so that must stay locked while cmd runs.
func bindToParent(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM} }
