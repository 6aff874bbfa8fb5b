package main

import (
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/sys/windows"
)

// terminal returns where commands print, and what to call when they have ended. The program has no console of
// its own, so it takes that of whatever has started it. Started from Explorer, it shows its errors in a box.
func terminal() (stdout, stderr io.Writer, done func()) {
	cobra.MousetrapHelpText = "" // or it would take Explorer for a mistake
	const parent = ^uintptr(0)
	_, _, _ = windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(parent) // there may be none
	os.Stdout = orConsole(os.Stdout)
	os.Stderr = orConsole(os.Stderr)
	if isOpen(os.Stderr) {
		return os.Stdout, os.Stderr, func() {}
	}
	var said strings.Builder
	return &said, &said, func() {
		if text, err := windows.UTF16PtrFromString(said.String()); err == nil && said.Len() > 0 {
			_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr("Diorama"), windows.MB_OK)
		}
	}
}

func isOpen(f *os.File) bool {
	kind, err := windows.GetFileType(windows.Handle(f.Fd()))
	return err == nil && kind != windows.FILE_TYPE_UNKNOWN
}

// orConsole keeps an output that leads somewhere.
func orConsole(f *os.File) *os.File {
	if isOpen(f) {
		return f
	}
	if console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0); err == nil {
		return console
	}
	return f
}
