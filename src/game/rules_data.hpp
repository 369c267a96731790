#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "surefoot/game/rules.hpp"

namespace surefoot::detail {

inline constexpr std::size_t most_flags = 256;

inline bool has_slot(std::span<const std::uint64_t> collected, std::uint32_t slot) {
  return (collected[slot / 64] >> (slot % 64) & 1U) != 0;
}
inline void set_slot(std::span<std::uint64_t> collected, std::uint32_t slot, bool on) {
  const std::uint64_t bit = std::uint64_t{1} << (slot % 64);
  collected[slot / 64] = on ? collected[slot / 64] | bit : collected[slot / 64] & ~bit;
}

/// The slots of the flags that must be on and off for something to exist, or `no_marker`.
struct Condition {
  std::uint32_t when = no_marker;
  std::uint32_t unless = no_marker;

  bool has_flags() const { return when != no_marker || unless != no_marker; }
  bool holds(std::span<const std::uint64_t> collected) const {
    return (when == no_marker || has_slot(collected, when)) &&
           (unless == no_marker || !has_slot(collected, unless));
  }
};

/// What one or more pickups grant.
struct GrantSet {
  std::vector<Grant> grants{};
  double tile_size = 1;  ///< Of the level whose units the values are in.
  bool timed = false;
  std::string giver{};  ///< Names the first of those pickups, for messages.
};

struct MarkerRule {
  MarkerKind kind = MarkerKind::label;
  bool gated = false;
  std::uint32_t slot = no_marker;  ///< A pickup's or goal's bit in the collected set.
  Vec2 foot{};
  Rules::Destination destination{};
  Condition condition{};
  std::uint32_t sets = no_marker;  ///< The slot of a flag.
  SwitchMode mode = SwitchMode::once;
  std::uint32_t steps = 0;          ///< `Marker::seconds`, or 0 with none.
  std::uint32_t grant = no_marker;  ///< Its place in `RulesData::grant_sets`.
  std::uint32_t return_steps = 0;
  bool refills = false;
  bool keeps_motion = false;

  bool has_effect() const {
    return kind == MarkerKind::flag_switch || sets != no_marker || grant != no_marker ||
           return_steps > 0 || refills;
  }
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
  double drift_kept = 1;             ///< In each step of a warp.
  std::vector<std::string> flags{};  ///< They are sorted, and a flag's place is its slot.
  std::vector<GrantSet> grant_sets{};

  /// Returns `no_marker` if no level names the flag.
  std::uint32_t flag_slot(std::string_view name) const;
  Condition condition(std::string_view when, std::string_view unless) const {
    return {flag_slot(when), flag_slot(unless)};
  }
};

/// The pickups with an effect that one player took in one step. Any more wait for the next step.
struct TakenPickups {
  std::array<std::uint32_t, 32> markers;
  std::size_t count = 0;
};

struct RulesAccess {
  static const RulesData& data(const Rules& rules) { return *rules.data_; }
};

/// This is `Rules::after_step`, and also lists the pickups whose effects the game must carry out.
std::optional<Vec2> judge_step(const Rules& rules, Progress& progress,
                               std::span<std::uint64_t> collected, const Input& input,
                               const Presence& body, const Events& body_events, Events& events,
                               TakenPickups& taken);

/// The triggers that lie within the sideways extent of the body's move.
std::span<const Trigger> triggers_near(const LevelRules& level, const Presence& body);
/// Whether the body overlapped the area at any time during its move.
bool swept_through(const Presence& body, const Rect& area);

/// The error with the level's name before its message, if there are several levels.
Error in_level(std::span<const Level> levels, std::size_t index, Error error);

}  // namespace surefoot::detail
