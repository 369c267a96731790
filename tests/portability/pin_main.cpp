// `write` records random games, keeps those that cover a feature that none before did, and pins
// their hashes. `check` fails unless the pinned recordings cover every feature.
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iomanip>
#include <map>
#include <sstream>

#include "digest.hpp"
#include "features.hpp"
#include "pins.hpp"
#include "record.hpp"

namespace surefoot::portability {
namespace {

constexpr std::uint64_t most_seeds = 600;

bool report(const Features& missing) {
  for (const std::string& feature : missing) std::printf("not covered: %s\n", feature.c_str());
  const std::size_t total = all_features().size();
  std::printf("%zu of %zu features are covered\n", total - missing.size(), total);
  return missing.empty();
}

bool check_pins(const std::string& folder) {
  Features missing = all_features();
  for (const Pin& pin : read_pins(folder)) {
    const Result<Recording> recording = read_recording(folder, pin);
    if (recording) strike_covered(*recording, missing);
  }
  if (report(missing)) return true;
  std::puts(how_to_pin);
  return false;
}

/// Replaces the folder's recordings, once all the new files are whole.
bool replace_files(const std::filesystem::path& folder,
                   const std::map<std::string, std::string>& files) {
  for (const auto& [name, content] : files) {
    if (!(std::ofstream(folder / (name + ".new"), std::ios::binary) << content << std::flush)) {
      std::printf("cannot write %s in %s\n", name.c_str(), folder.string().c_str());
      return false;
    }
  }
  for (const Pin& old : read_pins(folder.string())) std::filesystem::remove(folder / old.file);
  for (const auto& [name, content] : files) {
    std::filesystem::rename(folder / (name + ".new"), folder / name);
  }
  return true;
}

bool write_pins(const std::string& folder) {
  Features missing = all_features();
  std::map<std::string, std::string> files;
  std::ostringstream list;
  for (std::uint64_t seed = 1; seed <= most_seeds && !missing.empty(); ++seed) {
    const std::optional<Recording> recording = record_random_game(seed);
    if (!recording || strike_covered(*recording, missing) == 0) continue;
    const std::string file = "seed-" + std::to_string(seed) + ".sfrec";
    const Bytes bytes = save(*recording);
    files[file].assign(bytes.begin(), bytes.end());
    list << file << std::hex << std::setfill('0') << ' ' << std::setw(16)
         << *playback_digest(*recording) << ' ' << std::setw(16) << drill_digest(*recording)
         << '\n';
  }
  files["hashes.txt"] = list.str();
  if (!report(missing) || !replace_files(folder, files)) return false;
  std::printf("Pinned %zu recordings. If a release gave other hashes, raise physics_version().\n",
              files.size() - 1);
  return true;
}

}  // namespace
}  // namespace surefoot::portability

int main(int argc, char** argv) {
  const std::string action = argc == 3 ? argv[1] : "";
  if (action == "check") return surefoot::portability::check_pins(argv[2]) ? 0 : 1;
  if (action == "write") return surefoot::portability::write_pins(argv[2]) ? 0 : 1;
  std::fputs("Usage: surefoot-portability-pin check|write FOLDER\n", stderr);
  return 2;
}
