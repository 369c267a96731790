// `write` brings the pins up to date, as `update_pins` describes. `check` fails unless the pinned
// recordings cover every feature.
#include <algorithm>
#include <cstdio>
#include <span>

#include "features.hpp"
#include "pins.hpp"
#include "update.hpp"

namespace surefoot::portability {
namespace {

bool report(const Features& missing) {
  for (const std::string& feature : missing) std::printf("not covered: %s\n", feature.c_str());
  const std::size_t total = all_features().size();
  std::printf("%zu of %zu features are covered\n", total - missing.size(), total);
  return missing.empty();
}

bool check_pins(const std::string& folder) {
  Features missing = all_features();
  // A feature costs a replay of every pin up to one that covers it, and the last pins cover the
  // most.
  std::vector<Pin> pins = read_pins(folder);
  std::ranges::reverse(pins);
  for (const Pin& pin : pins) {
    const Result<Recording> recording = read_recording(folder, pin);
    if (recording) strike_covered(*recording, missing);
  }
  if (report(missing)) return true;
  std::puts("To add pins for these, run: ./dev portability --pin");
  return false;
}

bool write_pins(const std::string& folder, std::span<char*> arguments) {
  UpdateOptions options{.wanted = all_features()};
  for (const std::string argument : arguments) {
    if (argument == "--amend") {
      options.amend = true;
    } else {
      options.additions.emplace_back(argument);
    }
  }
  const Result<Update> update = update_pins(folder, options);
  if (!update) {
    std::printf("%s\nNo pin was changed or added.\n", update.error().message.c_str());
    return false;
  }
  for (const std::string& file : update->changed) std::printf("changed: %s\n", file.c_str());
  for (const std::string& file : update->added) std::printf("added: %s\n", file.c_str());
  std::printf("%zu pins were changed and %zu added.\n", update->changed.size(),
              update->added.size());
  return true;
}

}  // namespace
}  // namespace surefoot::portability

int main(int argc, char** argv) {
  using namespace surefoot::portability;
  const std::string action = argc >= 3 ? argv[1] : "";
  if (action == "check" && argc == 3) return check_pins(argv[2]) ? 0 : 1;
  if (action == "write") return write_pins(argv[2], {argv + 3, argv + argc}) ? 0 : 1;
  std::fputs(
      "Usage: surefoot-portability-pin check FOLDER\n"
      "       surefoot-portability-pin write FOLDER [--amend] [RECORDING...]\n",
      stderr);
  return 2;
}
