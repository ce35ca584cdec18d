# Sourced by the scripts beside it.

# Takes pairs of a command that must work, and the Debian package that provides it.
need() {
  local missing=() sudo=()
  while (($#)); do
    eval "$1" >/dev/null 2>&1 || missing+=("$2")
    shift 2
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}
