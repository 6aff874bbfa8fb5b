package store

// Table holds a cache's T for each entity slot, in pages that are made when they are first
// reached. The zero value holds the zero T everywhere.
type Table[T any] struct{ pages []*[pageSize]T }

// At returns the value in e's slot. The pointer stays valid.
func (t *Table[T]) At(e Entity) *T {
	page := int(e.Slot() / pageSize)
	if page >= len(t.pages) || t.pages[page] == nil {
		t.makePage(page)
	}
	return &t.pages[page][e.Slot()%pageSize]
}

// Get is At for a slot that At has reached before. It is quicker, and only reads the table.
func (t *Table[T]) Get(e Entity) *T { return &t.pages[e.Slot()/pageSize][e.Slot()%pageSize] }

func (t *Table[T]) makePage(page int) {
	for len(t.pages) <= page {
		t.pages = append(t.pages, nil)
	}
	t.pages[page] = new([pageSize]T)
}
