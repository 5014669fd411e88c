name: archives
on:
  push:
    tags: ["v[0-9]*"]
permissions:
  contents: read
jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - run: make test
      - run: make dist
        env:
          VERSION: ${{ github.ref_name }}
      - run: sha256sum --check SHA256SUMS
        working-directory: dist
      - uses: actions/upload-artifact@v4
        with:
          name: hexfig-${{ github.ref_name }}
          path: dist/
          if-no-files-found: error
