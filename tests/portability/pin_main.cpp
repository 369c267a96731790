// `write` brings the pins up to date, as `update_pins` describes, and lists which pin covers each
// feature. `check` fails unless the pins in that list cover every feature.
#include <cstdio>
#include <fstream>
#include <map>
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

/// The features that each pin covers, by its file's name.
using Index = std::map<std::string, Features>;

/// Each line of this file has a pin's name, and then one feature.
std::string index_file(const std::string& folder) {
  return folder + "/features.txt";
}

Index read_index(const std::string& folder) {
  Index index;
  std::ifstream file(index_file(folder));
  for (std::string pin, feature; std::getline(file >> pin >> std::ws, feature);) {
    index[pin].insert(feature);
  }
  return index;
}

/// Finds a pin for each feature. This costs a replay of every pin up to the one that covers it.
bool write_index(const std::string& folder) {
  Features missing = all_features();
  std::ofstream file(index_file(folder), std::ios::binary);
  for (const Pin& pin : read_pins(folder)) {
    const Features before = missing;
    const Result<Recording> recording = read_recording(folder, pin);
    if (recording) strike_covered(*recording, missing);
    for (const std::string& feature : before) {
      if (!missing.contains(feature)) file << pin.file << ' ' << feature << '\n';
    }
  }
  if (!file.flush()) std::printf("%s cannot be written\n", index_file(folder).c_str());
  return file.good();
}

/// The index only says where to look. A feature counts once its pin is seen to cover it.
bool check_pins(const std::string& folder) {
  Features missing = all_features();
  Index index = read_index(folder);
  for (const Pin& pin : read_pins(folder)) {
    const Features& claimed = index[pin.file];
    Features unproven = claimed;
    const Result<Recording> recording = read_recording(folder, pin);
    if (recording && !claimed.empty()) strike_covered(*recording, unproven);
    for (const std::string& feature : claimed) {
      if (!unproven.contains(feature)) missing.erase(feature);
    }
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
  return write_index(folder);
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
