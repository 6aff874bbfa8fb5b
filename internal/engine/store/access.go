package store

import "reflect"

// key names a component, resource or event type. Its implementations have no size, so making
// one allocates nothing.
type key interface {
	goType() reflect.Type
	isStructural() bool
	newSlot(*store) slot
	// declarations returns the names of the terms that grant reading and writing.
	declarations() (read, write string)
}

// slot is the storage of one key. At most one running system may write it.
type slot interface {
	// commit and rollback end the writer's transaction.
	commit()
	rollback()
}

// address stands for the type of k. A map finds it several times as fast as k itself.
func address(k key) uintptr { return reflect.ValueOf(reflect.TypeOf(k)).Pointer() }

// find returns the slot of k, or nil if there is none yet.
func (s *store) find(k key) slot { return s.slots[address(k)] }

func (s *store) slot(k key) slot {
	found := s.find(k)
	if found == nil {
		found = k.newSlot(s)
		s.slots[address(k)] = found
		s.keys = append(s.keys, k)
	}
	return found
}

// Role is what a term does with its type.
type Role uint8

// The roles.
const (
	Read Role = iota + 1
	Write
	With
	Without
	Changed
	IncludeInactive
	Receive
	Send
)

// Term is one clause of a query, or one declaration of access.
type Term struct {
	key  key
	role Role
}

// ComponentTerm returns a term on the component T.
func ComponentTerm[T any](role Role) Term { return Term{columnKey[T]{}, role} }

// ResourceTerm returns a term on the resource T.
func ResourceTerm[T any](role Role) Term { return Term{resourceKey[T]{}, role} }

// EventTerm returns a term on the events of type T.
func EventTerm[T any](role Role) Term { return Term{queueKey[T]{}, role} }

// SpawnTerm declares spawning. Systems that spawn take turns, so that each gets the same
// handles whatever the number of workers.
func SpawnTerm() Term { return Term{spawnKey{}, Write} }

// Role returns what the term does. It is 0 for the zero Term.
func (t Term) Role() Role { return t.role }

// Name returns the name of the term's type.
func (t Term) Name() string { return nameOf(t.key) }

// Same reports whether two terms are on one component, resource or event type.
func (t Term) Same(other Term) bool { return t.key == other.key }

// Writes reports whether the term lets a system change its type.
func (t Term) Writes() bool { return t.role == Write || t.role == Send }

// Accesses reports whether the term reads or writes data, rather than only filtering.
func (t Term) Accesses() bool {
	return t.role != With && t.role != Without && t.role != IncludeInactive
}

// IsComponent reports whether the term can be part of a query.
func (t Term) IsComponent() bool {
	_, ok := t.key.(interface{ isColumn() })
	return ok
}

// IsStructural reports whether the term's type embeds Structural.
func (t Term) IsStructural() bool { return t.key.isStructural() }

func nameOf(k key) string {
	if _, ok := k.(spawnKey); ok {
		return "new entities"
	}
	if name := k.goType().Name(); name != "" {
		return name
	}
	return k.goType().String()
}

type spawnKey struct{}

func (spawnKey) goType() reflect.Type               { return reflect.TypeFor[spawnKey]() }
func (spawnKey) newSlot(*store) slot                { return spawnKey{} }
func (spawnKey) declarations() (read, write string) { return "", "" }
func (spawnKey) isStructural() bool                 { return false }
func (spawnKey) commit()                            {}
func (spawnKey) rollback()                          {}

// grant is a system's access to one slot.
type grant struct {
	key         key
	slot        slot
	read, write bool
	// audited says that the current run is among the readers of the slot's audit.
	audited bool
	// cursor numbers the first event that the system has not received; next, the one after this run.
	cursor, next uint64
}

func (tx *Tx) grant(k key) *grant {
	for i := range tx.grants {
		if tx.grants[i].key == k {
			return &tx.grants[i]
		}
	}
	return nil
}

func (tx *Tx) writes(k key) bool {
	g := tx.grant(k)
	return g != nil && g.write
}

// open returns the slot of k, or nil for a structural one that does not exist yet. In a
// system it panics with an AccessError unless that access was declared.
func (w *World) open(k key, write bool) slot {
	tx := w.tx
	if tx == nil {
		return w.s.slot(k)
	}
	g := tx.grant(k)
	if g != nil && (g.write || !write) {
		return g.slot
	}
	switch read, written := k.declarations(); {
	case tx.exclusive && w.chunk == nil:
		return tx.allow(Term{k, Write}).slot
	case !write && k.isStructural():
		return w.s.find(k)
	case read == "":
		w.refuse("spawns an entity but does not declare it; add ecs.Spawns() to its Uses")
	case write:
		w.refuse("writes %[1]s but does not declare it; add ecs.%[2]s[%[1]s]() to its Uses", nameOf(k), written)
	default:
		w.refuse("reads %[1]s but does not declare it; add ecs.%[2]s[%[1]s]() to its Uses", nameOf(k), read)
	}
	return nil
}

// mayWrite is open for what the chunks of a system cannot share.
func (w *World) mayWrite(k key) slot {
	if w.chunk != nil {
		w.refuse("writes %s in a parallel chunk, where the order would vary; use World.Defer, or a pipeline's scatter step", nameOf(k))
	}
	return w.open(k, true)
}

// cloner returns T's own deep copy, if it has a method Clone() T.
func cloner[T any]() func(*T) T {
	type cloneable interface{ Clone() T }
	if _, ok := any((*T)(nil)).(cloneable); !ok {
		return nil
	}
	return func(v *T) T { return any(v).(cloneable).Clone() }
}

// IsStructural reports whether T embeds Structural.
func IsStructural[T any]() bool {
	_, ok := any((*T)(nil)).(structural)
	return ok
}
