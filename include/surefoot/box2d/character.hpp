#pragma once

#include <memory>
#include <optional>

#include "surefoot/box2d/space.hpp"
#include "surefoot/character/character.hpp"

namespace surefoot::detail::on_box2d {
struct CharacterData;
}

namespace surefoot::box2d {

/// A motor on a dynamic Box2D body, which it owns: destroy it before the world.
class Character {
 public:
  /// Places the feet at `position`, or as near as `body.recovery` allows. Fails if the tuning is
  /// impossible, or the body has no room or is under 5 cm across.
  static Result<Character> spawn(Space& space, const Tuning& tuning, Vec2 position,
                                 const std::optional<b2Filter>& filter = {});
  /// The motor must have been made for this space's tile size and step rate.
  static Result<Character> spawn(Space& space, const Motor& motor, Vec2 position,
                                 const std::optional<b2Filter>& filter = {});

  Character(Character&& other) noexcept;
  Character& operator=(Character&& other) noexcept;
  ~Character();

  /// For the next `Space::before_step`. The held buttons and the stick last until the next call.
  void set_input(const Input& input);
  /// Of the last step.
  const Events& events() const;

  /// Fails, and changes nothing, on a number out of range, a place with no room, or a call between
  /// `before_step` and `after_step`.
  Status apply(const Command& command);

  /// Live tuning: the state carries over. Fails as `spawn` does on the motor, or during a step.
  Status set_motor(const Motor& motor);

  /// While frozen it stays where it is, and its motor does not run.
  void set_frozen(bool frozen);

  Vec2 position() const { return state().position; }  ///< The middle of the feet.
  Vec2 velocity() const { return state().motor.velocity; }
  bool grounded() const { return state().motor.contacts.ground; }
  Action action() const { return state().motor.action; }
  int facing() const { return state().motor.facing; }  ///< -1 or 1.
  Rect bounds() const;

  /// As those of the kinematic `surefoot::Character`.
  Vec2 drawn_position(double alpha) const;
  double ground_distance() const;

  const Motor& motor() const;
  /// To read. Box2D has no snapshots, so there is no way to restore it.
  const CharacterState& state() const;

  /// Its origin is the middle of the character. Give it user data, sensors, joints, forces and
  /// impulses as you would any body.
  BodyRef body() const;

 private:
  friend struct detail::on_box2d::Access;
  explicit Character(std::unique_ptr<detail::on_box2d::CharacterData> data);

  std::unique_ptr<detail::on_box2d::CharacterData> data_;
};

}  // namespace surefoot::box2d
