package savefile

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"syscall/js"
)

// OfUser returns the player's own storage for a game of some name.
func OfUser(game string) (_ Storage, err error) {
	defer catch(&err)
	items := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage") // so that a refusal can be caught
	if !items.Truthy() {
		return nil, errors.New("the browser has no storage")
	}
	return browser{items, folderName(game) + "/"}, nil
}

// browser is the page's local storage, under a prefix.
type browser struct {
	items  js.Value
	prefix string
}

// catch turns an exception, such as that of a full storage, into an error.
func catch(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("the browser's storage: %v", cause)
	}
}

func (b browser) Place(name string) string { return b.prefix + name + " in the browser's storage" }

func (b browser) Read(name string) (_ []byte, err error) {
	defer catch(&err)
	item := b.items.Call("getItem", b.prefix+name)
	if item.IsNull() {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	return []byte(item.String()), nil
}

func (b browser) Write(name string, data []byte) (err error) {
	defer catch(&err)
	b.items.Call("setItem", b.prefix+name, string(data))
	return nil
}

func (b browser) Remove(name string) (err error) {
	defer catch(&err)
	b.items.Call("removeItem", b.prefix+name)
	return nil
}

func (b browser) Names() (names []string) {
	for i := range b.items.Get("length").Int() {
		if name, own := strings.CutPrefix(b.items.Call("key", i).String(), b.prefix); own {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}
