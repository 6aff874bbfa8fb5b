//go:build !windows

package transport

import (
	"errors"
	"io"
	"os/exec"
)

func (*Listener) offerPipes(*exec.Cmd, chan<- io.ReadWriteCloser) error { return errors.ErrUnsupported }

func dialPipes() (io.ReadWriteCloser, error) { return nil, errors.ErrUnsupported }
