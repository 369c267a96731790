#include "common/physics3d.hpp"

#include <filesystem>
#include <string>

#include "common/shared_library.hpp"
#include "surefoot/io/files.hpp"

#if defined(SUREFOOT_MODULE_3D) && defined(_WIN32)
#define NOMINMAX
#include <windows.h>
#elif defined(SUREFOOT_MODULE_3D)
#include <dlfcn.h>
#endif

namespace surefoot::app {
namespace {

Error off_because(const std::string& reason) {
  return {ErrorCode::not_found, "3D is off: " + reason};
}

#ifndef SUREFOOT_MODULE_3D

Result<Physics3d> open_module() {
#ifdef __EMSCRIPTEN__
  return off_because("it needs the native program");
#else
  return off_because("this program was built without Jolt");
#endif
}

#else

using ModuleEntry = const Physics3d* (*)();
constexpr const char* entry_name = "surefoot_physics_3d";

bool processor_runs_jolt() {
#if !defined(SUREFOOT_JOLT_NEEDS_AVX2)
  return true;
#elif defined(_MSC_VER)
  return IsProcessorFeaturePresent(PF_AVX2_INSTRUCTIONS_AVAILABLE) != 0;
#else
  return __builtin_cpu_supports("avx2") != 0;
#endif
}

#ifdef _WIN32

std::filesystem::path program_file() {
  std::wstring name(32768, L'\0');
  name.resize(GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size())));
  return name;
}

#else

std::filesystem::path program_file() {
  std::error_code error;
  std::filesystem::path file = std::filesystem::canonical("/proc/self/exe", error);
  Dl_info program{};
  if (error && dladdr(entry_name, &program) != 0) {
    file = std::filesystem::canonical(program.dli_fname, error);
  }
  return file;
}

#endif

Result<Physics3d> open_module() {
  if (!processor_runs_jolt()) {
    return off_because("this build of Jolt needs a processor with AVX2; 2D works without it");
  }
  // Beside the program in a build tree, and among the libraries once installed.
  const std::filesystem::path folder = program_file().parent_path();
  std::filesystem::path file = folder / SUREFOOT_MODULE_3D;
  if (std::error_code ignored; !std::filesystem::exists(file, ignored)) {
    file = (folder / SUREFOOT_MODULE_DIR / SUREFOOT_MODULE_3D).lexically_normal();
  }
  const Result<void*> entry = load_symbol(file, entry_name);
  if (!entry) return off_because(entry.error().message);
  if (*entry == nullptr) return off_because(path_text(file) + " has no " + entry_name);
  return *reinterpret_cast<ModuleEntry>(*entry)();
}

#endif

}  // namespace

Result<Physics3d> physics_3d() {
  static const Result<Physics3d> physics = open_module();
  return physics;
}

Result<Measurements> measure_any(const Tuning& tuning, const MeasureOptions& options) {
  if (tuning.dimensions == 2) return measure(tuning, options);
  const Result<Physics3d> physics = physics_3d();
  return physics ? physics->measure(tuning, options) : physics.error();
}

}  // namespace surefoot::app
