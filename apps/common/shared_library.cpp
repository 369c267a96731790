#include "common/shared_library.hpp"

#include <string>
#include <system_error>

#include "surefoot/io/files.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace surefoot::app {

Result<void*> load_symbol(const std::filesystem::path& library, const char* name) {
  // The system would look for a bare name among its own libraries, and not in this folder.
  std::error_code ignored;
  const std::filesystem::path file = std::filesystem::absolute(library, ignored);
#ifdef _WIN32
  const HMODULE loaded = LoadLibraryExW(file.c_str(), nullptr, LOAD_WITH_ALTERED_SEARCH_PATH);
  if (loaded != nullptr) return reinterpret_cast<void*>(GetProcAddress(loaded, name));
  return Error{ErrorCode::not_found,
               path_text(file) + ": Windows error " + std::to_string(GetLastError())};
#elif defined(__EMSCRIPTEN__)
  return Error{ErrorCode::not_found, std::string(name) + " needs the native program"};
#else
  if (void* loaded = dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL)) return dlsym(loaded, name);
  const char* reason = dlerror();
  return Error{ErrorCode::not_found,
               reason != nullptr ? reason : path_text(file) + " cannot be loaded"};
#endif
}

}  // namespace surefoot::app
