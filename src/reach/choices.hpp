#pragma once

#include <vector>

#include "reach/simulator.hpp"

// What a flood needs to know about the moves: which states are alike, and what to try in each.
namespace surefoot::reach::detail {

/// Of two states with the same key, the one that has spent less dominates, and the other is pruned.
struct Spent {
  std::uint8_t dashes = 0;
  /// In a glide or after a wall jump, this is the height that was lost within the cell instead.
  std::uint8_t stamina = 0;
  std::uint8_t time = 0;  ///< It falls as the time left on the timers rises.
};

struct StateKey {
  std::uint64_t place = 0;   ///< The cell.
  std::uint64_t time = 0;    ///< How the platforms near it stand. 0 with none.
  std::uint64_t motion = 0;  ///< Speeds, action, what is left to use, and the world's state.
  Spent spent{};

  std::uint64_t hash() const {
    return mix(mix(place, static_cast<std::int64_t>(time)), static_cast<std::int64_t>(motion));
  }
};

/// `cell` is in tiles.
std::uint64_t place_key(const Simulator& sim, double cell);
std::uint64_t time_key(const Simulator& sim, double cell);
StateKey state_key(const Simulator& sim, double cell);

struct Choice {
  Buttons held;
  bool brief;  ///< One step: it only lets go of a button, to press it again.
  /// A wall jump that is held until the body is back at a wall, however many cells that takes.
  bool returns_to_wall = false;
};

enum class Breadth : std::uint8_t {
  calm,  ///< No dashes, which get everywhere first and so crowd out the gentle ways.
  usual,
  thorough,  ///< Also inputs that seldom help.
};

/// The inputs that could make a difference now.
void list_choices(const Simulator& sim, Breadth breadth, std::vector<Choice>& choices);

}  // namespace surefoot::reach::detail
