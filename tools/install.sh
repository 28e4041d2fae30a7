# shellcheck shell=bash
# Installs what ./dev needs. Tools on PATH come first, then conda-forge where micromamba exists, and
# then each tool's own installer. Downloads live in the user's cache, so a fresh clone reuses them.

CACHE=${CRITLAB_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/critlab}
PATH=$CACHE/cargo/bin:$CACHE/toolchain/bin:$CACHE/venv/bin:$PATH:$HOME/.cargo/bin

has() { command -v "$1" >/dev/null; }

step() { printf '\n== %s\n' "$1"; }

give_up() {
  echo "dev: $1" >&2
  exit 1
}

conda_install() {
  local verb=create
  [[ -d $CACHE/toolchain/conda-meta ]] && verb=install
  step "Installing $*"
  micromamba "$verb" --yes --quiet --prefix "$CACHE/toolchain" --channel conda-forge "$@"
  hash -r
}

apt_install() {
  local as_root=()
  [[ $EUID == 0 ]] || as_root=(sudo)
  step "Installing $*"
  ${as_root[@]+"${as_root[@]}"} sh -c "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $*"
}

# need PROGRAM CONDA_PACKAGE DEBIAN_PACKAGES HOMEBREW_FORMULA
need() {
  if has "$1"; then return; fi
  if has micromamba; then
    conda_install "$2"
  elif has apt-get; then
    apt_install "$3"
  elif has brew; then
    brew install "$4"
  else
    give_up "please install $1"
  fi
}

OLDEST_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)

has_wasm_target() {
  has rustc && [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null) ]]
}

rust_version() { rustc --version | cut -d' ' -f2; }

has_recent_rust() {
  has rustc && printf '%s\n' "$OLDEST_RUST" "$(rust_version)" | sort --version-sort --check=quiet
}

need_rust() {
  has cc || { has apt-get && apt_install build-essential; } || give_up "please install a C compiler"
  if has_recent_rust && has_wasm_target; then return; fi
  if has micromamba; then
    conda_install rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0
    return
  fi
  has rustup || curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path
  has_recent_rust ||
    give_up "Critlab needs Rust $OLDEST_RUST or later, and this is $(rust_version). Try: rustup update"
  rustup target add wasm32-unknown-unknown
}

# Runs a command with the oldest Rust that Cargo.toml claims.
with_oldest_rust() {
  local prefix=$CACHE/rust-$OLDEST_RUST
  if ! has micromamba; then
    rustup run --install "$OLDEST_RUST" "$@"
    return
  fi
  if [[ ! -x $prefix/bin/cargo ]]; then
    step "Installing Rust $OLDEST_RUST"
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "rust=$OLDEST_RUST.0"
  fi
  PATH=$prefix/bin:$PATH "$@"
}

need_web_toolchain() {
  need_rust
  if has micromamba; then
    has trunk || conda_install trunk=0.21.14
    has wasm-opt || conda_install binaryen=121
  fi
  has trunk || cargo install trunk --version 0.21.14 --locked --root "$CACHE/cargo"

  # The program must have exactly the library's version.
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  if [[ $(wasm-bindgen --version 2>/dev/null) != "wasm-bindgen $version" ]]; then
    step "Building wasm-bindgen $version, once"
    cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --root "$CACHE/cargo"
    hash -r
  fi
  need wasm-opt binaryen binaryen binaryen
  need_node_packages
  export TRUNK_OFFLINE=true
}

need_node_packages() {
  need npm nodejs "nodejs npm" node
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund
}

need_python_packages() {
  need python3 python "python3 python3-venv" python
  local wanted
  wanted=$(cat tools/requirements.txt tools/peers/requirements.txt)
  if [[ $(cat "$CACHE/venv/installed" 2>/dev/null) != "$wanted" ]]; then
    step "Installing the Python tools"
    [[ -x $CACHE/venv/bin/pip ]] || python3 -m venv "$CACHE/venv"
    "$CACHE/venv/bin/pip" install --quiet -r tools/requirements.txt -r tools/peers/requirements.txt
    echo "$wanted" >"$CACHE/venv/installed"
    hash -r
  fi
}

# Exports CHROMIUM, or else leaves Playwright to its own browser.
# Exports FIREFOX, without which the Firefox tests are skipped.
need_browser() {
  if [[ -z ${FIREFOX:-} ]]; then
    if ! has firefox-esr && grep -qs '^ID=debian' /etc/os-release; then apt_install firefox-esr; fi
    if FIREFOX=$(command -v firefox-esr); then export FIREFOX; fi
  fi
  if [[ -n ${CHROMIUM:-} ]]; then return; fi
  if ! has chromium && grep -qs '^ID=debian' /etc/os-release; then apt_install chromium; fi
  if CHROMIUM=$(command -v chromium || command -v google-chrome); then
    export CHROMIUM
  else
    npx playwright install --with-deps chromium
  fi
}

need_everything() {
  need_web_toolchain
  need shellcheck shellcheck shellcheck shellcheck
  # Debian has no actionlint, so without micromamba the workflow is linted only where it is installed.
  if has micromamba && ! has actionlint; then conda_install actionlint; fi
  need_python_packages
  need_browser
}
