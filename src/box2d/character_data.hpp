#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "box2d/rigid_body.hpp"
#include "character/any_body.hpp"
#include "motor/step.hpp"

// A step has two halves. Before Box2D's step, the motor chooses a velocity, a route is swept among
// the shapes where they are about to be, and the body gets the velocity that follows that route.
// Afterwards, whatever Box2D changed, by a contact, a joint or a force, is taken into the state.
namespace surefoot::detail::on_box2d {

/// Whether Box2D may solve the contact with one shape during this step.
struct Verdict {
  ColliderId shape;
  int link;
  enum : std::uint8_t { never, from_above, always } when;
  bool dynamic;
  Vec2 velocity;
};

/// What the first half of a step leaves for the second, with y toward the feet.
struct Plan {
  Vec2 body_start{};  ///< In Box2D's coordinates.
  Vec2 velocity{};    ///< As it was given to the body.
  Vec2 weight{};      ///< The part of it that only presses on the ground.
  bool among_moving = false;
  bool in_contact = false;  ///< Whether it touches a dynamic body.
};

struct CharacterData {
  CharacterData(std::shared_ptr<SpaceData> home, Motor first_motor,
                const std::optional<b2Filter>& filter);
  CharacterData(const CharacterData&) = delete;
  CharacterData& operator=(const CharacterData&) = delete;
  ~CharacterData();

  std::shared_ptr<SpaceData> space;
  Motor motor;
  engine::Rig rig;
  CharacterState state{};
  Input input{};
  Events events{};
  bool frozen = false;

  Surroundings around;
  Route route;
  RigidBody body;
  std::optional<Step> step{};  ///< Empty during a step in which it stays where it is.
  Plan plan{};
  std::vector<Verdict> verdicts{};

  /// What the Box2D body was last given, to tell what the user has done to it since.
  struct Given {
    Vec2 position{};
    Vec2 velocity{};
    Vec2 size{};
    bool capsule = false;
    double mass = 0;
  } given{};

  const Prepared& prepared() const {
    return MotorAccess::data(motor).in_force(state.motor.modifier);
  }
  Vec2 turned(Vec2 vector) const { return flip_y(vector, state.motor.down); }

  // character.cpp
  /// Starts a route from the state, among bodies as they will be in `seconds`.
  void begin_route(double seconds);
  /// Puts the Box2D body at `feet`, which have y toward them, with this velocity.
  void set_body(Vec2 feet, Vec2 velocity);
  /// Makes the Box2D body agree with the state.
  void rest_body();
  void note_contacts();
  Status place(Vec2 position, bool recover);
  /// After its first `place` in a level.
  void begin_life();
  void respawn();

  // step_before.cpp
  /// Takes into the state any impulse, velocity or position that the user has given the body.
  void take_users_changes();
  void before_step();
  bool allows(const ContactEnd& other, Vec2 normal) const;

  // step_after.cpp
  void after_step();
};

/// Returns the difference in speed that rounding to Box2D's floats could explain.
inline double speed_noise(const SpaceData& space, Vec2 velocity) {
  return noise_speed * space.slop + noise_share * length(velocity);
}

}  // namespace surefoot::detail::on_box2d
