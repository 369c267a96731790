#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "surefoot/game/game.hpp"

/// A small game for two solid players, made through `Game` alone.
namespace example::duo {

inline constexpr std::uint32_t zipline_tag = 1;
inline constexpr std::uint32_t guard_tag = 2;

surefoot::GameSetup make_setup();

/// What two restless players hold on a step. It is the same on every machine.
std::array<surefoot::Input, 2> inputs_at(std::uint64_t step);

// A recording of the game needs these two.
std::shared_ptr<const surefoot::Ability> make_zipline();
std::shared_ptr<const surefoot::Logic> make_logic();

}  // namespace example::duo
