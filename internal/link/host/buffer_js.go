package host

import "errors"

// buffer is unused: a page in a browser is never a host.
type buffer struct{}

func (*buffer) slice(string, int, int) ([]byte, error) { return nil, errors.ErrUnsupported }
func (*buffer) close()                                 {}
