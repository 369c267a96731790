#include "playground/scenes/feel.hpp"

#include <fmt/core.h>

#include <cmath>

#include "surefoot/character/character.hpp"

namespace surefoot::playground {
namespace {

constexpr double run_up_seconds = 3;
constexpr double longest_arc_seconds = 10;

std::vector<Vec2> jump_arc(const World& world, Character runner, bool held) {
  const Vec2 start = runner.position();
  std::vector<Vec2> arc{{}};
  for (int step = 0; step < longest_arc_seconds * world.settings().step_rate; ++step) {
    runner.step(world, {.held = button::right | (held || step == 0 ? button::jump : 0)});
    arc.push_back({runner.position().x - start.x, start.y - runner.position().y});
    if (runner.grounded()) break;
  }
  return arc;
}

}  // namespace

JumpArcs running_jump_arcs(const Tuning& tuning) {
  Result<World> world = World::make({.step_rate = tuning.step_rate});
  if (!world || !world->add_shape({corners({{-200, 0}, {200'000, 10}})})) return {};
  Result<Character> runner = Character::spawn(*world, tuning, {});
  if (!runner) return {};
  for (int step = 0; step < run_up_seconds * tuning.step_rate; ++step) {
    runner->step(*world, {.held = button::right});
  }
  return {jump_arc(*world, *runner, true), jump_arc(*world, *runner, false)};
}

std::vector<Figure> measured_figures(const Tuning& /*tuning*/) {
  return {};
}

}  // namespace surefoot::playground
