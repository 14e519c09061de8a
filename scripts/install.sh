# shellcheck shell=bash
# What the scripts install with. They source this file.

have() { command -v "$1" >/dev/null; }
step() { printf '\n== %s\n' "$*"; "$@"; }

# Installs Debian packages if that needs no password.
install() {
  local what=$1 sudo=()
  shift
  [ "$(id -u)" = 0 ] || sudo=(sudo -n)
  if have apt-get && step "${sudo[@]}" apt-get update -q &&
    step "${sudo[@]}" apt-get install -qy --no-install-recommends "$@"; then
    return
  fi
  echo "Install $what, then run this again. On Debian: sudo apt-get install $*" >&2
  exit 1
}

have cargo || { echo "Install Rust 1.95 or later from https://rustup.rs" >&2; exit 1; }
