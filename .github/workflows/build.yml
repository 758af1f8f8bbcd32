name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # Debian 12, because the bundle needs the glibc that it was built on, and the runners' is newer.
    container: python:3.11-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: bash .ci/run
      - uses: actions/upload-artifact@v6
        with:
          name: Batalla-linux
          path: dist/Batalla-*
          if-no-files-found: error

  others:
    name: ${{ matrix.platform }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: windows, runner: windows-latest }
          - { platform: macos, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python tools/start.py test
      - run: python tools/release.py ${{ matrix.platform }}
      - run: python tools/release.py ${{ matrix.platform }} --smoke
      - uses: actions/upload-artifact@v6
        with:
          name: Batalla-${{ matrix.platform }}
          path: dist/Batalla-*
          if-no-files-found: error
