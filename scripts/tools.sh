# shellcheck shell=bash
# Sourced by the other scripts. Finds or installs each tool, in a cache folder of the project's own.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

TOOLS=${TWENTY_FOUR_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/twenty-four}
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
# The command must be the very version of the library.
BINDGEN_VERSION=$(sed -n '/^name = "wasm-bindgen"$/{n;s/.*"\(.*\)"/\1/p;}' Cargo.lock)
BINDGEN=$TOOLS/wasm-bindgen-$BINDGEN_VERSION
export PATH=$BINDGEN/bin:$TOOLS/bin:$PATH
# Trunk takes only "true" or "false" for this.
[ -z "${NO_COLOR:-}" ] || export NO_COLOR=true

say() { printf '==> %s\n' "$*" >&2; }
fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}
has() { command -v "$1" >/dev/null 2>&1; }

# Runs a command for at most $1 seconds, where Ctrl-C reaches it. macOS has no `timeout`, but it has Perl.
within() {
  if has timeout; then timeout --foreground "$@"; else perl -e 'alarm shift; exec @ARGV' "$@"; fi
}

# Sets the names that release archives go by on this machine.
platform() {
  case "$(uname -s)-$(uname -m)" in
    Linux-x86_64) TRIPLE=x86_64-unknown-linux-musl BINARYEN_OS=x86_64-linux ;;
    Linux-aarch64) TRIPLE=aarch64-unknown-linux-musl BINARYEN_OS=aarch64-linux ;;
    Darwin-x86_64) TRIPLE=x86_64-apple-darwin BINARYEN_OS=x86_64-macos ;;
    Darwin-arm64) TRIPLE=aarch64-apple-darwin BINARYEN_OS=arm64-macos ;;
    *) TRIPLE=unknown BINARYEN_OS=unknown ;;
  esac
}

# Each way to install takes the program's name first. The first way that works is the last tried.

from_release() { # program, folder to link it in, path of an archive on GitHub
  local unpacked=$TOOLS/releases/${3##*/} program
  has curl && mkdir -p "$unpacked" "$2" || return 1
  curl -fsL --connect-timeout 5 --max-time 180 "https://github.com/$3" | tar -xz -C "$unpacked" 2>/dev/null || return 1
  program=$(find "$unpacked" -type f -name "$1" | head -n 1)
  "$program" --version >/dev/null 2>&1 && ln -sf "$program" "$2/$1"
}

from_conda() { # program, package
  has micromamba || return 1
  within 300 micromamba create -q -y -p "$TOOLS/conda-$1" --override-channels -c conda-forge "$2" >&2 &&
    mkdir -p "$TOOLS/bin" && ln -sf "$TOOLS/conda-$1/bin/$1" "$TOOLS/bin/$1"
}

from_source() { # program, folder, then the arguments of `cargo install`
  say "Compiling $1. This takes a few minutes, once."
  # Unoptimised, these tools compile several times sooner and still run in seconds.
  CARGO_PROFILE_DEV_DEBUG=false within 1800 cargo install --debug --force --root "$2" --bin "$1" "${@:3}"
}

from_system() { # Debian packages; only where no password is needed
  local as_root=()
  has apt-get || return 1
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    as_root=(sudo -n)
  fi
  say "Installing $* from the system's packages."
  within 300 ${as_root[@]+"${as_root[@]}"} apt-get update -qq >&2 &&
    within 900 ${as_root[@]+"${as_root[@]}"} env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$@" >/dev/null
}

need_wasm_target() {
  has cargo || fail "Rust is not installed. Get it from https://rustup.rs and run this again."
  [ ! -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ] || return 0
  say "Adding Rust's WebAssembly target."
  within 600 rustup target add wasm32-unknown-unknown ||
    fail "Could not add wasm32-unknown-unknown. Install it the way you installed Rust, and run this again."
}

need_trunk() {
  case "$(trunk --version 2>/dev/null)" in "trunk ${TRUNK_VERSION%.*}."*) return ;; esac
  say "Installing Trunk $TRUNK_VERSION in $TOOLS."
  from_release trunk "$TOOLS/bin" "trunk-rs/trunk/releases/download/v$TRUNK_VERSION/trunk-$TRIPLE.tar.gz" ||
    from_conda trunk "trunk=$TRUNK_VERSION" ||
    from_source trunk "$TOOLS" trunk --version "$TRUNK_VERSION" --locked ||
    fail "Could not install Trunk. Check the network, or put Trunk $TRUNK_VERSION on PATH."
}

need_wasm_bindgen() {
  [ "$(wasm-bindgen --version 2>/dev/null | cut -d ' ' -f 2)" != "$BINDGEN_VERSION" ] || return 0
  say "Installing wasm-bindgen $BINDGEN_VERSION in $TOOLS."
  from_release wasm-bindgen "$BINDGEN/bin" \
    "wasm-bindgen/wasm-bindgen/releases/download/$BINDGEN_VERSION/wasm-bindgen-$BINDGEN_VERSION-$TRIPLE.tar.gz" ||
    from_source wasm-bindgen "$BINDGEN" wasm-bindgen-cli --version "$BINDGEN_VERSION" ||
    fail "Could not install wasm-bindgen. Check the network, or put version $BINDGEN_VERSION on PATH."
}

need_wasm_opt() {
  local found
  found=$(wasm-opt --version 2>/dev/null | sed -n 's/^wasm-opt version \([0-9]*\).*/\1/p') || true
  # Older ones turn out wasm that fails at start-up.
  [ "${found:-0}" -lt 116 ] || return 0
  say "Installing wasm-opt in $TOOLS."
  from_release wasm-opt "$TOOLS/bin" \
    "WebAssembly/binaryen/releases/download/version_$BINARYEN_VERSION/binaryen-version_$BINARYEN_VERSION-$BINARYEN_OS.tar.gz" ||
    from_conda wasm-opt "binaryen=$BINARYEN_VERSION" ||
    from_source wasm-opt "$TOOLS" wasm-opt --version 0.116.1 ||
    fail "Could not install wasm-opt. Install Binaryen 116 or later, and run this again."
}

need_build_tools() {
  platform
  need_wasm_target
  need_trunk
  need_wasm_opt
  need_wasm_bindgen
  hash -r
  # Trunk runs offline so that it takes the tools above, and passes that on to Cargo.
  within 900 cargo fetch --locked || fail "Could not download the Rust libraries. Check the network and run this again."
}

need_node() {
  if ! has npm || [ "$(node -p 'parseInt(process.versions.node)')" -lt 20 ]; then
    say "Installing Node.js in $TOOLS."
    from_conda node "nodejs>=20" || fail "The tests need Node.js 20 or later, with npm. Install it and run this again."
    export PATH=$TOOLS/conda-node/bin:$PATH
  fi
  if ! cmp -s package-lock.json node_modules/.installed-lock.json; then
    say "Installing the JavaScript tools in node_modules."
    within 600 npm ci --no-audit --no-fund >&2 || fail "npm could not install them. Check the network and run this again."
    cp package-lock.json node_modules/.installed-lock.json
  fi
}

# The manual's examples are run by the tests.
need_python() {
  has python3 || from_system python3 || from_conda python3 python || fail "The tests need Python 3. Install it and run this again."
}

first_program() {
  local candidate
  for candidate in "$@"; do
    if [ -n "$candidate" ] && command -v "$candidate" 2>/dev/null; then return; fi
  done
  return 1
}

# Chromium's headless shell opens a test's page in half the time that the whole browser takes.
prefer_headless_shell() {
  if [ -z "${CHROMIUM:-}" ] && { has chromium-headless-shell || from_system chromium-headless-shell; }; then
    CHROMIUM=chromium-headless-shell
  fi
}

need_chromium() {
  local usual=("${CHROMIUM:-}" chromium chromium-browser google-chrome
    "/Applications/Chromium.app/Contents/MacOS/Chromium" "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")
  CHROMIUM=$(first_program "${usual[@]}") || { from_system chromium && CHROMIUM=$(first_program chromium); } || {
    say "Downloading Playwright's Chromium to $TOOLS."
    export PLAYWRIGHT_BROWSERS_PATH=$TOOLS/browsers
    within 600 npx playwright install chromium || fail "No Chromium found. Install it, or set CHROMIUM to its path."
  }
  export CHROMIUM
}

# Firefox runs one smoke test, which is skipped where it cannot be had.
want_firefox() {
  local usual=("${FIREFOX:-}" firefox-esr firefox "/Applications/Firefox.app/Contents/MacOS/firefox")
  FIREFOX=$(first_program "${usual[@]}") || { from_system firefox-esr && FIREFOX=$(first_program firefox-esr); } ||
    say "No Firefox found, so its smoke test is skipped. Set FIREFOX to its path to run it."
  export FIREFOX
}

# WebKitGTK stands in for Safari. It has no headless mode, so it needs a virtual screen.
want_webkit() {
  local usual=("${WEBKIT_DRIVER:-}" WebKitWebDriver)
  if { first_program "${usual[@]}" >/dev/null && has Xvfb && has xauth; } || from_system webkit2gtk-driver xvfb xauth; then
    WEBKIT_DRIVER=$(first_program "${usual[@]}")
  else
    WEBKIT_DRIVER=
    say "No WebKitWebDriver with Xvfb found, so the WebKit tests are skipped. They run on Linux only."
  fi
  export WEBKIT_DRIVER
}
