name: Standalone application

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The Linux build needs a glibc as new as its builder's, so it is made on an old one.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Build, play and pack
        run: python packaging/build.py
      - uses: actions/upload-artifact@v4
        with:
          name: sinaiwar-${{ runner.os }}
          path: dist/sinaiwar-*
          if-no-files-found: error
