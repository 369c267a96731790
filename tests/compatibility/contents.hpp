// Writes every field that release 1 had as text, with all its digits. Release 1 wrote this text for
// each object that it saved, and the tests compare it with the text of what they load. Never add a
// later field here.
#pragma once

#include <cstdint>
#include <string>

#include "surefoot/game/recording.hpp"

namespace surefoot::compatibility {

std::string contents(const Tuning& tuning);
std::string contents(const Level& level);
std::string contents(const Character& character);
std::string contents(const World& world);
std::string contents(const Game& game);
std::string contents(const Recording& recording);

/// The FNV-1a hash of a text, for contents that are too long to store.
std::uint64_t text_hash(const std::string& text);

}  // namespace surefoot::compatibility
