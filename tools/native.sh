# shellcheck shell=bash disable=SC2154  # `root` is set by ./dev, which sources this file.
# ./dev native: the C library for each platform, with all that it needs inside it.
# build/native/PLATFORM gets runtime/ with the shared library, and lib/ to link against.

native_platforms=(linux-x64 linux-arm64 win-x64)
native_dir=$root/build/native

# Sets `toolchain` to the beginning of the platform's tools' names, `cross_options` to what CMake
# needs, and `runner` to the command that runs its programs here.
choose_platform() {
  case $1 in
    linux-x64 | linux-arm64)
      # These compilers link against glibc 2.17, so the result runs on older systems than this one.
      local conda_name=64 processor=x86_64
      if [[ $1 == linux-arm64 ]]; then conda_name=aarch64 processor=aarch64; fi
      local prefix=$root/build/tools/gcc-$conda_name
      provide_from_conda "$prefix" "gxx_impl_linux-$conda_name=14.3" \
        "sysroot_linux-$conda_name=2.17" ||
        fail "$1 takes its compiler from conda-forge, with micromamba, mamba or conda"
      toolchain=$prefix/bin/$processor-conda-linux-gnu
      cross_options=(-DCMAKE_SYSTEM_NAME=Linux "-DCMAKE_SYSTEM_PROCESSOR=$processor"
        "-DCMAKE_C_COMPILER=$toolchain-gcc" "-DCMAKE_CXX_COMPILER=$toolchain-g++")
      runner=(env)
      if [[ $(uname -m) != "$processor" ]]; then
        provide qemu
        runner=("qemu-$processor" -L "$prefix/$processor-conda-linux-gnu/sysroot")
      fi
      ;;
    win-x64)
      provide windows
      toolchain=x86_64-w64-mingw32
      cross_options=(-DCMAKE_SYSTEM_NAME=Windows "-DCMAKE_C_COMPILER=$toolchain-gcc-posix"
        "-DCMAKE_CXX_COMPILER=$toolchain-g++-posix")
      runner=("${wine[@]}")
      ;;
    *) fail "unknown platform \"$1\"; choose among: ${native_platforms[*]}" ;;
  esac
}

# Fails if the shared library asks for anything but the system's C runtime.
check_stands_alone() {
  local others
  others=$("$toolchain-objdump" -p "$1" | sed -nE 's/^\s*(NEEDED|DLL Name:)\s+//p' |
    grep -viE '^(lib(c|m|pthread)\.so|ld-linux|(kernel32|msvcrt|advapi32)\.dll)' || true)
  [[ -z $others ]] || fail "${1#"$root"/} is not self-contained: it needs $others"
}

# Joins the library's own archives and those of its dependencies into one.
merge_archives() {
  local build=$1 merged=$2
  (
    cd "$build" || exit
    {
      echo "CREATE merged.tmp"
      printf 'ADDLIB %s\n' src/c/libsurefoot_c_static.a src/{io,reach}/libsurefoot_*.a \
        src/libsurefoot.a libsurefoot_source_*.a
      echo SAVE
    } | "$toolchain-ar" -M
    mv merged.tmp "$merged"
  )
}

# A program that is linked with nothing but the shipped files plays a compressed map.
try_native() {
  local platform=$1 out=$native_dir/$1 suffix="" cc=$toolchain-gcc cxx=$toolchain-g++
  local trial=$root/build/native-builds/$1/trial
  local static_flags=(-static-libstdc++ -static-libgcc -pthread)
  if [[ $platform == win-x64 ]]; then
    suffix=.exe cc+=-posix cxx+=-posix static_flags=(-static)
  fi
  local source=$root/tests/native/trial.c flags=(-std=c99 "-I$native_dir/include")
  mkdir -p "$trial"
  cp "$out"/runtime/* "$trial"
  "$cc" "${flags[@]}" "$source" "-L$trial" -lsurefoot_c "-Wl,-rpath,\$ORIGIN" -o "$trial/shared$suffix"
  "$cc" "${flags[@]}" -DSUREFOOT_STATIC -c "$source" -o "$trial/static.o"
  "$cxx" "$trial/static.o" "$out/lib/libsurefoot_c_static.a" "${static_flags[@]}" \
    -o "$trial/static$suffix"
  for program in shared static; do
    (cd "$root/tests" && "${runner[@]}" "$trial/$program$suffix" native/compressed.tmx \
      portability/pinned/seed-9.sfrec) || fail "the $program library failed on $platform"
  done
}

build_native() {
  local platform=$1 toolchain cross_options runner
  local build=$root/build/native-builds/$platform out=$native_dir/$platform
  choose_platform "$platform"
  provide compiler
  provide_format_sources
  configure_in "$build" -DCMAKE_BUILD_TYPE=Release -DSUREFOOT_INSTALL=OFF -DSUREFOOT_PARTS=OFF \
    -DSUREFOOT_C=ON -DSUREFOOT_IO=ON "-DSUREFOOT_SOURCES=$sources_dir" -DCMAKE_SKIP_RPATH=ON \
    -DCMAKE_PLATFORM_NO_VERSIONED_SONAME=ON "${cross_options[@]}"
  compile "native-builds/$platform" surefoot_c surefoot_c_static

  rm -rf "$out"
  mkdir -p "$out"/{runtime,lib} "$native_dir"/{include/surefoot,licenses}
  if [[ $platform == win-x64 ]]; then
    cp "$build/bin/surefoot_c.dll" "$out/runtime"
    cp "$build/src/c/libsurefoot_c.dll.a" "$out/lib"
  else
    cp "$build/src/c/libsurefoot_c.so" "$out/runtime"
  fi
  "$toolchain-strip" --strip-unneeded "$out"/runtime/*
  merge_archives "$build" "$out/lib/libsurefoot_c_static.a"
  cp -r "$root"/include/surefoot/{surefoot.h,c} "$native_dir/include/surefoot"
  cp "$root/LICENSE" "$native_dir/licenses/surefoot.txt"
  local package
  for package in libpugixml-dev zlib1g-dev libzstd-dev libstb-dev nlohmann-json3-dev; do
    cp "/usr/share/doc/$package/copyright" "$native_dir/licenses/$package.txt"
  done
  if [[ $platform == win-x64 ]]; then
    cp /usr/share/doc/mingw-w64-common/copyright "$native_dir/licenses/mingw-w64.txt"
  fi

  check_stands_alone "$out"/runtime/*
  try_native "$platform"
  say "built and tried build/native/$platform"
}

command_native() {
  if (($# == 0)); then set -- "${native_platforms[@]}"; fi
  local platform
  for platform in "$@"; do build_native "$platform"; done
}
