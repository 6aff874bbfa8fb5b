//go:build !windows

package main

import (
	"io"
	"os"
)

// terminal returns where commands print, and what to call when they have ended.
func terminal() (stdout, stderr io.Writer, done func()) { return os.Stdout, os.Stderr, func() {} }
