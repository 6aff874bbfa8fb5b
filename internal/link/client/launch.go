package client

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync"
	"time"

	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/internal/link/transport"
	"github.com/diorama-editor/diorama/internal/windowless"
)

// Stock returns the program that is the stock runtime: this one, except on macOS, where Fyne
// and Ebitengine cannot share a binary, and diorama-player lies beside it.
func Stock() (string, error) {
	self, err := os.Executable()
	if err != nil || runtime.GOOS != "darwin" {
		return self, err
	}
	if self, err = filepath.EvalSymlinks(self); err != nil {
		return "", err
	}
	player := filepath.Join(filepath.Dir(self), "diorama-player")
	if _, err := os.Stat(player); err != nil {
		return "", fmt.Errorf("%s is missing; build it with make, and keep it beside diorama", player)
	}
	return player, nil
}

// connectTimeout is how long a program may take to get to its call of Run or Host.
const connectTimeout = 30 * time.Second

// maxLine is the length at which a line of the host's output is broken.
const maxLine = 4096

// Program returns a launcher of the executable at path, which runs in the folder dir.
func Program(path, dir string) Launcher {
	return func(ctx context.Context, folder string, connected func(io.ReadWriteCloser), output func(string)) error {
		ctx, cancel := context.WithCancelCause(ctx)
		defer cancel(nil)
		cmd := exec.CommandContext(ctx, path)
		cmd.Dir = dir
		cmd.WaitDelay = time.Second
		listener, err := transport.Listen(cmd, folder)
		if err != nil {
			return err
		}
		defer listener.Close()

		var accepting sync.WaitGroup
		ended := make(chan struct{})
		accepting.Go(func() {
			select {
			case stream := <-listener.Streams:
				connected(stream)
			case <-time.After(connectTimeout):
				cancel(errNoHost)
			case <-ended:
			}
		})
		err = RunPrinting(cmd, output)
		close(ended)
		accepting.Wait()
		if errors.Is(context.Cause(ctx), errNoHost) {
			return errNoHost
		}
		return err
	}
}

var errNoHost = errors.New("it never called Run or Host of package game; call one of them in main")

// OwnWindow returns the command that runs a game's program by itself, in its project's folder. It
// starts with a scene, or for "" the project's first.
func OwnWindow(ctx context.Context, path, dir, scene string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, path)
	cmd.Dir = dir
	cmd.WaitDelay = time.Second
	cmd.Env = append(cmd.Environ(), protocol.SceneVariable+"="+scene)
	return cmd
}

// RunPrinting runs a command that is not to outlive this program, and calls output with each line
// that it prints.
func RunPrinting(cmd *exec.Cmd, output func(line string)) error {
	printed, printer := io.Pipe()
	cmd.Stdout = printer
	cmd.Stderr = printer
	var draining sync.WaitGroup
	defer draining.Wait()
	defer printer.Close()
	draining.Go(func() {
		for lines := bufio.NewReaderSize(printed, maxLine); ; {
			line, _, err := lines.ReadLine()
			if err != nil {
				return
			}
			output(string(line))
		}
	})
	windowless.Set(cmd)
	bindToParent(cmd)
	runtime.LockOSThread() // see bindToParent
	defer runtime.UnlockOSThread()
	return cmd.Run()
}
