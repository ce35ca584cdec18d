name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        os: [ubuntu-22.04, ubuntu-22.04-arm, macos-15-intel, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@1.95.0
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Build the binary, its man pages and its completions
        run: |
          cargo install --locked --path crates/gridwise-cli --root stage --no-track
          stage/bin/gridwise man -o stage/man
          mkdir stage/completions dist
          for shell in bash zsh fish powershell; do
            stage/bin/gridwise completions "$shell" > "stage/completions/gridwise.$shell"
          done
          cp LICENSE README.md README.ko.md crates/gridwise-replay/fonts/OFL.txt stage
          tar -czf "dist/gridwise-$GITHUB_REF_NAME-$(rustc --print host-tuple).tar.gz" -C stage .
      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --out dist --target-dir target-wheel
          manylinux: auto
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
