# shellcheck shell=bash disable=SC2154  # `root` is set by ./dev, which sources this file.
# The C# package in bindings/dotnet.

dotnet_dir=$root/bindings/dotnet
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 MSBUILDDISABLENODEREUSE=1

provide_dotnet() {
  if have dotnet && [[ $(dotnet --list-sdks) =~ (^|$'\n')10\. ]]; then return; fi
  local prefix=$root/build/tools/dotnet
  provide_from_conda "$prefix" dotnet-sdk=10 ||
    fail "the C# package needs the .NET 10 SDK, or micromamba, mamba or conda to install it"
  export DOTNET_ROOT=$prefix/lib/dotnet PATH=$prefix/lib/dotnet:$PATH
}

build_native_for_this_system() {
  if [[ $(uname -m) == aarch64 ]]; then command_native linux-arm64; else command_native linux-x64; fi
}

# Packs whichever native libraries have been built.
pack_dotnet() {
  dotnet pack "$dotnet_dir/Surefoot" --configuration Release --output "$1" >&2
}

package_dotnet() {
  provide_dotnet
  command_native "${native_platforms[@]}"
  rm -f "$root"/build/packages/Surefoot.*.nupkg
  pack_dotnet "$root/build/packages"
}

# Installs the package in a project outside the checkout, and runs that on .NET and on Mono.
try_dotnet_package() {
  local feed=$1 outside mono=$root/build/tools/mono
  provide_from_conda "$mono" mono=6.12 || fail "Mono comes from conda-forge, with micromamba, mamba or conda"
  outside=$(mktemp -d)
  cp "$dotnet_dir"/Consumer/* "$outside"
  # It gets a package cache of its own, or an earlier package of the same version would be used.
  dotnet build "$outside" --configuration Release "-p:RestoreAdditionalProjectSources=$feed" \
    "-p:RestorePackagesPath=$outside/packages" --use-current-runtime >&2
  local arguments=("$dotnet_dir/MonoGameSample/cave.tmx" "$root/tests/portability/pinned")
  dotnet "$outside"/bin/Release/net10.0/*/Consumer.dll "${arguments[@]}"
  "$mono/bin/mono" "$outside"/bin/Release/netstandard2.1/*/Consumer.dll "${arguments[@]}"
  rm -rf "$outside"
}

test_dotnet() {
  provide tests
  provide_dotnet
  build_native_for_this_system
  local solution=$dotnet_dir/Surefoot.slnx feed=$root/build/dotnet/feed
  # The build runs the analysers.
  dotnet build "$solution" --configuration Release >&2
  dotnet format "$solution" --verify-no-changes --no-restore
  # The test of the sample needs a display. Without -noreset, the server restarts each time that
  # xdotool leaves it with no client, and a sample that connects just then never gets a window.
  xvfb-run --auto-servernum --server-args "-screen 0 1280x720x24 -noreset" \
    dotnet test "$dotnet_dir/Tests" --configuration Release --no-build "$@"
  rm -rf "$feed"
  pack_dotnet "$feed"
  try_dotnet_package "$feed"
  dotnet build-server shutdown >/dev/null
}

bench_dotnet() {
  provide_dotnet
  build_native_for_this_system
  dotnet run --project "$dotnet_dir/Benchmark" --configuration Release -- \
    "$root/build/release/bin/surefoot-bench" "$root/bench/data"
}
