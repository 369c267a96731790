#pragma once

#include <cstdint>
#include <vector>

#include "surefoot/game/rules.hpp"

namespace surefoot::detail {

struct MarkerRule {
  MarkerKind kind = MarkerKind::label;
  bool gated = false;
  std::uint32_t slot = no_marker;  ///< A pickup's or goal's bit in the collected set.
  Vec2 foot{};
  Rules::Destination destination{};
};

/// A marker that can be touched, in a list sorted by its left edge.
struct Trigger {
  Rect area{};
  double reach = 0;  ///< The greatest right edge up to here, which bounds a search.
  std::uint32_t marker = 0;
};

struct LevelRules {
  Vec2 spawn{};
  std::vector<MarkerRule> markers{};
  std::vector<Trigger> triggers{};
  std::uint32_t first_pickup = 0;  ///< Its pickups have the slots from here up to `end_pickup`.
  std::uint32_t end_pickup = 0;
  std::uint32_t region = 0;  ///< The same for all levels that doors join.
};

struct RulesData {
  std::vector<LevelRules> levels{};
  std::uint32_t slots = 0;
  std::uint16_t death_steps = 1;
  std::uint16_t warp_steps = 1;
  std::uint16_t restart_steps = 1;
  std::uint16_t fade_in_steps = 1;
  double drift_kept = 1;  ///< In each step of a warp.
};

/// The error with the level's name before its message, if there are several levels.
Error in_level(std::span<const Level> levels, std::size_t index, Error error);

}  // namespace surefoot::detail
