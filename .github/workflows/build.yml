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
        # A Linux bundle needs a C library as new as its build machine's, so this is the oldest.
        system: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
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

      - uses: actions/upload-artifact@v6
        with:
          name: medbay-${{ runner.os }}
          path: dist/
          if-no-files-found: error
