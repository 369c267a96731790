#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "surefoot/base/result.hpp"
#include "surefoot/game/commands.hpp"

namespace surefoot::playground {

enum class BodyKind : std::uint8_t { kinematic, stack, box2d, jolt };

/// A level that is built into the program.
struct Room {
  std::string_view name;
  std::string_view title;
  std::string_view summary;
  std::string_view file;  ///< In levels/.
  std::string_view preset;
  BodyKind body = BodyKind::kinematic;
  bool abilities = false;  ///< It has the example abilities.
  bool companion = false;
  /// What it does about the player's events, beyond the rules.
  std::vector<GameCommand> (*script)(const Events& events) = nullptr;
};

/// Those that this build can play, the game first.
std::span<const Room> rooms();

/// Fails with the list of names.
Result<const Room*> find_room(std::string_view name);

/// The content of a file in levels/, or nothing if there is none.
std::string_view shipped_file(std::string_view name);

}  // namespace surefoot::playground
