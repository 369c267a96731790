#pragma once

#include <optional>
#include <span>
#include <string>

#include "surefoot/game/game.hpp"

// Finds whatever would break rollback, such as an ability that keeps state outside its memory.
namespace surefoot {

/// The first field that differs with both its values, such as "motor.velocity.x: 8 against 7.5".
std::optional<std::string> first_difference(const CharacterState& a, const CharacterState& b);
std::optional<std::string> first_difference(const Game& a, const Game& b);

/// Call these in place of `Game::step` and `step_all` to turn the test on. They run the step, roll
/// back and run it again, once from a copy and once from the serialised form. A failure names the
/// step and the first field or event that differs. Either way the result of the first run stays.
Status sync_step(Game& game, std::span<const Input> inputs);
Status sync_step_all(World& world, std::span<Character> characters, std::span<const Input> inputs,
                     std::span<Events> events = {});

}  // namespace surefoot
