name: Test and build

on: [push, pull_request]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-15, macos-latest]
        python: ["3.10", "3.14", "3.15"]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Every check
        if: runner.os == 'Linux'
        # As root, so that run.py installs Qt's system libraries without asking.
        run: sudo env "PATH=$PATH" "LD_LIBRARY_PATH=$LD_LIBRARY_PATH" bash .ci/run
      - name: Test and build
        if: runner.os != 'Linux'
        run: |
          python run.py test
          python run.py build
      - name: Install, play and uninstall
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $folder = "$env:LOCALAPPDATA\Programs\guessgame"
          $setup = Get-Item dist\*-setup.exe
          if ((Start-Process $setup "/S /D=Q:\nowhere" -Wait -PassThru).ExitCode -eq 0) { exit 1 }
          if ((Start-Process $setup /S -Wait -PassThru).ExitCode -ne 0) { exit 1 }
          "1", "n" | & "$folder\guessgame-cli.exe" cli --range 1 2 --chances 1
          if ((Start-Process "$folder\uninstall.exe" "/S _?=$folder" -Wait -PassThru).ExitCode -ne 0) { exit 1 }
          if (Test-Path "$folder\guessgame.exe") { exit 1 }
          if (-not (Test-Path "$env:LOCALAPPDATA\guessgame\scores.sqlite3")) { exit 1 }
      - name: Pack
        if: runner.os != 'Linux'
        # An artifact is a zip that forgets which files may be run. A tar inside it remembers.
        run: tar --create --file built.tar --directory dist --exclude guessgame-folder --exclude guessgame.app .
      - uses: actions/upload-artifact@v7
        if: runner.os != 'Linux' && matrix.python == '3.14'
        with:
          name: guessgame-${{ matrix.os }}
          path: built.tar

  # A Linux build needs its maker's glibc or newer, so it is made on the oldest system that Qt supports.
  linux-download:
    runs-on: ubuntu-24.04
    container: ubuntu:22.04
    env:
      DEBIAN_FRONTEND: noninteractive
      # Not the runner's own cache of Pythons, which were built against its newer glibc.
      AGENT_TOOLSDIRECTORY: /opt/pythons
    steps:
      - name: Install what Python and the build need
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates git xz-utils fonts-dejavu-core \
            libsqlite3-0 libexpat1 libreadline8
      - uses: actions/checkout@v6
      # This system's own Python is 3.10, which lacks the names of SQLite's errors that the messages rely on.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - name: Build and pack
        run: |
          python3 run.py build
          tar --create --file built.tar --directory dist --exclude guessgame-folder .
      - uses: actions/upload-artifact@v7
        with:
          name: guessgame-Linux
          path: built.tar
