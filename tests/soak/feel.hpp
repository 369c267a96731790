#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "soak/oracle.hpp"
#include "soak/trial.hpp"
#include "support/feel_oracles.hpp"

// Applies the oracles for feel to a random trial.
namespace surefoot::testing {

/// Describes a step, for which the oracle has just looked around the character.
Moment observe(const Oracle& oracle, const CharacterState& now, const Motor& motor,
               const Input& input, const Events& events);

/// Random input is seldom steady, and tries one thing at a time. This plays on from a copy of the
/// state: with the input held, with an added press of jump, and with each button in turn.
std::string probe_feel(const World& world, const Character& character, const Moment& last,
                       Tally& tally);

}  // namespace surefoot::testing
