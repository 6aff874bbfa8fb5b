package rewind

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/dialogs"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/recording"
	"github.com/diorama-editor/diorama/internal/safefile"
)

// files saves and opens recordings.
type files struct {
	ws       *session.Workspace
	commands *command.Table
	// dir is the folder of the last one, or "".
	dir string
}

func isRecording(name string) bool { return strings.HasSuffix(name, recording.Suffix) }

func (f *files) askToSave() {
	ws := f.ws
	ws.Pace(true, 0)
	if ws.Tab().Name == "" && ws.Host.Rewind.File == "" {
		ws.Failed.Emit(errors.New("a recording names the scene that it starts in, and this one has no file yet; stop, save the scene, and play again"))
		return
	}
	(&dialogs.FilePicker{
		Title: "Save the recording", Verb: "Save", Dir: cmp.Or(f.dir, ws.Project.Dir), Name: assets.Stem(ws.Tab().Name) + recording.Suffix, Shows: isRecording,
		Accept: func(path string) error {
			path = strings.TrimSuffix(path, recording.Suffix) + recording.Suffix
			ws.Post(func() { f.confirmSave(path) }) // once the picker has closed
			return nil
		},
	}).Show(f.commands.Canvas())
}

func (f *files) confirmSave(path string) {
	write := func() { f.ws.Host.Rewind.Save(func(data []byte) { f.write(path, data) }) }
	if _, err := os.Lstat(path); err != nil {
		write()
		return
	}
	dialogs.Ask(f.commands.Canvas(), "Replace the file?", filepath.Base(path)+" is there already.", dialogs.Choice{Title: "Replace", Run: write}, dialogs.Choice{Title: "Cancel"})
}

func (f *files) write(path string, data []byte) {
	f.dir = filepath.Dir(path)
	if err := safefile.WriteInside(f.dir, path, data); err != nil {
		f.ws.Failed.Emit(err)
		return
	}
	told := "Saved " + filepath.Base(path) + ". diorama replay checks it."
	if slices.ContainsFunc(f.ws.Tabs(), func(t *session.Tab) bool { return t.History.Modified() }) {
		told += " That reads the scenes from disk, so save them too."
	}
	f.ws.Said.Emit(told)
}

func (f *files) askToOpen() {
	picker := &dialogs.FilePicker{Title: "Open a recording", Verb: "Open", Dir: cmp.Or(f.dir, f.ws.Project.Dir), Shows: isRecording}
	picker.Accept = func(path string) error {
		f.dir = filepath.Dir(path)
		return f.ws.OpenRecording(path)
	}
	picker.Show(f.commands.Canvas())
}
