# shellcheck shell=bash disable=SC2154  # `root` is set by ./dev, which sources this file.
# ./dev portability: the pinned recordings, replayed by other compilers and processors.

portability_builds=(gcc-O0 gcc-O3 clang-O0 clang-O3 arm64 windows wasm)
wine=(env "WINEPREFIX=$root/build/tools/wine" WINEDEBUG=-all
  "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=" wine)

provide_for_build() {
  case $1 in
    gcc-O0 | gcc-O3) ;;
    clang-O0 | clang-O3) provide clang ;;
    arm64 | windows) provide "$1" ;;
    wasm) provide_emscripten ;;
    *) fail "unknown build \"$1\"; choose among: ${portability_builds[*]}" ;;
  esac
}

replay_on() {
  local name=$1 program=surefoot-portability runner=(env) options
  case $name in
    gcc-O0) options=(-DCMAKE_CXX_COMPILER=g++ -DCMAKE_CXX_FLAGS=-O0 -DSUREFOOT_UNITY=OFF) ;;
    gcc-O3) options=(-DCMAKE_CXX_COMPILER=g++ "-DCMAKE_CXX_FLAGS=-O3 -march=native") ;;
    clang-O0) options=(-DCMAKE_CXX_COMPILER=clang++ -DCMAKE_CXX_FLAGS=-O0) ;;
    clang-O3) options=(-DCMAKE_CXX_COMPILER=clang++ "-DCMAKE_CXX_FLAGS=-O3 -march=native") ;;
    arm64)
      options=(-DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64
        -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ "-DCMAKE_CXX_FLAGS=-O2 -Wno-psabi"
        -DCMAKE_EXE_LINKER_FLAGS=-static)
      runner=(qemu-aarch64)
      ;;
    windows)
      options=(-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix
        -DCMAKE_CXX_FLAGS=-O2 -DCMAKE_EXE_LINKER_FLAGS=-static)
      runner=("${wine[@]}")
      program+=.exe
      ;;
    wasm)
      local prefix=$root/build/tools/emscripten
      export PATH=$prefix/bin:$PATH CONDA_PREFIX=$prefix
      options=(--toolchain "$(find "$prefix" -name Emscripten.cmake | head -n 1)"
        -DCMAKE_CXX_FLAGS=-O2
        "-DCMAKE_EXE_LINKER_FLAGS=-sNODERAWFS -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB")
      runner=(node)
      program+=.js
      ;;
  esac
  configure_in "$root/build/portability/$name" -DSUREFOOT_PARTS=OFF -DSUREFOOT_PORTABILITY=ON \
    -DSUREFOOT_INSTALL=OFF -DCMAKE_BUILD_TYPE=None "${options[@]}"
  compile "portability/$name" surefoot-portability
  cd "$root/tests/portability" || return
  "${runner[@]}" "$root/build/portability/$name/bin/$program" pinned
}

update_pins() {
  prepare tests
  configure release
  compile release surefoot-portability-pin
  "$root/build/release/bin/surefoot-portability-pin" write "$root/tests/portability/pinned" "$@"
}

command_portability() {
  if [[ ${1:-} == --pin ]]; then
    update_pins "${@:2}"
    return
  fi

  if (($# == 0)); then set -- "${portability_builds[@]}"; fi
  provide compiler
  local name log passed=0 failed=0
  for name in "$@"; do provide_for_build "$name"; done
  mkdir -p "$root/build/portability"
  for name in "$@"; do
    log=$root/build/portability/$name.log
    # As a job of its own it stops at its first error, which it would not do inside an `if`.
    replay_on "$name" >"$log" 2>&1 &
    if wait $!; then
      printf '%-9s %s\n' "$name" "$(grep -a 'pinned hashes' "$log" | tr -d '\r')"
      passed=$((passed + 1))
    else
      printf '%-9s FAILED\n' "$name"
      tail -n 40 "$log"
      failed=$((failed + 1))
    fi
  done
  echo "portability: $passed passed, $failed failed"
  ((failed == 0))
}
