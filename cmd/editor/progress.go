package main

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/assets"
)

// progressDelay is how long work may take before its progress is shown.
const progressDelay = 500 * time.Millisecond

// decodingProgress returns what shows the decoding of assets on a terminal. For any other writer it returns nil.
func decodingProgress(w io.Writer) assets.Progress {
	file, ok := w.(*os.File)
	if !ok {
		return nil
	}
	if info, err := file.Stat(); err != nil || info.Mode()&fs.ModeCharDevice == 0 {
		return nil
	}
	return progressLine(w, time.Now().Add(progressDelay))
}

// progressLine rewrites one line from a time on, and erases it when the work is done.
func progressLine(w io.Writer, from time.Time) assets.Progress {
	shown := 0
	return func(done, total int) {
		switch {
		case done < total && !time.Now().Before(from):
			shown, _ = fmt.Fprintf(w, "\rDecoding assets: %d of %d", done, total)
		case done == total && shown > 0:
			fmt.Fprintf(w, "\r%s\r", strings.Repeat(" ", shown))
			shown = 0
		}
	}
}
