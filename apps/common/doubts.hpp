#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "surefoot/io/level_file.hpp"
#include "surefoot/io/map_rows.hpp"
#include "surefoot/reach/check.hpp"

namespace surefoot::app {

/// A reason why a check's verdict may not hold for the real game.
struct Doubt {
  std::string_view kind{};
  std::string text{};

  friend bool operator==(const Doubt&, const Doubt&) = default;
};

/// Such as "(12.5, 3)", and with several levels "(12.5, 3) in Cave".
std::string place_text(const reach::Place& place, std::span<const LoadedLevel> levels);

bool has_goal(const reach::Report& report);

/// The doubts about one stage, which is these levels.
std::vector<Doubt> find_doubts(std::span<const LoadedLevel> levels, const reach::Report& report);

/// Names the ignored object that lies nearest to where a search gave up, if one is close.
std::string ignored_object_near(const LoadedLevel& level, Vec2 place);

}  // namespace surefoot::app
