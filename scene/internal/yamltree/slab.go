package yamltree

const (
	// slabSize is the number of nodes that are allocated at once.
	slabSize = 1 << 12
	// longText is the length from which a text gets supplySlabs.
	longText = 1 << 20
)

// supplySlabs makes slabs on another goroutine until stop is called. The system's work to map fresh
// memory would otherwise be a fifth of the time that a large text takes.
func supplySlabs() (slabs <-chan []Node, stop func()) {
	made := make(chan []Node, 8)
	done := make(chan struct{})
	go func() {
		for {
			slab := make([]Node, slabSize)
			for i := 0; i < slabSize; i += 64 { // a write to each page
				slab[i].Kind = Scalar
			}
			select {
			case made <- slab:
			case <-done:
				return
			}
		}
	}()
	return made, func() { close(done) }
}
