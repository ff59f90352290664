# shellcheck shell=bash
# Finds or installs the tools that the scripts need, and puts them on PATH.
# Installed tools live in the user's cache, keyed by version, so clones share them.

readonly WASM_TARGET=wasm32-unknown-unknown
readonly OLDEST_RUST=1.95
readonly CONDA_RUST=1.96.0
readonly TRUNK_VERSION=0.21.14
readonly BINARYEN_VERSION=121
readonly WASM_SPLIT_VERSION=0.2.4
readonly NODE_VERSION=22.23.3
readonly SHELLCHECK_VERSION=0.11.0
readonly ACTIONLINT_VERSION=1.7.12
readonly RUFF_VERSION=0.16.9
readonly MYPY_VERSION=2.3.0
readonly TOOLS="${XDG_CACHE_HOME:-$HOME/.cache}/parlour"

say() { printf '==> %s\n' "$*" >&2; }

die() {
  printf 'Cannot go on: %s\n' "$*" >&2
  exit 1
}

have() { command -v "$1" >/dev/null 2>&1; }

# at_least MINIMUM COMMAND...: is the first version number that COMMAND prints new enough?
at_least() {
  local minimum=$1 found
  shift
  found=$("$@" 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | sed -n 1p) || return 1
  [[ $(printf '%s\n' "$minimum" "$found" | sort -V | sed -n 1p) == "$minimum" ]]
}

# Only a finished install leaves the marker, so an interrupted one is done again.
use_cached() {
  [[ -e $TOOLS/$1/.installed ]] && export PATH="$TOOLS/$1/bin:$PATH"
}

mark_installed() {
  touch "$TOOLS/$1/.installed" && use_cached "$1"
}

# from_conda FOLDER PACKAGE...
from_conda() {
  local folder=$1 conda
  shift
  use_cached "$folder" && return
  for conda in micromamba mamba conda; do
    have "$conda" || continue
    say "Installing $* from conda-forge into $TOOLS/$folder"
    rm -rf "${TOOLS:?}/$folder"
    "$conda" create --yes --quiet --prefix "$TOOLS/$folder" \
      --override-channels --channel conda-forge "$@" >&2 && mark_installed "$folder"
    return
  done
  return 1
}

# from_cargo CRATE VERSION [FLAG...]. Unoptimised: the build is four times quicker, the tool quick enough.
from_cargo() {
  local crate=$1 version=$2
  shift 2
  use_cached "$crate-$version" && return
  say "Building $crate $version into $TOOLS (a few minutes, once)"
  CARGO_PROFILE_DEV_DEBUG=0 cargo install "$crate" --version "$version" --debug --force --quiet \
    --root "$TOOLS/$crate-$version" "$@" && mark_installed "$crate-$version"
}

# from_archive FOLDER URL. The archive holds one folder, with bin/ in it.
from_archive() {
  local archive=$TOOLS/$1/download.tar.gz
  have curl || return 1
  say "Downloading $2 into $TOOLS/$1"
  rm -rf "${TOOLS:?}/$1"
  mkdir -p "$TOOLS/$1" &&
    curl --fail --silent --show-error --location --connect-timeout 10 --output "$archive" "$2" &&
    tar -xzf "$archive" --strip-components 1 -C "$TOOLS/$1" && rm "$archive" && mark_installed "$1"
}

# from_npm FOLDER PACKAGE
from_npm() {
  have npm || return 1
  say "Installing $2 with npm into $TOOLS/$1"
  rm -rf "${TOOLS:?}/$1"
  npm install --global --silent --prefix "$TOOLS/$1" "$2" >&2 && mark_installed "$1"
}

from_apt() {
  local as_root=(env)
  can_apt || return 1
  ((EUID == 0)) || as_root=(sudo env)
  say "Installing $* with apt-get"
  "${as_root[@]}" apt-get update -qq >&2 &&
    "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >&2
}

can_apt() { have apt-get && { ((EUID == 0)) || have sudo; }; }

# Ubuntu's package only installs a snap, which is confined and does not run in a container.
can_apt_chromium() { can_apt && ! grep -qs '^ID.*ubuntu' /etc/os-release; }

can_conda() { have micromamba || have mamba || have conda; }

has_rust() { have cargo && at_least "$OLDEST_RUST" rustc --version; }

# macOS has a `cc` even without the compiler.
has_cc() { cc --version >/dev/null 2>&1; }

has_wasm_target() {
  [[ -d $(rustc --print target-libdir --target "$WASM_TARGET" 2>/dev/null) ]] ||
    use_cached "rust-$CONDA_RUST"
}

has_wasm_opt() {
  at_least "$BINARYEN_VERSION" wasm-opt --version || use_cached "binaryen-$BINARYEN_VERSION"
}

has_node() { { have npm && at_least 20.19 node --version; } || use_cached nodejs-22; }

has_python() { at_least 3.10 python3 --version || use_cached python-3.12; }

find_chromium() {
  local name
  for name in "${CHROMIUM:-chromium}" chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    command -v "$name" && return
  done
  return 1
}

has_chromium() { find_chromium >/dev/null && have "${CHROMEDRIVER:-chromedriver}"; }

has_shellcheck() { have shellcheck || use_cached "shellcheck-$SHELLCHECK_VERSION"; }

has_actionlint() { have actionlint || use_cached "actionlint-$ACTIONLINT_VERSION"; }

has_python_linters() {
  { have ruff && have mypy; } || use_cached "ruff-$RUFF_VERSION-mypy-$MYPY_VERSION"
}

# Is the tool here, or is there a way to get it? Installs nothing.
within_reach() {
  case $1 in
    rust) has_rust ;;
    wasm_target) has_wasm_target || have rustup || can_conda ;;
    cc) has_cc || can_apt ;;
    openssl) have openssl || can_apt || can_conda ;;
    zip) have zip || can_apt ;;
    coturn) have turnserver || can_apt ;;
    wasm_opt) has_wasm_opt || can_conda || have curl || have npm ;;
    node) has_node || can_conda || have curl ;;
    python) has_python || can_conda || can_apt ;;
    chromium) has_chromium || can_apt_chromium ;;
    linters) can_conda || { has_actionlint && { has_shellcheck || can_apt; }; } ;;
    python_linters) has_python_linters || can_conda ;;
    *) die "there is no tool called '$1'." ;;
  esac
}

advice() {
  case $1 in
    rust) echo "Rust $OLDEST_RUST or later, from https://rustup.rs or with 'rustup update'" ;;
    wasm_target) echo "Rust's $WASM_TARGET target, with 'rustup target add $WASM_TARGET'" ;;
    cc) echo "a C compiler: gcc, or on macOS 'xcode-select --install'" ;;
    wasm_opt) echo "wasm-opt $BINARYEN_VERSION or later, from https://github.com/WebAssembly/binaryen" ;;
    node) echo "Node.js 20.19 or later with npm, from https://nodejs.org" ;;
    coturn) echo "coturn's turnserver, from your package manager or https://github.com/coturn/coturn" ;;
    python) echo "Python 3.10 or later, from https://www.python.org" ;;
    chromium) echo "Chrome or Chromium with its chromedriver, on PATH or named by CHROMIUM and CHROMEDRIVER; both are at https://googlechromelabs.github.io/chrome-for-testing/" ;;
    linters) echo "shellcheck and actionlint, or micromamba to fetch them" ;;
    python_linters) echo "ruff and mypy, or micromamba to fetch them" ;;
    *) echo "$1" ;;
  esac
}

give_up() { die "please install $(advice "$1")."; }

# check_tools TOOL...: names everything that is out of reach, before any time is spent on the rest.
check_tools() {
  local tool list=
  for tool; do
    # The target comes with Rust's own installer.
    [[ $tool == wasm_target ]] && ! has_rust && continue
    within_reach "$tool" || list+=$'\n'"  - $(advice "$tool")"
  done
  [[ -z $list ]] || die "please install this, and run the command again:$list"
}

need_rust() {
  has_rust || give_up rust
  has_cc || from_apt gcc libc6-dev || give_up cc
  has_wasm_target && return
  if have rustup; then
    say "Adding the $WASM_TARGET target with rustup"
    rustup target add "$WASM_TARGET" && has_wasm_target && return
  fi
  from_conda "rust-$CONDA_RUST" "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST" ||
    give_up wasm_target
}

# The command-line tool must be the very version of the library in Cargo.lock.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/[^0-9.]//gp;}' Cargo.lock)
  have wasm-bindgen-test-runner && [[ $(wasm-bindgen --version) == "wasm-bindgen $version" ]] && return
  # Its own lock file keeps out crates that need a newer Rust, but a mirror may lack those versions.
  from_cargo wasm-bindgen-cli "$version" --locked || from_cargo wasm-bindgen-cli "$version" ||
    die "wasm-bindgen-cli $version is missing and could not be built from crates.io."
}

need_wasm_split() {
  from_cargo wasm_split_cli_support "$WASM_SPLIT_VERSION" --features build-binary ||
    die "wasm-split-cli $WASM_SPLIT_VERSION could not be built from crates.io."
}

need_trunk() {
  at_least "$TRUNK_VERSION" trunk --version ||
    from_conda "trunk-$TRUNK_VERSION" "trunk=$TRUNK_VERSION" ||
    from_cargo trunk "$TRUNK_VERSION" --locked ||
    die "Trunk $TRUNK_VERSION is missing and could not be installed. See https://trunkrs.dev."
  export TRUNK_SKIP_VERSION_CHECK=true
}

need_wasm_opt() {
  local folder=binaryen-$BINARYEN_VERSION release=version_$BINARYEN_VERSION system=linux
  [[ $(uname) != Darwin ]] || system=macos
  has_wasm_opt || from_conda "$folder" "binaryen=$BINARYEN_VERSION" ||
    from_archive "$folder" "https://github.com/WebAssembly/binaryen/releases/download/$release/binaryen-$release-$(uname -m)-$system.tar.gz" ||
    from_npm "$folder" "binaryen@$BINARYEN_VERSION.0.0" || give_up wasm_opt
}

# need_build_tools [TOOL...]: what a build needs, and the tools named.
# Whatever compiles for minutes comes last, so that a failed download is reported first.
# shellcheck disable=SC2120
need_build_tools() {
  local tool
  check_tools rust wasm_target cc openssl wasm_opt "$@"
  need_rust
  need_wasm_opt
  have openssl || from_apt openssl || from_conda openssl openssl || give_up openssl
  for tool; do "need_$tool"; done
  need_trunk
  need_wasm_bindgen
  need_wasm_split
}

need_coturn() { have turnserver || from_apt coturn || give_up coturn; }

need_zip() { have zip || from_apt zip || give_up zip; }

need_node() {
  local platform
  platform=$(uname -sm | sed 's/Linux /linux-/; s/Darwin /darwin-/; s/x86_64/x64/; s/aarch64/arm64/')
  has_node || from_conda nodejs-22 nodejs=22 ||
    from_archive nodejs-22 "https://nodejs.org/dist/v$NODE_VERSION/node-v$NODE_VERSION-$platform.tar.gz" ||
    give_up node
  if [[ ! tests/e2e/node_modules/.package-lock.json -nt tests/e2e/package-lock.json ]]; then
    say "Installing Playwright and the JavaScript linters"
    npm ci --prefix tests/e2e --silent || die "npm could not install the packages in tests/e2e."
  fi
}

# Exports CHROMIUM and CHROMEDRIVER, which may also be set beforehand.
need_chromium() {
  has_chromium || { can_apt_chromium && from_apt chromium chromium-driver && has_chromium; } ||
    give_up chromium
  CHROMIUM=$(find_chromium)
  CHROMEDRIVER=$(command -v "${CHROMEDRIVER:-chromedriver}")
  export CHROMIUM CHROMEDRIVER
  # Optional: it only makes the end-to-end tests quicker.
  [[ $CHROMIUM != /usr/bin/chromium ]] || have chromium-headless-shell || ((EUID != 0)) ||
    from_apt chromium-headless-shell || true
  HEADLESS_SHELL=$(command -v "${HEADLESS_SHELL:-chromium-headless-shell}" || echo "$CHROMIUM")
  export HEADLESS_SHELL
}

need_linters() {
  if ! { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1; then
    rustup component add rustfmt clippy || give_up "rustfmt and clippy"
  fi
  has_shellcheck || from_conda "shellcheck-$SHELLCHECK_VERSION" "shellcheck=$SHELLCHECK_VERSION" ||
    from_apt shellcheck || give_up "shellcheck $SHELLCHECK_VERSION"
  has_actionlint || from_conda "actionlint-$ACTIONLINT_VERSION" "actionlint=$ACTIONLINT_VERSION" ||
    give_up "actionlint $ACTIONLINT_VERSION"
}

need_python() {
  has_python || from_conda python-3.12 python=3.12 || { from_apt python3 && has_python; } ||
    give_up python
}

need_python_linters() {
  has_python_linters ||
    from_conda "ruff-$RUFF_VERSION-mypy-$MYPY_VERSION" "ruff=$RUFF_VERSION" "mypy=$MYPY_VERSION" ||
    give_up "ruff $RUFF_VERSION and mypy $MYPY_VERSION"
}

need_other_engines() {
  { have firefox || have firefox-esr; } || from_apt firefox-esr || die "Firefox is missing."
  have geckodriver || from_conda geckodriver geckodriver || die "geckodriver is missing."
  have WebKitWebDriver || from_apt webkit2gtk-driver || die "WebKitWebDriver is missing."
  have xvfb-run || from_apt xvfb xauth || die "Xvfb is missing."
}

# Runs a command with no network but loopback, where the system allows that.
# LOOPBACK_SETUP may hold a further command, which is run only inside that isolation.
isolated() {
  if unshare --net ip link set lo up 2>/dev/null; then
    unshare --net sh -c "ip link set lo up && ${LOOPBACK_SETUP:-true} && exec \"\$@\"" isolated "$@"
  else
    say "This system allows no private network, so the next command uses the machine's own"
    "$@"
  fi
}
