#include "playground/session/setting_search.hpp"

#include <algorithm>
#include <cctype>

namespace surefoot::playground {
namespace {

constexpr EverydayWords everyday_table[] = {
    {"double jump, triple jump, multi jump, extra jumps, second jump, midair jump", "air_jump."},
    {"hitbox, hit box, collision box, collider, bounding box, character size, player size",
     "body.width body.height body.hurt_inset body.shape"},
    {"hurtbox, hurt box, damage box", "body.hurt_inset"},
    {"variable jump height, short hop, jump cut, tap jump, low jump, minimum jump, hold to jump",
     "jump.min_height jump.release_speed jump.release_gravity_factor jump.sustain_time"},
    {"jump force, jump power, jump strength, jump velocity, jump impulse, higher jump",
     "jump.height jump.speed"},
    {"coyote time, grace period, late jump, ledge forgiveness, edge tolerance",
     "jump.coyote_time wall_jump.coyote_time dash.coyote_time"},
    {"jump buffering, input buffering, early jump, queued jump",
     "jump.buffer_time jump.buffer_while_held dash.buffer_time"},
    {"floaty, floatiness, heavy, weight, snappy jump",
     "jump.time_to_apex fall.gravity fall.gravity_factor jump.apex_speed"},
    {"hang time, air time, apex hang, peak of the jump",
     "jump.apex_speed jump.apex_gravity_factor jump.time_to_apex"},
    {"terminal velocity, max fall speed, maximum fall speed", "fall.max_speed"},
    {"fall multiplier, gravity scale, gravity multiplier", "fall.gravity_factor fall.gravity"},
    {"fast fall, dive", "fall.fast_speed"},
    {"glide, gliding, parachute, hover, slow fall, umbrella", "fall.glide_speed"},
    {"walk speed, walking speed, move speed, movement speed, max speed, running speed",
     "run.speed run.sprint_speed"},
    {"sprinting, run button", "run.sprint_speed run.sprint_rate"},
    {"friction, deceleration, slippery, icy, stopping, traction, inertia, momentum",
     "ground.braking ground.braking_rate air.braking air.braking_rate run.overspeed_braking"},
    {"skid, turn around, turning speed", "ground.turn_factor air.turn_factor"},
    {"air control, air steering", "air. run.air_factor"},
    {"air resistance, damping", "fall.drag air.braking"},
    {"corner correction, head bump, bonk, nudge, edge assist", "correction."},
    {"stairs, step height, step offset", "body.step_up body.snap"},
    {"stick to the ground, floor snap, ground snapping", "body.snap"},
    {"slope limit, slope angle, floor angle, ramps", "body.max_slope_degrees"},
    {"dodge, air dash, boost, roll", "dash."},
    {"wall slide, wall sliding, wall friction", "wall.slide_speed wall.slide_gravity wall.hold"},
    {"wall grab, wall cling, wall stick, wall climbing",
     "wall.hold wall.hang_time wall.climb_speed wall.stamina"},
    {"wall kick, wall jumping", "wall_jump."},
    {"mantle, ledge hang, ledge climb, edge grab, vault", "ledge."},
    {"duck, ducking, crawling, sneak", "crouch."},
    {"swimming, buoyancy, underwater", "swim."},
    {"ropes, vines, ladders", "ladder."},
    {"moving platforms, elevator, lift boost", "platform."},
    {"frame rate, fps, tick rate, timestep, time step", "step_rate"},
    {"pixels per unit, pixels per tile, units, scale, ppu", "tile_size"},
};

std::vector<std::string> pieces_of(std::string_view text, char separator) {
  std::vector<std::string> pieces;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = std::min(text.find(separator, at), text.size());
    if (end > at) pieces.emplace_back(text.substr(at, end - at));
    at = end + 1;
  }
  return pieces;
}

/// Whether each word begins a word of the phrase, or the words are the phrase run together.
bool says_phrase(const std::vector<std::string>& words, const std::string& phrase) {
  std::string joined = phrase;
  std::erase(joined, ' ');
  if (words.size() == 1 && joined.starts_with(words[0])) return true;
  return std::ranges::all_of(words, [&](const std::string& word) {
    return (" " + phrase).find(" " + word) != std::string::npos;
  });
}

}  // namespace

std::span<const EverydayWords> everyday_words() {
  return everyday_table;
}

std::string spoken(std::string_view name) {
  std::string words(name);
  for (char& letter : words) {
    const bool gap = letter == '_' || letter == '.' || letter == '-';
    letter = gap ? ' ' : static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  return words;
}

std::vector<const Setting*> find_settings(std::string_view search) {
  const std::vector<std::string> words = pieces_of(spoken(search), ' ');
  std::vector<const Setting*> found;
  const auto add_all = [&](const auto& wanted) {
    for (const Setting& setting : settings()) {
      if (wanted(setting) && std::ranges::count(found, &setting) == 0) found.push_back(&setting);
    }
  };
  const auto has_words = [&](const std::string& about) {
    return std::ranges::all_of(
        words, [&](const std::string& word) { return about.find(word) != std::string::npos; });
  };
  const auto is_named = [&](const Setting& setting) { return has_words(spoken(setting.name)); };

  // One word that begins a setting's name, such as "jump", is in too many phrases to lead them.
  if (words.size() == 1) {
    add_all([&](const Setting& setting) { return spoken(setting.name).starts_with(words[0]); });
  }
  if (words.empty()) add_all(is_named);
  add_all([&](const Setting& setting) { return pieces_of(spoken(setting.name), ' ') == words; });
  for (const EverydayWords& entry : everyday_table) {
    const auto is_said = [&](const std::string& phrase) { return says_phrase(words, phrase); };
    if (std::ranges::none_of(pieces_of(entry.phrases, ','), is_said)) continue;
    for (const std::string& name : pieces_of(entry.settings, ' ')) {
      add_all([&](const Setting& setting) {
        return name.ends_with('.') ? setting.name.starts_with(name) : setting.name == name;
      });
    }
  }
  add_all(is_named);
  add_all([&](const Setting& setting) {
    return has_words(spoken(setting.name) + " " + spoken(setting.help));
  });
  return found;
}

}  // namespace surefoot::playground
