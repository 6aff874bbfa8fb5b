package windowless

import (
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
)

// Set gives a command whose output is captured, and its children, a console with no window.
func Set(cmd *exec.Cmd) {
	if cmd.SysProcAttr == nil {
		cmd.SysProcAttr = &syscall.SysProcAttr{}
	}
	cmd.SysProcAttr.CreationFlags |= windows.CREATE_NO_WINDOW
}
