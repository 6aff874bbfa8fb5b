// Package scene reads, checks, edits and saves Diorama's scene files.
//
// A [Document] keeps the bytes that it was read from. An edit replaces only the text that it
// concerns, so comments, blank lines and components that the [Schema] does not know all
// survive, and undoing every edit gives back the original file.
//
//   - To read: [Parse], then [Document.Check] for the findings.
//   - To look: [Document.Children], [Document.Find], [Document.Value].
//   - To change: [Document.Apply], or [History.Do] for undo, with the methods of [Tx].
//   - For prefabs: [Document.Expand], then [Document.Origin], [Tx.Revert], [Tx.MakePrefab], [Tx.Unpack].
//   - To write: [Document.Save].
//   - To compare and combine versions: [Diff], [Merge], [ParseConflicts].
//   - For the project file: [ReadProject]; to edit it, a [Schema] whose Resource is [ProjectField].
//
// A game needs none of this to load a scene: see package game.
package scene
