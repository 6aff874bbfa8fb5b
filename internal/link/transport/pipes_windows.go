package transport

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync"
	"syscall"
)

// pipesVariable names the environment variable that has the handles of the host's two ends, and the id of the process that has given them.
const pipesVariable = "DIORAMA_HOST_PIPES"

// pipes is one end of each of two pipes. They have no name, so only a process that inherits them can reach them.
type pipes struct{ in, out *os.File }

func (p pipes) Read(data []byte) (int, error)  { return p.in.Read(data) }
func (p pipes) Write(data []byte) (int, error) { return p.out.Write(data) }
func (p pipes) Close() error                   { return errors.Join(p.out.Close(), p.in.Close()) }

func (p pipes) setInherited(flag uint32) error {
	return errors.Join(
		syscall.SetHandleInformation(syscall.Handle(p.in.Fd()), syscall.HANDLE_FLAG_INHERIT, flag),
		syscall.SetHandleInformation(syscall.Handle(p.out.Fd()), syscall.HANDLE_FLAG_INHERIT, flag),
	)
}

func (l *Listener) offerPipes(cmd *exec.Cmd, streams chan<- io.ReadWriteCloser) error {
	var ours, theirs pipes
	var requestsErr, repliesErr error
	theirs.in, ours.out, requestsErr = os.Pipe()
	ours.in, theirs.out, repliesErr = os.Pipe()
	closeTheirs := sync.OnceFunc(func() { _ = theirs.Close() })
	l.closers = append(l.closers, closeTheirs, func() { _ = ours.Close() })
	if err := errors.Join(requestsErr, repliesErr, ours.setInherited(0), theirs.setInherited(syscall.HANDLE_FLAG_INHERIT)); err != nil {
		return err
	}
	if cmd.SysProcAttr == nil {
		cmd.SysProcAttr = &syscall.SysProcAttr{}
	}
	cmd.SysProcAttr.AdditionalInheritedHandles = []syscall.Handle{syscall.Handle(theirs.in.Fd()), syscall.Handle(theirs.out.Fd())}
	cmd.Env = append(cmd.Env, fmt.Sprint(pipesVariable, "=", theirs.in.Fd(), theirs.out.Fd(), os.Getpid()))
	go func() {
		if _, err := ours.Read(make([]byte, 1)); err == nil { // the host's greeting
			closeTheirs()
			streams <- ours
		}
	}()
	return nil
}

func dialPipes() (io.ReadWriteCloser, error) {
	var in, out uintptr
	var editor int
	// In the child of a wrapper, the handles would be those of other things.
	if _, err := fmt.Sscan(os.Getenv(pipesVariable), &in, &out, &editor); err != nil || editor != os.Getppid() {
		return nil, errors.ErrUnsupported
	}
	p := pipes{os.NewFile(in, "requests"), os.NewFile(out, "replies")}
	_, err := p.Write([]byte{0})
	return p, errors.Join(err, p.setInherited(0), os.Unsetenv(pipesVariable))
}
