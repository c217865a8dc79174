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
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle needs a C library as new as its build machine's, so that one is old.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
          cache: pip
          cache-dependency-path: installer/constraints.txt

      - name: Check, test and build
        if: runner.os == 'Linux'
        run: .ci/run

      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Test
        if: runner.os != 'Linux'
        run: python installer/start.py test
      - name: Build
        if: runner.os != 'Linux'
        run: python -m installer

      - uses: actions/upload-artifact@v4
        with:
          name: medbay-${{ runner.os }}
          path: dist/
          if-no-files-found: error
