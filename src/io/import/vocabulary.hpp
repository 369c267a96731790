#pragma once

#include <cstdint>
#include <string>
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
  spawner,  ///< The player's only if the map has one, and no other spawn.
  crate,    // From here to `checkpoint` are things: the last word names one, as in "door key".
  goal,
  door,
  exit,
  pickup,
  key,
  lock,
  lever,  ///< Any switch.
  spring,
  wind,
  water,
  ladder,
  checkpoint,
  item_block,
  one_way,
  breakable,
  crumbling,
  moving,
  hazard,
  entry,
  art,
  enemy,
  actor,     ///< Cameras, sounds, routes and talking characters: the game's business.
  negation,  ///< "no": turns the next word into its opposite.
  stopper,   ///< "stop", "anti": the next word is what this acts against.
  immunity,  ///< "proof", "off": likewise for the word before.
  passable,
};

struct NameSense {
  Sense sense = Sense::none;
  std::uint64_t all = 0;  ///< A bit for each sense among the words.
  /// An unknown word follows the telling one and may be the real noun, as in "water bottle".
  bool qualified = false;

  bool has(Sense each) const { return (all >> static_cast<unsigned>(each) & 1U) != 0; }
  bool fully_known() const { return !has(Sense::none); }
};

/// Hints are the words for mechanisms, and everyday words such as "gold" or "blade". They do not
/// count on a thing that one of the manual's names describes.
enum class Hints : std::uint8_t { used, unused };

/// Reads a name in any letter case or word style.
NameSense read_name(std::string_view name, Hints hints = Hints::used);

/// The same for a layer, whose name more often tells the level's theme, as "Walls_Spring" does.
NameSense read_layer_name(std::string_view name, Hints hints = Hints::used);

/// The first word for a colour in the name, in lower case, or nothing.
std::string_view colour_in(std::string_view name);

/// The words that tell one key or lock from another of its colour, run together: the "2" of "key2"
/// or the "skull" of "SkullKey".
std::string distinguishing_words(std::string_view name);

/// Whether it is one of the names that the manual gives for new maps.
bool is_documented_name(std::string_view name);

}  // namespace surefoot::io
