#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "surefoot/base/result.hpp"
#include "surefoot/motor/ability.hpp"
#include "surefoot/motor/state.hpp"
#include "surefoot/motor/tuning.hpp"

namespace surefoot {

namespace detail {
struct MotorData;
struct MotorAccess;
}  // namespace detail

/// All that a kind of character can do.
struct Moveset {
  Tuning tuning{};
  /// Other whole tunings, at most 255, that `command::ApplyModifier` switches to for a time.
  std::vector<Tuning> modifiers{};
  /// Your own moves. In a conflict the earlier one wins.
  std::vector<std::shared_ptr<const Ability>> abilities{};

  friend bool operator==(const Moveset&, const Moveset&) = default;
};

/// A moveset prepared for one tile size and step rate. It never changes, and copies share it, so
/// prepare one for a whole crowd.
class Motor {
 public:
  /// Rescales each tuning, and solves for the speeds that give the heights and times asked for.
  /// Fails with the name and range of a setting that is impossible.
  static Result<Motor> make(const Moveset& moveset, double tile_size, double step_rate);

  /// As it was given.
  const Moveset& moveset() const;

  /// The moveset's own tuning, in the world's units, with `jump.speed` and `fall.gravity` solved.
  const Tuning& tuning() const;
  /// The same of the one in force for this character, which may be a modifier.
  const Tuning& tuning(const MotorState& state) const;

  /// In seconds.
  double air_time(const MotorState& state) const;
  double hang_time_left(const MotorState& state) const;
  double stamina_left(const MotorState& state) const;  ///< Infinite with no limit.

  /// Counts the ground jump while a press would still get it.
  int jumps_left(const MotorState& state) const;
  int air_dashes_left(const MotorState& state) const;

 private:
  friend struct detail::MotorAccess;
  explicit Motor(std::shared_ptr<const detail::MotorData> data);

  std::shared_ptr<const detail::MotorData> data_;
};

}  // namespace surefoot
