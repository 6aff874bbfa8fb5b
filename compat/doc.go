// Package compat holds the tests of Diorama's two promises: a program written against a release
// keeps working, and whatever a release has stored opens whole.
//
// The tests of stored files read testdata, which has a folder for each release. The tests with
// the build tag "releases" take each release from git, build it, and compare it with this tree.
package compat
