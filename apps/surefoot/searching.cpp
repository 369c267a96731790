#include "searching.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <csignal>
#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace surefoot::app {
namespace {

std::atomic<bool> interrupted = false;

extern "C" void on_interrupt(int /*signal*/) {
  interrupted = true;
}

bool errors_go_to_a_terminal() {
#ifdef _WIN32
  return _isatty(_fileno(stderr)) != 0;
#else
  return isatty(STDERR_FILENO) != 0;
#endif
}

constexpr std::size_t line_width = 78;

void draw_bar(std::string_view title, const reach::SearchProgress& progress) {
  constexpr std::size_t width = 20;
  const auto filled = static_cast<std::size_t>(std::lround(progress.share * width));
  const std::string line = fmt::format(
      "[{:<{}}] {}{}, {} of {} reached, {:.0f} s", std::string(filled, '#'), width, title,
      progress.stage, progress.targets_reached, progress.targets, progress.seconds);
  fmt::print(stderr, "\r{:<{}.{}}", line, line_width, line_width);
}

}  // namespace

void SearchOptions::declare(Arguments& arguments) {
  arguments.push_back({"--threads N", &threads, "How many to use; by default, one for each core"});
  arguments.push_back({"--max-seconds S", &seconds, "Stop a search after this long"});
  arguments.push_back(
      {"--max-memory MB", &megabytes, "Stop a search at this size; by default 1024"});
  arguments.push_back({"--resolution TILES", &resolution, "The search's cell size; by default 1"});
  arguments.push_back(
      {"--targets-only", &targets_only, "End once all are reached, and look for no traps"});
}

Result<reach::Report> SearchOptions::search(const Game& game, std::string_view title) const {
  if (threads && (*threads < 1 || *threads > 256))
    return Error{ErrorCode::invalid, "--threads: must be from 1 to 256"};
  if (megabytes && *megabytes < 1)
    return Error{ErrorCode::invalid, "--max-memory: must be 1 or more"};
  if (seconds && !(*seconds >= 0))
    return Error{ErrorCode::invalid, "--max-seconds: must be 0 or more"};
  reach::CheckOptions options{{threads.value_or(0), seconds}};
  options.resolution = resolution.value_or(options.resolution);
  options.targets_only = targets_only;
  options.suggestions = suggests;
  options.omit_setups = true;
  if (megabytes) {
    const std::uint64_t bytes = static_cast<std::uint64_t>(*megabytes) << 20;
    options.budget.bytes = static_cast<std::size_t>(std::min<std::uint64_t>(bytes, SIZE_MAX));
  }
  options.budget.bytes -= std::min(bytes_used, options.budget.bytes);
  options.budget.cancel = &interrupted;
  const bool bar = errors_go_to_a_terminal();
  if (bar) options.budget.on_progress = [&](const auto& progress) { draw_bar(title, progress); };

  const auto usual = std::signal(SIGINT, on_interrupt);
  Result<reach::Report> report = reach::check(game, options);
  std::signal(SIGINT, usual);
  if (bar) fmt::print(stderr, "\r{:{}}\r", "", line_width);
  return report;
}

Result<std::vector<std::vector<LoadedLevel>>> load_for_search(const LevelChoice& choice,
                                                              LoadReport& report) {
  const Result<int> dimensions = choice.dimensions();
  if (!dimensions) return dimensions.error();
  if (*dimensions != 2)
    return at(choice.file, {ErrorCode::invalid, "only 2D levels can be searched"});
  Result<std::vector<std::vector<LoadedLevel>>> stages = choice.load_stages(report);
  for (const std::string& warning : report.warnings) warn(warning);
  if (!stages) return stages;
  if (stages->front().front().spawn_guessed)
    warn("the map marks no start, so one was guessed; see --spawn");
  return stages;
}

std::string ending_text(reach::Ending ending) {
  constexpr std::string_view texts[] = {"ran dry at its resolution", "ran out of its time budget",
                                        "ran out of its memory budget", "was interrupted"};
  return fmt::format("the search {}", texts[static_cast<std::size_t>(ending)]);
}

std::string miss_text(const reach::Target& target, std::span<const LoadedLevel> levels) {
  std::vector<std::string> parts;
  if (target.closest) {
    parts.push_back(fmt::format("closest approach {:.2f} tiles, from {}",
                                target.distance / levels[target.level].level.tile_size,
                                place_text(*target.closest, levels)));
    const std::string ignored =
        ignored_objects_near(levels[target.closest->level], target.closest->at);
    if (!ignored.empty()) parts.push_back("near there is the ignored " + ignored);
  }
  if (!target.explanation.empty()) {
    // A known cause comes before the place.
    const bool is_cause = target.obstacle != reach::Obstacle::unknown;
    parts.insert(is_cause ? parts.begin() : parts.end(), target.explanation);
  }
  if (parts.empty()) return "its level was not entered";
  return fmt::format("{}", fmt::join(parts, "; "));
}

std::string area_text(const reach::Trap& trap, std::span<const LoadedLevel> levels) {
  return fmt::format("{} to {}", place_text({0, trap.area.min}, levels.subspan(trap.level, 1)),
                     place_text({trap.level, trap.area.max}, levels));
}

std::string steps_text(int steps) {
  return fmt::format("{} step{}", steps, steps == 1 ? "" : "s");
}

std::string_view kind_text(const reach::Target& target) {
  if (target.kind == MarkerKind::checkpoint) return "checkpoint";
  return target.kind == MarkerKind::goal ? "goal" : "pickup";
}

}  // namespace surefoot::app
