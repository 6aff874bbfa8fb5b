package assets

import (
	"context"
	"encoding/binary"
	"fmt"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"github.com/diorama-editor/diorama/scene"
)

// typedFile is a file, and the kind that it is wanted as.
type typedFile struct {
	kind *Kind
	name string
}

// Verify is a [scene.AssetCheck] that decodes the whole file, once until Forget. It is for tools: a
// game uses Check, and decodes a file when it needs it.
func (l *Library) Verify(kind, name string) error {
	file := typedFile{KindNamed(kind), name}
	if file.kind.check == nil {
		return l.exists(name)
	}
	_, err := cached(l, l.verdicts, file, func() (struct{}, error) {
		err := l.Check(kind, name)
		if err == nil && file.kind.verify != nil {
			err = file.kind.verify(l, name)
		}
		return struct{}{}, err
	})
	return err
}

// Progress hears that so many files of a total have been decoded. Its calls come one at a time, on any goroutine.
type Progress func(done, total int)

// VerifyAll returns what check, such as a document's method Check, finds with Verify. It decodes the
// files in parallel, and for that may call check twice. progress may be nil.
func (l *Library) VerifyAll(check func(scene.AssetCheck) scene.Findings, progress Progress) scene.Findings {
	pending := map[typedFile]bool{}
	findings := check(func(kind, name string) error {
		file := typedFile{KindNamed(kind), name}
		if !pending[file] && (file.kind.check == nil || l.hasVerdict(file) || l.exists(name) != nil) {
			return l.Verify(kind, name)
		}
		pending[file] = true
		return nil
	})
	if l.verifyInParallel(pending, progress) != nil {
		return check(l.Verify)
	}
	return findings
}

func (l *Library) hasVerdict(file typedFile) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.verdicts[file] != nil
}

// verifyInParallel verifies every file, and returns one of the errors.
func (l *Library) verifyInParallel(files map[typedFile]bool, progress Progress) error {
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	var mu sync.Mutex
	done := 0
	for file := range files {
		workers.Go(func() error {
			err := l.Verify(file.kind.Name, file.name)
			mu.Lock()
			defer mu.Unlock()
			done++
			if progress != nil {
				progress(done, len(files))
			}
			return err
		})
	}
	return workers.Wait()
}

// maxPixelsAtOnce bounds the memory of the images that are being verified. A larger image is decoded alone.
const maxPixelsAtOnce = 8192 * 8192

var pixelsAtOnce = semaphore.NewWeighted(maxPixelsAtOnce)

func (l *Library) verifyImage(name string) error {
	size, _ := l.ImageSize(name) // Sheet returns the error
	if file, _ := l.Aseprite(name); file != nil {
		size = file.SheetSize()
	}
	pixels := int64(min(size.X*size.Y, maxPixelsAtOnce))
	_ = pixelsAtOnce.Acquire(context.Background(), pixels) // only the context could fail it
	defer pixelsAtOnce.Release(pixels)
	_, err := l.Sheet(name)
	return err
}

func (l *Library) verifySound(name string) error {
	clip, err := l.Sound(name)
	if err != nil {
		return err
	}
	if err := clip.Verify(); err != nil {
		return fmt.Errorf("%s is damaged (%w); export it again", name, err)
	}
	return nil
}

func (l *Library) verifyShader(name string) error {
	program, err := l.Shader(name)
	if err != nil {
		return err
	}
	return program.Verify(name)
}

// verifyFont looks for tables that end past the file. The parser does without those, even the glyphs.
func (l *Library) verifyFont(name string) error {
	const headerSize, recordSize = 12, 16
	data, err := l.read(name)
	if err != nil || len(data) < headerSize {
		return err
	}
	be := binary.BigEndian
	start := 0
	switch string(data[:4]) {
	case "ttcf": // the first font of a collection is the one that is used
		start = int(min(int64(be.Uint32(data[min(headerSize, len(data)-4):])), int64(len(data)-headerSize)))
	case "\x00\x01\x00\x00", "OTTO", "true":
	default:
		return nil
	}
	records := data[start+headerSize:]
	for count := be.Uint16(data[start+4:]); count > 0 && len(records) >= recordSize; count-- {
		if end := int64(be.Uint32(records[8:])) + int64(be.Uint32(records[12:])); end > int64(len(data)) {
			return fmt.Errorf("%s is damaged (it is cut short); copy it again", name)
		}
		records = records[recordSize:]
	}
	return nil
}
