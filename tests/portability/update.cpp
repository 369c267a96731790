#include "update.hpp"

#include <algorithm>
#include <fstream>
#include <iomanip>
#include <map>
#include <sstream>
#include <utility>

#include "digest.hpp"
#include "pins.hpp"
#include "record.hpp"

namespace surefoot::portability {
namespace {

constexpr std::uint64_t most_seeds = 600;

Error refusal(const std::string& file, const std::string& cause) {
  return {ErrorCode::invalid, file + ": " + cause};
}

/// Records the same setup, inputs and commands under the present physics. A command that is now
/// refused is left out.
Result<Recording> record_again(const Recording& old) {
  const Result<Replay> start = Replay::make(old);
  if (!start) return start.error();
  Game game = start->game();
  Recording recording = start_recording(game);
  const std::size_t players = game.player_count();
  auto next = old.commands.begin();
  for (std::size_t step = 0; step < old.steps(); ++step) {
    for (; next != old.commands.end() && next->step == step; ++next) {
      static_cast<void>(record_command(recording, game, next->command));
    }
    record_step(recording, game, std::span(old.inputs).subspan(step * players, players));
  }
  return recording;
}

/// Gathers the new list and files in memory, so that a refusal leaves the folder as it was.
class Updater {
 public:
  Updater(std::filesystem::path folder, const UpdateOptions& options)
      : folder_(std::move(folder)), options_(options), missing_(options.wanted) {}

  Result<Update> run() {
    if (options_.amend && physics_version() <= options_.released_physics) {
      return refusal("--amend", "this physics version was released; raise physics_version()");
    }
    const std::vector<Pin> old_pins = read_pins(folder_.string());
    for (const Pin& pin : old_pins) {
      if (const Status kept = keep_or_renew(pin); !kept) return kept.error();
    }
    if (const Status listed = check_all_listed(); !listed) return listed.error();
    for (const std::filesystem::path& file : options_.additions) {
      if (const Status added = add_file(file); !added) return added.error();
    }
    if (const Status covered = add_random_games(); !covered) return covered.error();
    if (const Status written = write_files(); !written) return written.error();
    return update_;
  }

 private:
  bool is_pinned(const std::string& file) const {
    return std::ranges::find(pins_, file, &Pin::file) != pins_.end();
  }

  /// Otherwise, deleting a line of the list would get around a refusal.
  Status check_all_listed() const {
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(folder_, error)) {
      const std::string file = entry.path().filename().string();
      if (entry.path().extension() == ".sfrec" && !is_pinned(file)) {
        return refusal(file, "hashes.txt does not list it, or cannot be read");
      }
    }
    if (error) return refusal(folder_.string(), error.message());
    return {};
  }

  Status keep_or_renew(const Pin& pin) {
    const Result<Recording> old = read_recording(folder_.string(), pin);
    if (!old) return refusal(pin.file, old.error().message);
    if (old->physics > physics_version()) {
      return refusal(pin.file, "was pinned for a later physics version");
    }
    if (old->physics == physics_version()) {
      const Status same = compare(*old, pin);
      if (same) {
        strike_covered(*old, missing_);
        pins_.push_back(pin);
        return {};
      }
      if (!options_.amend) {
        return refusal(pin.file, same.error().message + ", but physics_version() has not risen");
      }
    }
    const Result<Recording> renewed = record_again(*old);
    if (!renewed) return refusal(pin.file, renewed.error().message);
    strike_covered(*renewed, missing_);
    update_.changed.push_back(pin.file);
    return store(pin.file, *renewed);
  }

  Status add_file(const std::filesystem::path& path) {
    const std::string file = path.filename().string();
    if (path.extension() != ".sfrec" || file.find_first_of(" \t\n") != std::string::npos) {
      return refusal(file, "a pin's name must end in .sfrec and hold no spaces");
    }
    const std::string parent = std::filesystem::absolute(path).parent_path().string();
    const Result<Recording> recording = read_recording(parent, {file});
    if (!recording) return refusal(path.string(), recording.error().message);
    if (recording->physics != physics_version()) {
      return refusal(path.string(), "was recorded with another physics version");
    }
    if (Status added = add(file, *recording); !added) return added;
    strike_covered(*recording, missing_);
    return {};
  }

  /// A new pin is named after a feature that it covers, so that pins from two branches do not
  /// clash.
  Status add_random_games() {
    for (std::uint64_t seed = 1; seed <= most_seeds && !missing_.empty(); ++seed) {
      const std::optional<Recording> recording = record_random_game(seed);
      const Features before = missing_;
      if (!recording || strike_covered(*recording, missing_) == 0) continue;
      std::string name = *std::ranges::mismatch(before, missing_).in1;
      std::ranges::replace(name, ' ', '-');
      Status added = add(name + "-" + std::to_string(seed) + ".sfrec", *recording);
      if (!added) return added;
    }
    if (missing_.empty()) return {};
    std::string message = "no random game covers these; pass a recording that does:";
    for (const std::string& feature : missing_) message.append("\n  ").append(feature);
    return Error{ErrorCode::not_found, message};
  }

  Status add(const std::string& file, const Recording& recording) {
    if (is_pinned(file)) return refusal(file, "there is a pin of this name already");
    update_.added.push_back(file);
    return store(file, recording);
  }

  Status store(const std::string& file, const Recording& recording) {
    const Result<std::uint64_t> playback = playback_digest(recording);
    if (!playback) return refusal(file, playback.error().message);
    pins_.push_back({file, *playback, drill_digest(recording)});
    const Bytes bytes = save(recording);
    files_[file].assign(bytes.begin(), bytes.end());
    return {};
  }

  /// Puts the new files in place, once all of them are whole.
  Status write_files() {
    if (files_.empty()) return {};
    std::ostringstream list;
    list << std::hex << std::setfill('0');
    for (const Pin& pin : pins_) {
      list << pin.file << ' ' << std::setw(16) << pin.playback << ' ' << std::setw(16) << pin.drill
           << '\n';
    }
    files_["hashes.txt"] = list.str();
    for (const auto& [name, content] : files_) {
      if (!(std::ofstream(folder_ / (name + ".new"), std::ios::binary) << content << std::flush)) {
        return refusal(name, "cannot be written in " + folder_.string());
      }
    }
    for (const auto& [name, content] : files_) {
      std::filesystem::rename(folder_ / (name + ".new"), folder_ / name);
    }
    return {};
  }

  std::filesystem::path folder_;
  const UpdateOptions& options_;
  Features missing_;
  std::vector<Pin> pins_;
  std::map<std::string, std::string> files_;
  Update update_;
};

}  // namespace

Result<Update> update_pins(const std::filesystem::path& folder, const UpdateOptions& options) {
  return Updater(folder, options).run();
}

}  // namespace surefoot::portability
