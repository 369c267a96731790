#include "soak/script.hpp"

#include <utility>

namespace surefoot::testing {

Bytes save_script(const Script& script) {
  const RandomScene& scene = script.scene;
  Recording recording{.inputs = script.inputs, .commands = script.commands, .hashes = script.trace};
  Level& level = recording.setup.levels.emplace_back(scene.level);
  level.markers.push_back({MarkerKind::label, "room", scene.room});
  for (const Vec2 spawn : scene.spawns) {
    level.markers.push_back(
        {MarkerKind::entry, scene.solid_characters ? "solid" : "spawn", {spawn, spawn}});
    recording.setup.players.push_back({scene.tuning});
  }
  return save(recording);
}

Result<Script> load_script(std::span<const std::uint8_t> bytes) {
  const Result<Recording> recording = load_recording(bytes);
  if (!recording) return recording.error();
  Script script;
  script.inputs = recording->inputs;
  script.commands = recording->commands;
  script.trace = recording->hashes;
  RandomScene& scene = script.scene;
  scene.level = recording->setup.levels.at(0);
  scene.tuning = recording->setup.players.at(0).tuning;
  for (const Marker& marker : std::exchange(scene.level.markers, {})) {
    if (marker.kind == MarkerKind::label) {
      scene.room = marker.area;
    } else {
      scene.spawns.push_back(marker.area.min);
      scene.solid_characters = marker.name == "solid";
    }
  }
  if (scene.spawns.size() != recording->setup.players.size()) {
    return Error{ErrorCode::invalid, "a script needs a spawn marker for each player"};
  }
  return script;
}

}  // namespace surefoot::testing
