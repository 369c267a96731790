# shellcheck shell=bash disable=SC2154  # `root` is set by ./dev, which sources this file.
# The WebAssembly modules, the playground for browsers, and the npm package in bindings/js.

js_dir=$root/bindings/js
emscripten_dir=$root/build/tools/emscripten
web_sources=(box2d fmtlib imgui libsdl2)

provide_emscripten() {
  provide_from_conda "$emscripten_dir" emscripten=3.1.58 ||
    fail "the wasm build takes Emscripten from conda-forge, with micromamba, mamba or conda"
}

# Builds these targets in build/wasm, or else every module. They land in build/wasm/modules.
compile_modules() {
  provide compiler font
  provide_emscripten
  provide_format_sources
  provide_sources "${web_sources[@]}"
  provide_headers CLI tiny_gltf.h
  local part options=()
  for part in C REACH IO GLTF BOX2D PROGRAM PLAYGROUND; do options+=("-DSUREFOOT_$part=ON"); done
  # In a subshell, because Emscripten's own Node and Python would hide the system's.
  (
    export PATH=$emscripten_dir/bin:$PATH CONDA_PREFIX=$emscripten_dir EMCC_CORES=$jobs
    configure_in "$root/build/wasm" -DCMAKE_BUILD_TYPE=MinSizeRel -DSUREFOOT_INSTALL=OFF \
      --toolchain "$emscripten_dir"/lib/emscripten-*/cmake/Modules/Platform/Emscripten.cmake \
      "-DSUREFOOT_SOURCES=$sources_dir" -DSUREFOOT_PARTS=OFF "${options[@]}"
    compile wasm "${@:-surefoot_modules}"
  )
}

# Runs npm in bindings/js, after installing what its lock file lists.
in_package() {
  have npm || provide node
  have npm || fail "Node.js 20.19 or newer is needed, with npm"
  if [[ ! $js_dir/node_modules/.package-lock.json -nt $js_dir/package-lock.json ]]; then
    (cd "$js_dir" && npm ci --no-audit --no-fund >&2)
  fi
  (cd "$js_dir" && npm "$@")
}

# Leaves the playground in build/web, and all that the package ships in bindings/js/dist.
build_web() {
  compile_modules surefoot_modules
  in_package run --silent build >&2
}

command_web() {
  build_web
  if [[ ${1:-} == --build ]]; then
    say "the playground is in build/web"
  else
    exec node "$js_dir/dist/cli/main.js" play "$@"
  fi
}

bench_web() {
  prepare browser
  build_web
  node "$js_dir/bench/run.js"
}

pack_npm() {
  mkdir -p "$root/build/packages"
  rm -f "$root"/build/packages/surefoot-*.tgz
  in_package pack --silent --pack-destination "$root/build/packages"
}

package_npm() {
  build_web
  say "made build/packages/$(pack_npm)"
}

# The tests compare with the native program, and install the packed tarball.
test_web() {
  prepare browser
  configure release
  compile release surefoot_program
  build_web
  pack_npm >/dev/null
  in_package run --silent lint
  in_package run --silent typecheck
  in_package test --silent -- "$@"
}
