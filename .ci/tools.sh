# Sourced by the other scripts: goes to the project's root, and installs tools on Debian or Ubuntu.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

cache=${XDG_CACHE_HOME:-$HOME/.cache}/ninefold
target=$(realpath -m "${CARGO_TARGET_DIR:-target}")
mkdir -p "$cache" "$target"

# Scripts run side by side, and apt does not wait for itself.
apt_install() {
  local sudo
  sudo=$([[ $EUID == 0 ]] || echo sudo)
  flock "$cache/apt.lock" $sudo sh -c 'apt-get update -qq && apt-get install -y -qq "$@"' - "$@"
}

# From here on, cargo is the oldest that the project supports, and can build for the targets named.
use_oldest_rust() {
  local version toolchain packages
  version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml).0
  export CARGO_TARGET_DIR=$target/oldest
  if ! command -v micromamba >/dev/null; then
    rustup toolchain install "$version" --profile minimal --component clippy "${@/#/--target=}"
    export RUSTUP_TOOLCHAIN=$version
    return
  fi
  toolchain=$cache/rust-$version
  packages=("rust=$version")
  for triple; do
    [[ -d $toolchain/lib/rustlib/$triple ]] || packages+=("rust-std-$triple=$version")
  done
  if [[ ! -d $toolchain ]]; then
    micromamba create -y -q -p "$toolchain" -c conda-forge "${packages[@]}"
  elif ((${#packages[@]} > 1)); then
    micromamba install -y -q -p "$toolchain" -c conda-forge "${packages[@]}"
  fi
  export PATH=$toolchain/bin:$PATH
}

# Makes a Python environment in the folder named, and enters it.
enter_python() {
  python3 -c 'import ensurepip' 2>/dev/null || apt_install python3-venv
  python3 -m venv "$1"
  source "$1/bin/activate"
}
