.PHONY: build run test test-compat test-storm fixtures lint bench screenshots package test-package test-windows clean

# build writes ./diorama. On macOS the editor cannot be its own host, so the player goes beside it.
build:
	@scripts/setup build
	go build -o diorama ./cmd/editor
ifeq ($(shell uname -s),Darwin)
	go build -o diorama-player ./cmd/player
endif

# run opens the editor: make run ARGS=path/to/project
run:
	@scripts/setup run
	@$(MAKE) --no-print-directory build
	./diorama $(ARGS)

# Property tests draw the same cases on every run. To look for new ones: make test RAPID_SEED=0
export RAPID_SEED ?= 1

# The tests of the real window run alone, since a window that is starved of time misses keys.
test:
	@scripts/setup test
	scripts/with-display go test -timeout 30m $$(go list ./... | grep -v '/e2e$$')
	go test -timeout 30m ./e2e
	scripts/with-display go test -timeout 30m -race ./runtime/... ./internal/engine/ui/layout

# test-storm makes random actions in the real window, for about ten minutes. For others: make test-storm ARGS="-seed 2"
test-storm:
	@scripts/setup test
	go test ./e2e -count=1 -timeout 30m -v -run AStorm -actions 5000 $(ARGS)

# test-compat compares this tree with each release, which it takes from git.
test-compat: build
	@scripts/setup test
	@scripts/setup-tool apidiff
	scripts/with-display go test -count=1 -timeout 30m -tags releases ./compat

# fixtures records this version's stored files and messages into compat/testdata, for a release.
fixtures:
	go test ./compat ./editor -count=1 -run '^TestRecord[A-Z]' -record

lint:
	@scripts/setup build
	@files=$$(gofmt -l $$(go list -f '{{.Dir}}/*.go' ./...)) && [ -z "$$files" ] || \
		{ echo "gofmt would change:"; echo "$$files"; exit 1; }
	go vet -tags releases ./...
	@scripts/setup-tool golangci-lint
	.tools/golangci-lint run ./...

BENCHMARKED = ./internal/testkit/workload ./internal/testkit/frames ./scene ./runtime/schedule ./internal/engine/drawable ./internal/engine/stage ./internal/engine/rewind \
	./internal/tool/check ./cmd/editor ./editor ./editor/internal/ops

# bench prints the figures of docs/performance.md, one package at a time.
bench:
	@scripts/setup test
	scripts/with-display go test -p 1 -run '^$$' -bench . -count $(or $(COUNT),1) $(BENCHMARKED)
	go test -run '^$$' -bench . -benchtime 3x -count $(or $(COUNT),1) ./e2e $(ARGS)

# screenshots takes the manual's pictures from the real window.
screenshots:
	@scripts/setup test
	go test ./e2e -count=1 -timeout 30m -screenshots="$(CURDIR)/docs/images"

# package writes an archive into dist, and prints its path. For Windows: make package GOOS=windows
package:
	@scripts/setup $(if $(filter windows,$(GOOS)),windows,build) >&2
	@GOOS= GOARCH= CGO_ENABLED=0 go run ./packaging -os="$(GOOS)" -arch="$(GOARCH)"

# test-package installs the Linux archive into an empty home, and uses it as a newcomer would.
test-package:
	@scripts/setup test
	archive=$$($(MAKE) -s --no-print-directory package) && \
		go test ./e2e -count=1 -run TheArchive -archive="$(CURDIR)/$$archive"

# test-windows runs the Windows archive, and the tests of what differs there, under Wine.
test-windows:
	@scripts/setup test
	@scripts/setup wine
	archive=$$($(MAKE) -s --no-print-directory package GOOS=windows GOARCH=amd64) && \
		go test ./e2e -count=1 -timeout 30m -run UnderWine -windows-archive="$(CURDIR)/$$archive" $(ARGS)

clean:
	rm -rf diorama diorama-player dist
