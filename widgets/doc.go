// Package widgets has the Fyne widgets that a dense desktop tool needs and Fyne lacks. They
// know nothing of scenes.
//
//   - Lists and trees of any size: [Outline], and [ShowPicker] to search one.
//   - Values: [Field], [NumberField], [ColorField].
//   - A directed graph in lanes: [Graph].
//   - Small things with tooltips: [Label], [Button], [Tabs].
//   - Anything else that is easier drawn than composed: [Sketch].
//
// Like all Fyne widgets, they belong to Fyne's goroutine.
package widgets
