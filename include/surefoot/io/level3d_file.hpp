#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "surefoot/base/result.hpp"
#include "surefoot/game/level3d.hpp"
#include "surefoot/io/level_file.hpp"

namespace surefoot {

struct LoadedLevel3d {
  Level3d level{};
  bool spawn_guessed = false;
  std::vector<std::string> guesses{};  ///< Each meaning that was inferred, with its reason.
};

/// From a "surefoot-level-3d" file, a .gltf or a .glb, told apart by their content. Fails with the
/// file, the place and the cause.
Result<LoadedLevel3d> load_level3d(const std::filesystem::path& file, LoadReport* report = nullptr);

/// The same from memory. `file` names it in errors, and other files are found beside it.
Result<LoadedLevel3d> parse_level3d(std::string_view bytes,
                                    const std::filesystem::path& file = "level",
                                    LoadReport* report = nullptr);

}  // namespace surefoot
