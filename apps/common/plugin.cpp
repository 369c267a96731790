#include "common/plugin.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <string_view>
#include <system_error>

#include "common/options.hpp"
#include "common/shared_library.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::app {
namespace {

struct ChosenPlugin {
  std::string file{};
  Plugin plugin{};
};

ChosenPlugin& chosen_plugin() {
  static ChosenPlugin chosen;
  return chosen;
}

Status open_plugin(const std::filesystem::path& file, Plugin& opened) {
  if (std::error_code ignored; !std::filesystem::exists(file, ignored)) {
    return Error{ErrorCode::not_found, "there is no such file"};
  }
  const Result<void*> symbol = load_symbol(file, "surefoot_plugin");
  if (!symbol) return at("it cannot be loaded as a shared library", symbol.error());
  if (*symbol == nullptr) {
    return Error{ErrorCode::not_found,
                 "the library has no function surefoot_plugin; define it with SUREFOOT_PLUGIN"};
  }
  const detail::PluginEntry* entry = reinterpret_cast<const detail::PluginEntry* (*)()>(*symbol)();
  if (entry == nullptr || entry->build == nullptr) {
    return Error{ErrorCode::invalid, "its surefoot_plugin was not defined with SUREFOOT_PLUGIN"};
  }
  if (entry->build != std::string_view(detail::build_name())) {
    return Error{ErrorCode::invalid,
                 fmt::format("it was built with {}, and this is {}; build it again with this one",
                             printable(entry->build), detail::build_name())};
  }
  entry->make(opened);
  if (std::ranges::count(opened.abilities, nullptr) > 0) {
    return Error{ErrorCode::invalid, "one of its abilities is null"};
  }
  return {};
}

}  // namespace

void declare_plugin(Arguments& arguments) {
  arguments.push_back({"--plugin FILE", &chosen_plugin().file,
                       "Load your own logic and abilities from a shared library"});
}

Status load_plugin() {
  ChosenPlugin& chosen = chosen_plugin();
  if (chosen.file.empty()) return {};
  const Status opened = open_plugin(path_from_text(chosen.file), chosen.plugin);
  return opened ? Status{} : at("--plugin " + chosen.file, opened.error());
}

const char* missing_code_advice() {
#ifdef __EMSCRIPTEN__
  return "; replay it from your own code, or with the native program's --plugin";
#else
  return "; give its library with --plugin";
#endif
}

const std::string& plugin_file() {
  return chosen_plugin().file;
}

const Plugin& plugin() {
  return chosen_plugin().plugin;
}

}  // namespace surefoot::app
