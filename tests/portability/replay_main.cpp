// Replays the pinned recordings and compares their hashes. Every portability build runs this.
#include <cstdio>

#include "pins.hpp"

namespace surefoot::portability {
namespace {

/// Returns how many steps were compared.
Result<std::size_t> replay(const std::string& folder, const Pin& pin) {
  const Result<Recording> recording = read_recording(folder, pin);
  if (!recording) return recording.error();
  if (const Status same = compare(*recording, pin); !same) return same.error();
  return recording->steps();
}

}  // namespace
}  // namespace surefoot::portability

int main(int argc, char** argv) {
  using namespace surefoot::portability;
  const std::vector<Pin> pins = argc == 2 ? read_pins(argv[1]) : std::vector<Pin>{};
  if (pins.empty()) {
    std::fputs("Usage: surefoot-portability FOLDER, which holds a readable hashes.txt\n", stderr);
    return 2;
  }
  std::size_t agreed = 0;
  std::size_t steps = 0;
  for (const Pin& pin : pins) {
    if (const surefoot::Result<std::size_t> compared = replay(argv[1], pin)) {
      ++agreed;
      steps += *compared;
    } else {
      std::printf("%s: %s\n", pin.file.c_str(), compared.error().message.c_str());
    }
  }
  std::printf("%zu of %zu recordings give their pinned hashes (%zu steps)\n", agreed, pins.size(),
              steps);
  if (agreed == pins.size()) return 0;
  std::puts(how_to_pin);
  return 1;
}
