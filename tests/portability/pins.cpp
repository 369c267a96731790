#include "pins.hpp"

#include <fstream>
#include <iterator>

#include "abilities/abilities.hpp"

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
  return load_recording(bytes, example::all_abilities());
}

}  // namespace surefoot::portability
