# shellcheck shell=bash disable=SC2154  # `root` is set by ./dev, which sources this file.
# The sources of the libraries that are compiled into the self-contained and WebAssembly builds.
# No system packages these libraries for every such target, so each build compiles its own copy.

sources_dir=$root/build/tools/sources

# Runs apt-get on the source packages of the system's own archives, with lists of its own, so that
# it needs no root and leaves the system's settings alone.
apt_sources() {
  local state=$sources_dir/.apt
  "$1" -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$state/parts" \
    -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state/cache" \
    -o "APT::Sandbox::User=$(id -un)" "${@:2}"
}

list_source_packages() {
  local state=$sources_dir/.apt file
  mkdir -p "$state"/{parts,lists/partial,cache}
  for file in /etc/apt/sources.list /etc/apt/sources.list.d/{debian,ubuntu}.sources; do
    if [[ -f $file ]]; then
      sed -E 's/^(Types: )?deb( |$)/\1deb-src\2/' "$file" >"$state/parts/${file##*/}"
    fi
  done
  apt_sources apt-get update >&2 || say "apt-get update failed for some sources; going on"
}

# Unpacks the newest version of a source package that the archive can deliver.
unpack_source() {
  local package=$1 download=$sources_dir/.download version
  for version in $(apt_sources apt-cache showsrc --only-source "$package" |
    sed -n 's/^Version: //p' | sort -urV); do
    rm -rf "$download"
    mkdir -p "$download"
    if (cd "$download" && apt_sources apt-get source "$package=$version" >/dev/null 2>&1); then
      mv "$download"/*/ "$sources_dir/$package"
      say "unpacked the source of $package $version"
      return
    fi
    say "the archive lists the source of $package $version, but does not deliver it"
  done
  fail "no source of $package could be had; unpack it into ${sources_dir#"$root"/}/$package"
}

# Makes sure that build/tools/sources has a folder for each of these Debian source packages.
provide_sources() {
  local package missing=()
  for package in "$@"; do
    if [[ ! -d $sources_dir/$package ]]; then missing+=("$package"); fi
  done
  if ((${#missing[@]} == 0)); then return; fi
  have apt-get ||
    fail "unpack the sources of these into folders of ${sources_dir#"$root"/}: ${missing[*]}"
  provide sources
  list_source_packages
  for package in "${missing[@]}"; do unpack_source "$package"; done
}

# Links the system's copies of header-only libraries into one folder. A cross compiler can then
# find them without seeing the rest of the system's headers.
provide_headers() {
  local name
  mkdir -p "$sources_dir/include"
  for name in "$@"; do
    if [[ ! -e $sources_dir/include/$name ]]; then
      [[ -e /usr/include/$name ]] ||
        fail "put the headers of $name into ${sources_dir#"$root"/}/include/$name"
      ln -sfn "/usr/include/$name" "$sources_dir/include/$name"
    fi
  done
}

# All that the file formats need. Pass -DSUREFOOT_SOURCES="$sources_dir" to CMake afterwards.
provide_format_sources() {
  provide libraries
  provide_sources pugixml zlib libzstd
  provide_headers nlohmann stb
}
