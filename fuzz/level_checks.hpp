#pragma once

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <random>
#include <string>
#include <string_view>

#include "surefoot/io/level_file.hpp"
#include "surefoot/io/picture.hpp"

namespace surefoot::fuzz {

inline void require(bool condition, const char* what, const std::string& detail = {}) {
  if (condition) return;
  std::fprintf(stderr, "broken: %s: %s\n", what, detail.c_str());
  std::abort();
}

/// Whatever loads must make a world, be drawable, and survive being saved.
inline void check_loaded(const LoadedLevel& loaded) {
  const Result<World> world = make_world(loaded.level, 60);
  require(static_cast<bool>(world), "a loaded level makes a world", world.error().message);
  Picture picture(loaded.bounds, {}, 12, 12);
  picture.draw_art(loaded.art);
  picture.draw_collision(loaded.level);
  const Result<std::string> text = format_level(loaded.level);
  require(static_cast<bool>(text), "a loaded level can be written", text.error().message);
  const Result<LoadedLevel> again = parse_level(*text);
  // A marker may reach a little past the limit that its object was held to.
  if (!again && again.error().code == ErrorCode::over_limit) return;
  require(static_cast<bool>(again), "a written level reads back", again.error().message);
  require(again->level.shapes == loaded.level.shapes, "its shapes read back the same");
}

/// A private copy of the fixtures, so that an input can refer to them and they to it.
class Scratch {
 public:
  Scratch() {
    std::filesystem::copy(SUREFOOT_FIXTURES, folder_, std::filesystem::copy_options::recursive);
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }

  std::filesystem::path operator/(const char* name) const { return folder_ / name; }

  std::filesystem::path write(const char* name, std::string_view bytes) const {
    std::ofstream(folder_ / name, std::ios::binary) << bytes;
    return folder_ / name;
  }

 private:
  std::filesystem::path folder_ = std::filesystem::temp_directory_path() /
                                  ("surefoot-fuzz-" + std::to_string(std::random_device{}()));
};

/// Gives the error, or nothing.
inline std::string try_loading(const std::filesystem::path& file,
                               const LevelOptions& options = {}) {
  LoadReport report;
  const Result<LoadedLevel> loaded = load_level(file, options, &report);
  require(loaded || !loaded.error().message.empty(), "a failure has a message");
  if (loaded) check_loaded(*loaded);
  return loaded.error().message;
}

}  // namespace surefoot::fuzz
