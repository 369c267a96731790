#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "soak/trial.hpp"
#include "surefoot/game/game.hpp"

namespace surefoot::testing {

/// The soak's logic turns the flag "clock" over after this many steps.
inline constexpr int clock_period = 90;

/// A second account of a game's flags, timers and grants, written from the manual's rules. It is
/// told what the players touched, and says what must then be there. It keeps the step at which each
/// thing is due, where the game counts down.
class MechanismModel {
 public:
  /// The game must be new, and outlive the model.
  MechanismModel(const Game& game, Tally& tally);

  /// Call this with each command that the game has accepted.
  void follow(const GameCommand& any);
  /// Call this after each step. It returns the first rule that the game has broken, or nothing.
  std::string follow_step();

  /// Whether geometry came or went at the end of the last step, after the bodies had moved.
  bool geometry_changed() const { return geometry_changed_; }
  std::size_t changed_parts() const { return now_.parts.size() + now_.disabled.size(); }

 private:
  static constexpr std::int64_t never = INT64_MAX;
  using MarkerKey = std::pair<std::uint32_t, std::uint32_t>;  ///< A level and a marker.
  /// A level, a collider's index, a column and a row.
  using PartKey = std::tuple<std::uint32_t, std::uint32_t, int, int>;

  struct Flag {
    bool on = false;
    std::int64_t off_at = never;
    std::uint64_t steps_on = 0;
  };
  struct Absence {
    std::int64_t from = 0;
    std::int64_t until = never;
  };
  /// All that a restart forgets.
  struct Moment {
    std::int64_t step = 0;
    std::map<std::string, Flag> flags{};
    std::set<MarkerKey> pressed{};
    std::map<MarkerKey, std::int64_t> taken_until{};
    std::map<PartKey, Absence> parts{};
    std::set<PartKey> disabled{};
    std::map<std::pair<std::size_t, const Marker*>, std::int64_t> granted_until{};
  };

  std::int64_t after(std::optional<double> seconds) const;
  template <class Item>
  bool flags_allow(const Item& item);
  const Mechanism& mechanism_at(std::uint32_t level, const Event& event) const;
  bool body_meets(std::uint32_t level, const Rect& area, double margin) const;

  void check_crates(std::uint32_t level);
  void check_touches();
  void follow_switch(MarkerKey key, const Marker& marker);
  void follow_event(std::size_t player, const Event& event);
  void check_markers(std::uint32_t level);
  void check_part(const PartKey& key, const Mechanism& mechanism, const Rect& area, bool present);
  void check_geometry(std::uint32_t level);
  void check_grants(std::size_t player);
  void require(bool holds, std::string_view rule);

  const Game& game_;
  Tally& tally_;
  Moment now_;
  std::vector<World> free_worlds_;  ///< In these, no platform waits for a flag.
  std::vector<bool> presence_;
  bool geometry_changed_ = false;
  std::string broken_;
};

}  // namespace surefoot::testing
