// Package ecs holds a game's entities and their data.
//
// A component is any Go struct; a tag is one with no fields. A resource is a value of which
// the world has one, and an event is a value that systems pass on.
//
//   - Entities: [World.Spawn], [SpawnWith], [World.Despawn], [World.Alive], [World.IsActive].
//   - One entity's components: [Get], [Mut], [Has], [Add], [Remove].
//   - Many entities: [All], or [World.Query] with [Read] and [Write].
//   - Resources: [Resource], [MutResource].
//   - Events: [Send], [Events].
//   - What a system touches: [Term], or handles such as [Reader] and [Writer], with [Join].
//
// # In a system
//
// The same calls work in a system, on the World that its context holds, with two differences.
// Touching what the system did not declare fails it. And structural changes (spawning,
// despawning, adding and removing components, changing the hierarchy) wait until the end of
// the phase, or the next exclusive system.
//
// # Rollback
//
// When a system fails, the components and resources that it wrote get their old values back
// by plain assignment. So replace a slice or map that one holds, rather than changing it in
// place; or give the type a method Clone() T that copies it deeply, which is then used instead.
package ecs
