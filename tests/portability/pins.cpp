#include "pins.hpp"

#include <fstream>
#include <iterator>

#include "abilities/abilities.hpp"
#include "digest.hpp"
#include "duo/duo.hpp"

namespace surefoot::portability {

std::vector<Pin> read_pins(const std::string& folder) {
  std::ifstream list(folder + "/hashes.txt");
  std::vector<Pin> pins;
  for (Pin pin; list >> pin.file; pins.push_back(pin)) {
    if (!(list >> std::hex >> pin.playback >> pin.drill)) return {};
  }
  return pins;
}

Result<Recording> read_recording(const std::string& folder, const Pin& pin) {
  std::ifstream file(folder + "/" + pin.file, std::ios::binary);
  if (!file) return Error{ErrorCode::not_found, "cannot be opened"};
  const Bytes bytes{std::istreambuf_iterator<char>(file), {}};
  if (pin.file.ends_with("duo.sfrec")) {
    const std::array abilities{example::duo::make_zipline()};
    return load_recording(bytes, abilities, example::duo::make_logic());
  }
  return load_recording(bytes, example::all_abilities());
}

Status compare(const Recording& recording, const Pin& pin) {
  if (recording.physics != physics_version()) {
    return Error{ErrorCode::invalid, "was pinned for another physics version"};
  }
  const Result<std::uint64_t> playback = playback_digest(recording);
  if (!playback) return playback.error();
  if (*playback != pin.playback) {
    return Error{ErrorCode::invalid, "its events or its last snapshot differ"};
  }
  if (drill_digest(recording) != pin.drill) {
    return Error{ErrorCode::invalid, "solid characters, y-up, move_and_slide or a query differs"};
  }
  return {};
}

}  // namespace surefoot::portability
