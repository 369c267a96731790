#include "playground/session/my_character.hpp"

#include <fmt/format.h>

#include <cmath>

#include "surefoot/motor/presets.hpp"

namespace surefoot::playground {
namespace {

constexpr CharacterNumber form_numbers[] = {
    {"Width", "body.width", "Of the box that collides, which is often smaller than the sprite"},
    {"Height", "body.height", "Of the box that collides, when standing"},
    {"Run speed", "run.speed", "The top speed on the ground"},
    {"Jump height", "jump.height", "With the button held. Give this or the jump speed."},
    {"Jump speed", "jump.speed", "The upward speed at take-off. Give this or the jump height."},
    {"Gravity", "fall.gravity", "Give this or the time to the top."},
    {"Time to the top", "jump.time_to_apex", "Of a full jump. Give this or the gravity."},
    {"Fastest fall", "fall.max_speed", "The terminal velocity. 0 means that there is no limit."},
};

constexpr CharacterMove form_moves[] = {
    {"Variable jump", "Letting go of the button makes the jump lower",
     [](const Tuning& t) {
       return t.jump.min_height || t.jump.release_speed || t.jump.release_gravity_factor != 1;
     },
     [](Tuning& t, const Tuning& model) {
       t.jump.min_height = model.jump.min_height;
       t.jump.release_speed = model.jump.release_speed;
       t.jump.release_gravity_factor = model.jump.release_gravity_factor;
     }},
    {"Double jump", "One more jump in the air",
     [](const Tuning& t) { return t.air_jump.count > 0; },
     [](Tuning& t, const Tuning& model) { t.air_jump.count = model.air_jump.count; }},
    {"Dash", "A burst of speed on a button of its own",
     [](const Tuning& t) { return t.dash.speed > 0; },
     [](Tuning& t, const Tuning& model) { t.dash = model.dash; }},
    {"Sprint", "A higher top speed while a button is held",
     [](const Tuning& t) { return t.run.sprint_speed.has_value(); },
     [](Tuning& t, const Tuning& model) { t.run.sprint_speed = model.run.sprint_speed; }},
    {"Wall slide", "Falling is slower against a wall",
     [](const Tuning& t) { return t.wall.slide_speed || t.wall.slide_gravity; },
     [](Tuning& t, const Tuning& model) {
       t.wall.slide_speed = model.wall.slide_speed;
       t.wall.slide_gravity = model.wall.slide_gravity;
     }},
    {"Wall jump", "Jumping off a wall",
     [](const Tuning& t) { return t.wall_jump.up_speed > 0 || t.wall_jump.away_speed > 0; },
     [](Tuning& t, const Tuning& model) { t.wall_jump = model.wall_jump; }},
    {"Wall climb", "Holding on to a wall, and climbing it",
     [](const Tuning& t) { return t.wall.climb_speed > 0 || t.wall.hang_time > 0; },
     [](Tuning& t, const Tuning& model) {
       t.wall.climb_speed = model.wall.climb_speed;
       t.wall.hang_time = model.wall.hang_time;
       if (model.wall.climb_speed > 0) t.wall.hold = model.wall.hold;
     }},
    {"Ledge grab", "Hanging from a ledge, and pulling up onto it",
     [](const Tuning& t) { return t.ledge.grab; },
     [](Tuning& t, const Tuning& model) { t.ledge.grab = model.ledge.grab; }},
    {"Ladders", "Climbing ladders", [](const Tuning& t) { return t.ladder.speed > 0; },
     [](Tuning& t, const Tuning& model) { t.ladder = model.ladder; }},
    {"Swim", "Without this, water is like air", [](const Tuning& t) { return t.swim.speed > 0; },
     [](Tuning& t, const Tuning& model) { t.swim = model.swim; }},
    {"Crouch", "Ducking, and crawling under low ceilings",
     [](const Tuning& t) { return t.crouch.enabled; },
     [](Tuning& t, const Tuning& model) { t.crouch.enabled = model.crouch.enabled; }},
    {"Ground slide", "Sliding low along the ground",
     [](const Tuning& t) { return t.slide.enabled; },
     [](Tuning& t, const Tuning& model) { t.slide.enabled = model.slide.enabled; }},
    {"Glide", "Holding jump slows the fall",
     [](const Tuning& t) { return t.fall.glide_speed.has_value(); },
     [](Tuning& t, const Tuning& model) { t.fall.glide_speed = model.fall.glide_speed; }},
    {"Shaped arc",
     "A jump hangs at its top and falls faster than it rose. Untick it for plain gravity.",
     [](const Tuning& t) { return t.jump.apex_speed > 0 || t.fall.gravity_factor != 1; },
     [](Tuning& t, const Tuning& model) {
       t.jump.apex_speed = model.jump.apex_speed;
       t.fall.gravity_factor = model.fall.gravity_factor;
     }},
    {"Coyote time", "A jump still works just after a ledge, or just before landing",
     [](const Tuning& t) { return t.jump.coyote_time > 0 || t.jump.buffer_time > 0; },
     [](Tuning& t, const Tuning& model) {
       t.jump.coyote_time = model.jump.coyote_time;
       t.jump.buffer_time = model.jump.buffer_time;
     }},
    {"Corner help", "The character slips round corners that it only just hits",
     [](const Tuning& t) {
       return t.correction.head + t.correction.ledge + t.correction.one_way > 0;
     },
     [](Tuning& t, const Tuning& model) { t.correction = model.correction; }},
    {"Momentum", "Speeding up and slowing down take time. Untick it for instant steering.",
     [](const Tuning& t) { return t.ground.acceleration || t.ground.acceleration_rate; },
     [](Tuning& t, const Tuning& model) {
       t.ground = model.ground;
       t.air = model.air;
     }},
};

/// The default preset with every move, scaled to this tuning's run speed and jump.
Tuning with_every_move(const Tuning& tuning) {
  const Tuning usual = rescaled(*preset(app::default_preset), tuning.tile_size);
  Tuning model = usual;
  const double pace = tuning.run.speed > 0 ? tuning.run.speed / usual.run.speed : 1;
  const double launch = solved(tuning).jump.speed.value_or(0);
  const double spring = launch > 0 ? launch / solved(usual).jump.speed.value_or(launch) : 1;
  constexpr double sprint_factor = 1.5;
  constexpr double glide_share = 0.2;
  model.air_jump.count = 1;
  model.ledge.grab = true;
  model.slide.enabled = true;
  model.run.sprint_speed = usual.run.speed * pace * sprint_factor;
  model.fall.glide_speed = solved(usual).jump.speed.value_or(0) * spring * glide_share;
  model.dash.speed *= pace;
  model.dash.end_speed = usual.dash.end_speed.value_or(0) * pace;
  model.wall_jump.away_speed *= pace;
  model.wall_jump.up_speed *= spring;
  model.jump.apex_speed *= spring;
  if (tuning.jump.height) {
    model.jump.min_height = *tuning.jump.height / 3;
  } else {
    model.jump.min_height.reset();
    model.jump.release_speed = launch / 2;
  }
  return model;
}

/// What a value in the map's pixels and in seconds is multiplied by to be shown.
double time_factor(const Setting& setting, const Tuning& tuning, const FormUnits& units) {
  if (!units.frames) return 1;
  if (setting.unit == "s") return tuning.step_rate;
  if (setting.unit == "u/s") return 1 / tuning.step_rate;
  return setting.unit == "u/s^2" ? 1 / (tuning.step_rate * tuning.step_rate) : 1;
}

std::string form_unit(const Setting& setting, const FormUnits& units) {
  if (setting.unit == "s") return units.frames ? "frames" : "s";
  std::string unit = units.tile_size == 1 ? "tiles" : "px";
  if (setting.unit != "u") unit += units.frames ? "/frame" : "/s";
  return setting.unit.ends_with("^2") ? unit + "²" : unit;
}

}  // namespace

std::span<const CharacterNumber> character_numbers() {
  return form_numbers;
}

std::span<const CharacterMove> character_moves() {
  return form_moves;
}

FormValue form_value(const Tuning& tuning, const CharacterNumber& number, const FormUnits& units,
                     double jump_tiles) {
  const Setting& setting = **find_setting(number.setting);
  const Tuning on_map = rescaled(tuning, units.tile_size);
  FormValue shown{.value = setting.get(on_map), .unit = form_unit(setting, units)};
  if (!shown.value && !setting.replaces.empty()) {
    const Tuning full = solved(on_map);
    shown.derived = true;
    shown.value = setting.get(full);
    if (number.setting == "jump.height") shown.value = jump_tiles * units.tile_size;
    if (number.setting == "jump.time_to_apex" && full.fall.gravity > 0) {
      shown.value = full.jump.sustain_time + full.jump.speed.value_or(0) / *full.fall.gravity;
    }
  }
  if (shown.value) *shown.value *= time_factor(setting, tuning, units);
  return shown;
}

Status set_form_value(TuningEditor& editor, const CharacterNumber& number, const FormUnits& units,
                      double value) {
  const Setting& setting = **find_setting(number.setting);
  SettingValue wanted = std::abs(value) / time_factor(setting, editor.tuning(), units);
  if (number.setting == "fall.max_speed" && value == 0) wanted.reset();
  if (Status scaled = editor.set(**find_setting("tile_size"), units.tile_size); !scaled) {
    return scaled;
  }
  return editor.set(setting, wanted);
}

Status set_move(TuningEditor& editor, const CharacterMove& move, bool on) {
  Tuning changed = editor.tuning();
  Tuning model = on ? with_every_move(changed) : rescaled({}, changed.tile_size);
  for (const Tuning& earlier : editor.history()) {
    if (on && move.is_on(earlier)) model = rescaled(earlier, changed.tile_size);
  }
  move.copy(changed, model);
  return editor.replace(changed);
}

std::string rescaling_text(const Tuning& tuning, double tile_size) {
  if (tuning.tile_size == tile_size) return {};
  if (tuning.tile_size == 1) {
    return fmt::format("The tuning is in tiles, and this map's are {:g} px.", tile_size);
  }
  if (tile_size == 1) {
    return fmt::format("This level is in tiles, of which one is {:g} px of the tuning.",
                       tuning.tile_size);
  }
  return fmt::format(
      "The tuning is for tiles of {:g} px and this map's are {:g} px, so its lengths and speeds "
      "are multiplied by {:.4g}.",
      tuning.tile_size, tile_size, tile_size / tuning.tile_size);
}

}  // namespace surefoot::playground
