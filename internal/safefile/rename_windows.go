package safefile

import (
	"errors"
	"fmt"
	"os"
	"time"

	"golang.org/x/sys/windows"
)

// rename replaces a file even if a reader has it open, for which Windows refuses to rename. Most readers are gone in a
// moment. Past one that stays, the file is overwritten, and the whole new content stays beside it until that is done.
func rename(from, to string) (err error) {
	for wait := time.Millisecond; wait < 200*time.Millisecond; wait *= 2 {
		err = os.Rename(from, to)
		if !errors.Is(err, windows.ERROR_ACCESS_DENIED) && !errors.Is(err, windows.ERROR_SHARING_VIOLATION) {
			return err
		}
		time.Sleep(wait)
	}
	data, readErr := os.ReadFile(from)
	old, oldErr := os.ReadFile(to)
	file, openErr := os.OpenFile(to, os.O_WRONLY, 0)
	defer file.Close()
	if errors.Join(readErr, oldErr, openErr) != nil {
		return err
	}
	if err := overwrite(file, data); err != nil {
		if overwrite(file, old) != nil { // which has had room before
			return fmt.Errorf("%w: %w; the whole new text is in %s", errPartlyWritten, err, from)
		}
		return err
	}
	_ = os.Remove(from) // or a later save sweeps it
	return nil
}

func overwrite(file *os.File, data []byte) error {
	if _, err := file.WriteAt(data, 0); err != nil {
		return err
	}
	return errors.Join(file.Truncate(int64(len(data))), file.Sync())
}
