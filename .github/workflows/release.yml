name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, name: linux-x86_64 }
          - { os: macos-latest, name: macos-arm64 }
          - { os: windows-latest, name: windows-x86_64, suffix: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update && rustup default stable
      - run: cargo test --locked
      - run: cargo build --locked --release
      - name: Pack
        run: |
          folder="tactus-$GITHUB_REF_NAME-${{ matrix.name }}"
          tactus="target/release/tactus${{ matrix.suffix }}"
          mkdir -p "$folder/completions" dist
          cp -r "$tactus" README.md LICENSE docs "$folder"
          "$tactus" man > "$folder/tactus.1"
          for shell in bash zsh fish powershell; do
            "$tactus" completions "$shell" > "$folder/completions/tactus.$shell"
          done
          tar czf "dist/$folder.tar.gz" "$folder"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist/*

  publish:
    needs: build
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
