name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container:
      # Its clang-format and clang-tidy are version 14, the reference for `make lint`.
      image: debian:12
      # The tests need orphans reaped, and LeakSanitizer needs ptrace.
      options: --init --cap-add SYS_PTRACE
    steps:
      - name: Install git, so that the checkout is a clone
        run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
      - name: Own the checkout, so that git trusts it
        run: chown -R "$(id -u)" .
      - run: bash .ci/run

  macos:
    runs-on: macos-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      # Apple's own make, and whatever set-up takes from Homebrew, as on a player's Mac.
      - run: /usr/bin/make -j3 play ARGS='--keys oo --json'
      - run: /usr/bin/make -k -j3 test
