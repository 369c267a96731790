#pragma once

#include <cstdint>
#include <string_view>

namespace surefoot::io {

/// What a word in a map suggests. Where a name has several, the later one here wins, except as
/// `read_name` says.
enum class Sense : std::uint8_t {
  none,
  filler,    ///< "layer", "zone", "is": says nothing, but is understood.
  front,     ///< A foreground may be the ground, or be drawn over it.
  main,      ///< "main", "level": solid if nothing else is.
  material,  ///< "dirt", "stone": solid as a value, but often decoration as a layer.
  ground,
  platform,  ///< Solid in some maps and one-way in others.
  slope,
  collision,
  player,
  spawn,
  crate,  // From here to `checkpoint` are things: the last word names one, as in "door key".
  goal,
  door,
  exit,
  pickup,
  wind,
  water,
  ladder,
  checkpoint,
  one_way,
  moving,
  hazard,
  entry,
  art,
  actor,  ///< Enemies, cameras, sounds, routes: the game's business.
  negation,
  passable,
};

struct NameSense {
  Sense sense = Sense::none;
  std::uint32_t all = 0;  ///< A bit for each sense among the words.

  bool has(Sense each) const { return (all >> static_cast<unsigned>(each) & 1U) != 0; }
  bool fully_known() const { return !has(Sense::none); }
};

/// Reads a name in any letter case or word style.
NameSense read_name(std::string_view name);

}  // namespace surefoot::io
