// Package archtest tests that the module's imports point one way. It has no code of its own.
package archtest
