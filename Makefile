export CGO_ENABLED := 0

export VERSION ?= $(shell test -e .git && git describe --tags --always --dirty 2>/dev/null || echo devel)
BUILD = -trimpath -ldflags=-X=main.release=$(VERSION)
TARGETS := linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64 windows-arm64
PAGES := $(wildcard *.md docs/*.md)

.PHONY: images check hexfig install test test-external bench lint dist

# Render everything in maps/ into out/, and the pictures of the manual.
images: hexfig
	./hexfig render maps -o out/
	./hexfig render $(PAGES)

# Fail if any of those is stale.
check: hexfig
	./hexfig check maps -o out/
	./hexfig check $(PAGES)

hexfig:
	go build $(BUILD) -o $@$(shell go env GOEXE) ./cmd/hexfig

install:
	go install $(BUILD) ./cmd/hexfig

test:
	go test ./...

# The tests that need other programs, such as Chromium and ffmpeg.
test-external:
	go test -tags external -run External ./...

bench:
	go run ./cmd/hexfig/internal/bench

lint:
	test -z "$$(gofmt -l . | tee /dev/stderr)"
	go vet -tags external ./...
	go tool staticcheck -tags external ./...
	.ci/no-fused-math

# An archive for each target, and their checksums.
dist:
	go run ./cmd/hexfig/internal/dist "$$VERSION" $(TARGETS)
