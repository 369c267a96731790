#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "support/feel_oracles.hpp"
#include "surefoot/game/game.hpp"

// Plays a scripted scene on either kind of 2D body, under the oracles for geometry and feel.
namespace surefoot::testing {

enum class BodyKind : std::uint8_t { kinematic, box2d };

/// Those that this build has.
std::vector<BodyKind> body_kinds();
std::ostream& operator<<(std::ostream& out, BodyKind body);

/// One input, held for some steps.
struct Phase {
  int steps = 0;
  Buttons held = 0;
  Vec2 stick{};
  std::optional<GameCommand> command{};  ///< Given before the first of the steps.
};

struct ScriptedScene {
  Level level{};
  Tuning tuning{};
  std::vector<Phase> script{};
  Vec2 place_velocity{};  ///< Of whatever the body stands on or holds, with y upward.
  Place place = Place::uniform;
};

/// What came of a scene. Each list starts with the spawn, and then has an entry for each step.
struct Playback {
  Moments moments{};
  std::vector<std::uint32_t>
      tags_touched{};          ///< The tags of the surfaces at hand, as a set of bits.
  std::vector<int> gravity{};  ///< The sign of y along which the body falls.
  std::string fault{};         ///< The first that an oracle found.
  int launches_compared = 0;
};

Playback play(const ScriptedScene& scene, BodyKind body);

}  // namespace surefoot::testing
