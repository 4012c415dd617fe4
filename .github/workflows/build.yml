name: Test and build

on: [push, pull_request]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux build needs its maker's glibc or newer, so it is made on the oldest runner.
        os: [ubuntu-22.04, windows-latest, macos-latest]
        python: ["3.10", "3.13"]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - name: Every check
        if: runner.os == 'Linux'
        # As root, so that run.py installs Qt's system libraries without asking.
        run: sudo env "PATH=$PATH" "LD_LIBRARY_PATH=$LD_LIBRARY_PATH" bash .ci/run
      - name: Test and build
        if: runner.os != 'Linux'
        run: |
          python run.py test
          python run.py build
      - name: Play a round with the executable
        run: |
          program=dist/guessgame
          if [ "$RUNNER_OS" = Windows ]; then program=dist/guessgame-cli.exe; fi
          printf '1\nn\n' | "$program" cli --range 1 2 --chances 1 --data-dir "$RUNNER_TEMP/data"
          "$program" export --data-dir "$RUNNER_TEMP/data" | grep '"guesses": \[1\]'
      - uses: actions/upload-artifact@v4
        if: matrix.python == '3.13'
        with:
          name: guessgame-${{ runner.os }}
          path: |
            dist/*
            !dist/guessgame-folder
            !dist/guessgame.app
