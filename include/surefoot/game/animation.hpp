#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "surefoot/base/input.hpp"
#include "surefoot/motor/events.hpp"
#include "surefoot/motor/motor.hpp"

namespace surefoot {

struct ActionClip {
  Action action = Action::idle;
  std::string clip{};
};

/// What a track does about a clip that its sprite lacks.
enum class MissingClip : std::uint8_t {
  fall_back,  ///< Plays that of the nearest action, such as `fall` for `glide`, and at last `idle`.
  keep,       ///< Goes on with the clip that it is playing.
};

/// The names that your art goes by. An empty name is never used.
struct AnimationStyle {
  std::vector<ActionClip> clips{};  ///< An action that is not listed falls back.
  std::string dead_clip{};
  double moving_speed = 0;  ///< In tiles per second. On the ground, it idles up to this speed.
  MissingClip missing = MissingClip::fall_back;
  /// For engines whose animation graph takes parameters.
  std::string jump_trigger{};
  std::string air_jump_trigger{};
  std::string glide_flag{};
  std::string input_value{};  ///< How hard the player steers, from 0 to 1 in either direction.
};

enum class BodyPart : std::uint8_t { lower, upper, whole };

struct Track {
  std::string clip{};
  double seconds = 0;    ///< Since the clip began.
  bool changed = false;  ///< The clip began in the last update: start it now, and only now.
};

struct AnimationParameter {
  enum class Type : std::uint8_t { trigger, flag, value };

  Type type = Type::trigger;
  std::string name{};
  double value = 0;  ///< A trigger is 1 for the one update in which it fires.
};

/// Chooses clips from a character's state. It changes nothing in the simulation. A sprite in one
/// piece uses `lower()`.
class Animator {
 public:
  /// The lists are the clips that each sprite has. An empty list means all.
  explicit Animator(AnimationStyle style, std::vector<std::string> lower_clips = {},
                    std::vector<std::string> upper_clips = {});

  /// Call once after each step, with that step's input and events. Death shows from a `death`
  /// event to the next `respawn` or `restart`.
  void update(const Motor& motor, const MotorState& state, const Input& input,
              const Events& events);

  /// Plays a clip of your own, such as "shoot", from the next update and for this long. A track
  /// that lacks it carries on.
  void play(BodyPart part, std::string_view clip, double seconds);

  const Track& lower() const { return lower_.track; }
  const Track& upper() const { return upper_.track; }
  bool mirrored() const { return mirrored_; }  ///< For art that faces right. Both tracks mirror.
  const std::vector<AnimationParameter>& parameters() const { return parameters_; }

 private:
  struct Layer {
    std::vector<std::string> clips{};
    Track track{};
    std::string overlay{};
    double overlay_left = 0;
    bool overlay_is_new = false;
  };

  void update(Layer& layer, Action action, double seconds) const;

  AnimationStyle style_;
  Layer lower_;
  Layer upper_;
  std::vector<AnimationParameter> parameters_;
  bool mirrored_ = false;
  bool dead_ = false;
};

}  // namespace surefoot
