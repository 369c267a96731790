#pragma once

#include <memory>
#include <span>

#include "abilities.hpp"

// What each example's own file provides.
namespace example {

/// A body as the drawing code sees it.
struct Figure {
  const surefoot::Tuning& tuning;
  const surefoot::MotorState& state;
  surefoot::Vec2 feet;
  surefoot::Vec2 size;

  /// The middle of the body, whichever way gravity pulls.
  surefoot::Vec2 chest() const { return {feet.x, feet.y - state.down * size.y / 2}; }
};

inline Figure figure_of(const surefoot::AbilityContext& context) {
  return {context.tuning, context.state, context.body.position(), context.body.size()};
}

std::shared_ptr<const surefoot::Ability> make_grapple();
std::shared_ptr<const surefoot::Ability> make_grapple_3d();
std::shared_ptr<const surefoot::Ability> make_melee();
std::shared_ptr<const surefoot::Ability> make_shoot();
std::shared_ptr<const surefoot::Ability> make_power_up();

void show_grapple(const Figure& figure, std::span<const double> memory, Effects& effects);
void show_melee(const Figure& figure, std::span<const double> memory, Effects& effects);
void show_shoot(const Figure& figure, std::span<const double> memory, Effects& effects);
void show_power_up(const Figure& figure, std::span<const double> memory, Effects& effects);

inline constexpr double slash_seconds = 0.2;
inline constexpr double shot_seconds = 0.25;

/// The tuning while the power-up lasts.
surefoot::Tuning powered(surefoot::Tuning tuning);

}  // namespace example
