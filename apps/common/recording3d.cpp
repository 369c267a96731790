#include "common/recording3d.hpp"

#include <fmt/format.h>

#include "abilities/abilities.hpp"
#include "common/options.hpp"
#include "common/physics3d.hpp"
#include "common/plugin.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::app {

Result<std::optional<Recording3d>> read_recording_3d(const std::string& file) {
  const Result<std::string> text = read_file(path_from_text(file));
  if (!text) return text.error();
  // These letters of the header name the kind of file, as docs/determinism.md says.
  constexpr std::size_t kind_place = 8;
  if (text->size() < kind_place || text->compare(kind_place, 4, "RC3D") != 0) {
    return std::optional<Recording3d>();
  }
  const Result<Physics3d> physics = physics_3d();
  if (!physics) return at(file, physics.error());
  std::vector<std::shared_ptr<const Ability>> abilities = plugin().abilities;
  for (const auto& ability : example::all_abilities_3d()) abilities.push_back(ability);
  Result<Recording3d> recording =
      physics->load_recording(Bytes(text->begin(), text->end()), abilities);
  if (!recording) {
    const bool lacks_ability = recording.error().code == ErrorCode::not_found;
    Error error = at(file, recording.error());
    if (lacks_ability) error.message += missing_code_advice();
    return error;
  }
  if (recording->physics != physics_version() || recording->jolt != physics->jolt_version()) {
    warn(
        fmt::format("{} was made with physics version {} on Jolt {}, and this is {} on Jolt {}: "
                    "it may play differently",
                    file, recording->physics, printable(recording->jolt), physics_version(),
                    physics->jolt_version()));
  }
  return std::optional(*std::move(recording));
}

Status write_recording_3d(const std::string& file, const Recording3d& recording) {
  const Result<Physics3d> physics = physics_3d();
  if (!physics) return at(file, physics.error());
  const Bytes bytes = physics->save_recording(recording);
  return write_file(path_from_text(file), std::string(bytes.begin(), bytes.end()));
}

}  // namespace surefoot::app
