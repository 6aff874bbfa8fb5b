// Package version names this release of Diorama.
package version

// Number is the version of the program, and of the library that it gives to games.
const Number = "0.2.0"
