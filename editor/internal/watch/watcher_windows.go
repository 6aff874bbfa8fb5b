package watch

import (
	"maps"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"unsafe"

	"github.com/fsnotify/fsnotify"
	"golang.org/x/sys/windows"
)

// watcher is what an [fsnotify.Watcher] is elsewhere. That opens each folder, and Windows cannot rename a folder while
// anything inside it is open. So this one opens only the folders that lie in no other, and watches their whole trees.
type watcher struct {
	Events chan fsnotify.Event
	Errors chan error

	mu sync.Mutex
	// folders holds each that has been added, by its path in small letters. roots holds those that are open.
	folders map[string]string
	roots   []string
	// closing is an event of Windows, and closed a channel, which both end the readers.
	closing windows.Handle
	closed  chan struct{}
	readers sync.WaitGroup
	once    sync.Once
}

func newWatcher() (*watcher, error) {
	closing, err := windows.CreateEvent(nil, 1, 0, nil)
	return &watcher{
		Events: make(chan fsnotify.Event), Errors: make(chan error), folders: map[string]string{}, closing: closing, closed: make(chan struct{}),
	}, err
}

func (w *watcher) Add(folder string) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	select {
	case <-w.closed:
		return fsnotify.ErrClosed
	default:
	}
	if !slices.ContainsFunc(w.roots, func(root string) bool { return holds(root, folder) }) {
		path, err := windows.UTF16PtrFromString(folder)
		if err != nil {
			return err
		}
		const share = windows.FILE_SHARE_READ | windows.FILE_SHARE_WRITE | windows.FILE_SHARE_DELETE
		handle, err := windows.CreateFile(path, windows.FILE_LIST_DIRECTORY, share, nil, windows.OPEN_EXISTING, windows.FILE_FLAG_BACKUP_SEMANTICS|windows.FILE_FLAG_OVERLAPPED, 0)
		if err != nil {
			return err
		}
		w.roots = append(w.roots, folder)
		w.readers.Go(func() { w.read(folder, handle) })
	}
	w.folders[strings.ToLower(folder)] = folder
	return nil
}

func holds(root, folder string) bool {
	rel, err := filepath.Rel(root, folder)
	return err == nil && filepath.IsLocal(rel)
}

func (w *watcher) Remove(folder string) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if key := strings.ToLower(folder); w.folders[key] == folder { // or it has been added again, in other letters
		delete(w.folders, key)
	}
	return nil
}

func (w *watcher) WatchList() []string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.Collect(maps.Values(w.folders))
}

func (w *watcher) Close() (err error) {
	w.once.Do(func() {
		w.mu.Lock()
		close(w.closed)
		w.mu.Unlock()
		err = windows.SetEvent(w.closing)
		w.readers.Wait()
		_ = windows.CloseHandle(w.closing)
		close(w.Events)
	})
	return err
}

// read passes on the changes under a root until that is gone, or the watcher is closed.
func (w *watcher) read(root string, handle windows.Handle) {
	defer windows.CloseHandle(handle)
	done, err := windows.CreateEvent(nil, 1, 0, nil)
	if err != nil {
		return
	}
	defer windows.CloseHandle(done)
	const kinds = windows.FILE_NOTIFY_CHANGE_FILE_NAME | windows.FILE_NOTIFY_CHANGE_DIR_NAME | windows.FILE_NOTIFY_CHANGE_LAST_WRITE | windows.FILE_NOTIFY_CHANGE_SIZE
	pending := &struct {
		overlapped windows.Overlapped
		buffer     [64 << 10]byte
	}{overlapped: windows.Overlapped{HEvent: done}}
	var pinner runtime.Pinner // since Windows writes there after the call has returned
	pinner.Pin(pending)
	defer pinner.Unpin()
	for {
		var size uint32
		err := windows.ReadDirectoryChanges(handle, &pending.buffer[0], uint32(len(pending.buffer)), true, kinds, nil, &pending.overlapped, 0)
		if err == nil {
			if which, _ := windows.WaitForMultipleObjects([]windows.Handle{w.closing, done}, false, windows.INFINITE); which == windows.WAIT_OBJECT_0 {
				_ = windows.CancelIoEx(handle, &pending.overlapped)
			}
			err = windows.GetOverlappedResult(handle, &pending.overlapped, &size, true)
		}
		switch {
		case err == windows.ERROR_NOTIFY_ENUM_DIR, err == nil && size == 0: //nolint:errorlint // an Errno as it comes
			send(w, w.Errors, fsnotify.ErrEventOverflow)
		case err != nil:
			w.forget(root)
			send(w, w.Errors, err)
			return
		default:
			w.report(root, pending.buffer[:size])
		}
	}
}

func (w *watcher) forget(root string) {
	w.mu.Lock()
	w.roots = slices.DeleteFunc(w.roots, func(other string) bool { return other == root })
	maps.DeleteFunc(w.folders, func(_, folder string) bool { return holds(root, folder) })
	w.mu.Unlock()
	send(w, w.Events, fsnotify.Event{Name: root, Op: fsnotify.Remove})
}

var operations = map[uint32]fsnotify.Op{
	windows.FILE_ACTION_ADDED: fsnotify.Create, windows.FILE_ACTION_REMOVED: fsnotify.Remove, windows.FILE_ACTION_MODIFIED: fsnotify.Write,
	windows.FILE_ACTION_RENAMED_OLD_NAME: fsnotify.Rename, windows.FILE_ACTION_RENAMED_NEW_NAME: fsnotify.Create,
}

func (w *watcher) report(root string, entries []byte) {
	for {
		entry := (*windows.FileNotifyInformation)(unsafe.Pointer(&entries[0]))
		name := filepath.Join(root, windows.UTF16ToString(unsafe.Slice(&entry.FileName, entry.FileNameLength/2)))
		w.mu.Lock()
		_, wanted := w.folders[strings.ToLower(filepath.Dir(name))]
		_, isFolder := w.folders[strings.ToLower(name)]
		w.mu.Unlock()
		if op := operations[entry.Action]; wanted && (!isFolder || op != fsnotify.Write) {
			send(w, w.Events, fsnotify.Event{Name: name, Op: op})
		}
		if entry.NextEntryOffset == 0 {
			return
		}
		entries = entries[entry.NextEntryOffset:]
	}
}

func send[T any](w *watcher, to chan<- T, value T) {
	select {
	case to <- value:
	case <-w.closed:
	}
}
