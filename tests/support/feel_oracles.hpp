#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "surefoot/character/character.hpp"

// Five checks of how a character feels, for any body in 2D or 3D. They follow from the rules in
// docs/tuning.md, and share no code with the motor. Each returns what is wrong, or an empty string.
// A `Tuning` here is the solved one that `Motor::tuning` returns.
namespace surefoot::testing {

/// A character after one step. Lengths are in the world's units, and y points against gravity.
struct Moment {
  Vec3 position{};  ///< The feet.
  Vec3 velocity{};  ///< Relative to the ground while on it.
  Vec3 ground_velocity{};
  double height = 0;  ///< Of the body.
  Action action = Action::idle;
  bool grounded = false;
  bool in_zone = false;  ///< In water or wind, or on a ladder.
  bool stuck = false;    ///< Crushed or embedded.
  /// Seconds until the hang time or the stamina ends a hang on a wall.
  double hang_time_left = std::numeric_limits<double>::infinity();
  Input input{};
  Events events{};

  // The scene fills in the rest from its own knowledge of the level.

  /// A command or an edit came before this step.
  bool disturbed = false;
  /// A slanted or round surface is near enough to have turned the velocity.
  bool near_slope = false;
  /// The speeds of the platforms, conveyors, winds and currents that may act on the body, summed.
  double outside_speed = 0;
  /// How far the things that the body stands on or holds moved in this step. It is unset where
  /// they do not move as one, and the checks that need it then pass over the step.
  std::optional<Vec3> place_motion = Vec3{};
};

using Moments = std::vector<Moment>;

/// Describes a 2D character on either kind of body.
Moment moment_of(const CharacterState& state, const Motor& motor, const Input& input = {},
                 const Events& events = {});

/// Plays the inputs from the state under test, which it leaves as it was. It returns that state's
/// moment, and then one for each input.
using PlayOn = std::function<Moments(std::span<const Input>)>;

enum class Place {
  uniform,  ///< The level is the same wherever the body goes, as on a long slope.
  varied,   ///< A place counts as steady only while the body stays within a tile.
};

/// In any second of steady input in a steady place, no event comes more than three times, and the
/// body goes back and forth no more than three times. docs/tuning.md lists the exceptions.
std::string check_steadiness(std::span<const Moment> moments, const Tuning& tuning, Place place);

/// Some input moves the body from this state. Ask only where the tuning can run and there is room.
std::string check_can_move(const PlayOn& play_on, const Tuning& tuning);
/// The other half of that check: a dash and a climb onto a ledge end within their bounds.
std::string check_moves_end(std::span<const Moment> moments, const Tuning& tuning);

/// The body gains no speed, and covers no distance, beyond what that step's sources can give.
std::string check_speed(std::span<const Moment> moments, const Tuning& tuning);

/// With `held` kept up, neither a tap nor a long press of jump lowers the peak of a launch that is
/// under way or about to start. `compared` is raised for each pair of flights that was compared.
std::string check_press_keeps_launch(const PlayOn& play_on, const Input& held, const Tuning& tuning,
                                     int* compared = nullptr);

/// A body on a wall, ledge or ladder moves with it and by its own climbing alone, and does not lose
/// a hang that it still asks for.
std::string check_holds(std::span<const Moment> moments, const Tuning& tuning);

/// Runs every check that needs only the moments.
std::string check_feel(std::span<const Moment> moments, const Tuning& tuning, Place place);

}  // namespace surefoot::testing
