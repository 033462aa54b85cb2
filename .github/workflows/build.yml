# Runs the tests, and builds the files of a release. It keeps them as artifacts, and publishes nothing.
name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      KNIGHT_TUI_TESTS: all # a test of Java or of the sandbox fails, rather than be skipped
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "21"
      - name: Install bubblewrap, and let it make its sandbox
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -q
          sudo apt-get install -qy bubblewrap
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: python -m pip install -e '.[test,lint]'
      - run: KNIGHT_TUI_ENGINE=c pytest -q -n auto
      - run: KNIGHT_TUI_ENGINE=python pytest -q -n auto -m searches
      - run: ruff check . && ruff format --check . && mypy && lint-imports

  # pyproject.toml says which wheels are built, and how each is tested.
  compiled-wheels:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-15-intel, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.15"
      - run: python -m pip install cibuildwheel==4.3.5
      - run: python -m cibuildwheel --output-dir dist
      - uses: actions/upload-artifact@v6
        with:
          name: wheels-${{ matrix.os }}
          path: dist/
          if-no-files-found: error

  # As when a student with a new Python builds a wheel for a friend with an old one.
  newest-builds-for-oldest:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: |
            3.15
            3.11
      - run: python3.15 -m pip wheel --no-deps --wheel-dir dist .
      - name: Test the wheel, with the package's sources out of the way
        run: |
          rm -r knight_tui
          python3.11 -m pip install "$(ls dist/*.whl)[test]"
          KNIGHT_TUI_ENGINE=c python3.11 -m pytest -q tests/solver/search tests/released

  source-and-pure-wheel:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install build
      - name: Build the source archive, and from it a wheel with no compiler
        run: CC=false python -m build
      - name: Try the wheel, away from the checkout
        run: |
          python -m pip install dist/*-py3-none-any.whl
          cd "$RUNNER_TEMP"
          knight-tui --print 9 | knight-tui --verify -
      - uses: actions/upload-artifact@v6
        with:
          name: source-and-pure-wheel
          path: dist/
          if-no-files-found: error
