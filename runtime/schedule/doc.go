// Package schedule runs a game's systems: in phases, in parallel where their declared access
// allows, and each as a transaction.
//
// A system is a [Spec] and some code. The quickest way to write one is [Each] or [Each2];
// [CallbackFunc], [QueryFunc] and [PipelineFunc] cover each kind, and so do types that implement
// [Callback], [Query] or [Pipeline]. A [Compound] registers several together. A [Builder]
// collects them and builds a [Schedule].
//
// # Order
//
// Within a phase, a system runs after those it names in After, those that name it in Before,
// and those that send events it receives. Two whose access conflicts, and that nothing else
// orders, run in the order they were added. All others may run at the same time. The world
// after a tick is the same with one worker and with many.
//
// # Failure
//
// If a system returns an error or panics, all that it wrote is undone, and the systems that
// declared a dependency on it are skipped. The rest run, and the next tick tries again.
package schedule
