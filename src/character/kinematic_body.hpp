#pragma once

#include "character/any_body.hpp"
#include "motor/prepared.hpp"
#include "surefoot/character/character.hpp"
#include "world/solver.hpp"

namespace surefoot::detail {

/// A character's box in a world, for the length of one step or command.
class KinematicBody final : public Body {
 public:
  KinematicBody(const WorldData& world, const Prepared& p, CharacterState& state)
      : state_(state),
        down_(state.motor.down),
        solver(world, down_, state.mask,
               {flip_y(state.position, down_), state.size.x / 2, state.size.y},
               {p.floor_normal, p.tuning.body.step_up, p.tuning.body.snap, p.tuning.body.recovery},
               state.footing) {
    solver.view.facing = state.motor.facing;
    if (state.collider && world.find(state.collider) != nullptr) {
      solver.view.self = state.collider.index;
    }
  }

  Vec2 position() const override { return flip_y(solver.box.feet, down_); }
  Vec2 size() const override { return state_.size; }
  std::optional<Hit> cast(Vec2 offset, Vec2 displacement) const override;
  std::optional<Hit> cast_ray(Vec2 from, Vec2 displacement) const override;
  std::optional<Rect> overlap(const Rect& box, Kinds kinds) const override;
  void nudge(Vec2 displacement) override { solver.nudge(flip_y(displacement, down_)); }
  bool resize(Vec2 size) override;

 private:
  CharacterState& state_;
  double down_;

 public:
  /// Mutable because queries fill its cache.
  mutable Solver solver;
};

/// Reports the zones that the body entered and left along its path, and notes those it is in.
SUREFOOT_APART void sense_zones(const Solver& solver, double hurt_inset, CharacterState& state, Events& events);

/// One step. `own_box` is for a character that is solid to others, as in `View`.
SUREFOOT_APART void step_character(const WorldData& world, const MotorData& motor, CharacterState& state,
                    const Input& input, Events& events, const Rect* own_box = nullptr);

/// Puts the body at `position` if there is room within `recovery`, and finds its ground.
Status place(const WorldData& world, const MotorData& motor, CharacterState& state, Vec2 position,
             bool recover);

SUREFOOT_APART void respawn(const WorldData& world, const MotorData& motor, CharacterState& state);

/// Makes the next step test for room and find its contacts afresh, as after an edit of the world.
inline void unsettle(Footing& footing) {
  ++footing.revision;
}

struct CharacterAccess {
  static CharacterState& state(Character& character) { return character.state_; }
  static Character unplaced(const Motor& motor) { return Character(motor); }
};

}  // namespace surefoot::detail
