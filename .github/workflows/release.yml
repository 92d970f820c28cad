name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu that is not being retired: the binary may need its C library.
          - { os: ubuntu-24.04, name: linux-x86_64 }
          - { os: macos-latest, name: macos-arm64 }
          - { os: macos-15-intel, name: macos-x86_64 }
          - { os: windows-latest, name: windows-x86_64, suffix: .exe }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable --no-self-update && rustup default stable
      - run: cargo test --locked
      - run: cargo build --locked --profile dist
      - name: Pack
        run: |
          folder="tactus-$GITHUB_REF_NAME-${{ matrix.name }}"
          tactus="target/dist/tactus${{ matrix.suffix }}"
          mkdir -p "$folder/completions" dist
          cp -r "$tactus" README.md LICENSE docs "$folder"
          "$tactus" man > "$folder/tactus.1"
          for shell in bash zsh fish powershell; do
            "$tactus" completions "$shell" > "$folder/completions/tactus.$shell"
          done
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "dist/$folder.zip" "$folder"
          else
            tar czf "dist/$folder.tar.gz" "$folder"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: dist/*
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
