# shellcheck shell=bash
# Finds or installs the tools, and puts them on PATH. Source it from the top of the checkout.

# Outside the checkout, so that a fresh clone finds them again.
tools="${UR_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/royal-ur}"
wasm=wasm32-unknown-unknown
yew_fmt_version=0.6.3
nostr_sdk_version=0.45.1

say() { printf '\n== %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }

cannot_install() {
  printf '\nCannot install %s. %s\n' "$1" "$2" >&2
  exit 1
}

# conda_spec PACKAGE: its line in environment.yml, such as trunk=0.21.14.
conda_spec() { grep -oE -- "- $1(=.*)?\$" environment.yml | cut -c3-; }

pinned_version() { conda_spec "$1" | cut -d= -f2; }

conda_program() { command -v micromamba || command -v mamba || command -v conda; }

# from_conda PACKAGE...: installs them in a folder named for the first, at the versions in environment.yml.
from_conda() {
  local package manager specs=()
  for package in "$@"; do specs+=("$(conda_spec "$package")"); done
  local prefix="$tools/${specs[0]/=/-}"
  if [ ! -e "$prefix/.complete" ]; then
    manager=$(conda_program) || return 1
    say "Installing ${specs[*]} from conda-forge"
    rm -rf "$prefix"
    "$manager" create --yes --quiet --prefix "$prefix" \
      --override-channels --channel conda-forge "${specs[@]}" >&2 || return 1
    touch "$prefix/.complete"
  fi
  PATH="$prefix/bin:$PATH"
}

# from_cargo CRATE VERSION [FLAG...]: a debug build, which is ready three times sooner.
from_cargo() {
  local root="$tools/$1-$2"
  if [ ! -d "$root/bin" ]; then
    say "Building $1 $2, which takes a few minutes the first time"
    cargo install "$1" --version "$2" --root "$root" --debug "${@:3}" || return 1
  fi
  PATH="$root/bin:$PATH"
}

from_debian() {
  local as_root=()
  have apt-get || return 1
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  say "Installing $* from Debian"
  "${as_root[@]}" apt-get update -qq || return 1
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >&2
}

rust_is_recent() {
  local oldest
  oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  have rustc && printf '%s\n' "$oldest" "$(rustc --version | cut -d' ' -f2)" | sort -V -C
}

rust_builds_wasm() { rust_is_recent && [ -d "$(rustc --print sysroot)/lib/rustlib/$wasm" ]; }

need_rust() {
  have cc || from_debian build-essential || cannot_install "a C linker" "Install your system's build tools."
  rust_builds_wasm && return
  if [ ! -e "$tools/rust-$(pinned_version rust)/.complete" ] && rust_is_recent && have rustup; then
    rustup target add "$wasm" 2>/dev/null && rust_builds_wasm && return
    say "rustup could not add $wasm"
  fi
  from_conda rust "rust-std-$wasm" ||
    cannot_install "Rust for WebAssembly" "Install rustup (https://rustup.rs) or run 'rustup update', or install micromamba."
}

need_rust_tool() {
  have "$1" || from_conda "$1" || from_cargo "$1" "$(pinned_version "$1")" --locked ||
    cannot_install "$1" "Put it on PATH and try again."
}

need_site_tools() {
  need_rust
  need_rust_tool trunk
  local bindgen
  bindgen=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen" ] ||
    from_cargo wasm-bindgen-cli "$bindgen" --no-default-features ||
    cannot_install "wasm-bindgen $bindgen" "Cargo's error is above."
}

need_release_tools() {
  need_site_tools
  have wasm-opt || from_conda binaryen || say "wasm-opt is not on PATH, so trunk will try to download it"
}

need_node() {
  if ! node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null; then
    from_conda nodejs || cannot_install "Node.js" "Install version 20 or later."
  fi
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund >&2
}

have_chromium() { [ -n "${CHROME:-}" ] || have chromium || have chromium-browser || have google-chrome; }

need_chromium() {
  have_chromium && have chromedriver && return
  from_debian chromium chromium-driver chromium-headless-shell || from_debian chromium chromium-driver ||
    cannot_install "Chromium and chromedriver" "Put both on PATH, or set CHROME to the browser's path."
}

need_firefox() {
  { have firefox && have geckodriver; } || from_conda firefox geckodriver ||
    cannot_install "Firefox and geckodriver" "Put both on PATH."
  # conda-forge's build draws with the system's GTK.
  firefox --version >/dev/null 2>&1 || from_debian libgtk-3-0 libasound2 libx11-xcb1 libdbus-glib-1-2 ||
    cannot_install "Firefox's libraries" "Install GTK 3 and ALSA."
}

# Puts first on PATH a python3 that has the relay.
need_relay() {
  local root="$tools/nostr-sdk-$nostr_sdk_version"
  if [ ! -e "$root/.complete" ]; then
    say "Installing nostr-sdk $nostr_sdk_version, for its relay"
    python3 -c 'import ensurepip' 2>/dev/null || from_conda python || from_debian python3-venv ||
      cannot_install "Python 3" "Install it, with its venv module."
    python3 -m venv --clear "$root"
    "$root/bin/pip" install --quiet --disable-pip-version-check "nostr-sdk==$nostr_sdk_version" >&2 ||
      cannot_install nostr-sdk "The error from pip is above."
    touch "$root/.complete"
  fi
  PATH="$root/bin:$PATH"
}

# need_rust_component COMMAND COMPONENT
need_rust_component() {
  cargo "$1" --version >/dev/null 2>&1 || rustup component add "$2" ||
    cannot_install "$2" "Add it to your Rust toolchain."
}

need_formatters() {
  need_rust
  need_rust_component fmt rustfmt
  [ "$(yew-fmt --version 2>/dev/null)" = "yew-fmt $yew_fmt_version" ] ||
    from_cargo yew-fmt "$yew_fmt_version" --locked ||
    cannot_install "yew-fmt $yew_fmt_version" "Cargo's error is above."
  need_node
}

need_test_tools() {
  need_release_tools
  need_formatters
  need_rust_tool wasm-pack
  need_rust_component clippy clippy
  have shellcheck || from_conda shellcheck || from_debian shellcheck || cannot_install shellcheck "Put it on PATH."
  have actionlint || from_conda actionlint || cannot_install actionlint "Put it on PATH."
  need_chromium
  need_firefox
  need_relay
}
