version: "2"

run:
  tests: true
  timeout: 20m
  build-tags:
    - releases

linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - gocritic
    - misspell
    - nilerr
    - nolintlint
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    gocritic:
      disable-all: true
      enabled-checks:
        - initClause
        - ruleguard
      settings:
        ruleguard:
          failOn: all
          rules: ${base-path}/internal/testkit/lintrules/rules.go
    # misspell has no locale: prose is British, and APIs such as color are American.
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - std-error-handling # Close, Flush, Fprint, os.Remove

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable:
    - gofmt
