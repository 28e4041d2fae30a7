# shellcheck shell=bash
# The last release beside today's code, for ./dev compat, ./dev update and ./dev bench.

RELEASED=5883f50

has_release() { git cat-file -e "$RELEASED^{commit}" 2>/dev/null; }

# unpack_release FOLDER [PATH...]
unpack_release() {
  mkdir -p "$1"
  git archive "$RELEASED" "${@:2}" | tar -x -C "$1"
}

# Today's crates, with the release's command line and engine tests in place of their own.
unpack_released_callers() {
  rm -rf "$1"
  mkdir -p "$1"
  git ls-files -z --cached --others --exclude-standard -- . ':!cli' ':!engine/tests' |
    tar -c --null --ignore-failed-read --files-from - | tar -x -C "$1"
  unpack_release "$1" cli engine/tests
  # Before Rust 1.96 this call needs its type spelled out, whichever engine it is compiled against.
  sed -i.bak 's/set(pick(rng/set(pick::<\&str>(rng/' "$1/engine/tests/engine/search.rs"
}
