#pragma once

#include <span>
#include <string>
#include <string_view>

#include "playground/session/tuning_editor.hpp"

// The few numbers and moves that describe a game's character, in a map's own pixels.
namespace surefoot::playground {

/// The units in which the form shows its numbers.
struct FormUnits {
  double tile_size = 1;  ///< The map's.
  bool frames = false;   ///< Times are counted in steps, and not in seconds.
};

struct CharacterNumber {
  const char* label = "";
  std::string_view setting{};
  std::string_view help{};
};

std::span<const CharacterNumber> character_numbers();

struct FormValue {
  SettingValue value{};
  bool derived = false;  ///< It follows from the other numbers.
  std::string unit{};
};

/// `jump_tiles` is the measured height of the tuning's jump.
FormValue form_value(const Tuning& tuning, const CharacterNumber& number, const FormUnits& units,
                     double jump_tiles);
/// Also gives the tuning the map's tile size, so that its file holds the numbers as typed. The sign
/// is dropped, because engines disagree on which way is up.
Status set_form_value(TuningEditor& editor, const CharacterNumber& number, const FormUnits& units,
                      double value);

struct CharacterMove {
  const char* label = "";
  std::string_view help{};
  bool (*is_on)(const Tuning& tuning) = nullptr;
  /// Takes the settings of this move from another tuning in the same units.
  void (*copy)(Tuning& tuning, const Tuning& model) = nullptr;
};

std::span<const CharacterMove> character_moves();

/// A move that is turned on gets the settings that it last had, or else some that suit the
/// character's speed and jump.
Status set_move(TuningEditor& editor, const CharacterMove& move, bool on);

/// Says how the tuning's lengths are scaled on a map with this tile size. Empty if they are not.
std::string rescaling_text(const Tuning& tuning, double tile_size);

}  // namespace surefoot::playground
