// Package frames holds the tests and benchmarks of whole frames, which need Ebitengine to be running.
package frames
