#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "commands.hpp"
#include "common/json.hpp"
#include "measure.hpp"
#include "searching.hpp"
#include "surefoot/motor/presets.hpp"

namespace surefoot::app {
namespace {

struct Side {
  std::string name{};
  TuningOptions options{};
  Moveset moveset{};
  std::vector<Figure> figures{};
  reach::Report report{};
};

class CompareCommand final : public Subcommand {
 public:
  std::string name() const override { return "compare"; }
  std::string summary() const override {
    return "Show what changes in a level between two tunings";
  }

  void declare(Arguments& arguments) override {
    choice_.declare(arguments);
    arguments.push_back({"A", &before_.name, "The tuning before: a preset's name or a file", true});
    arguments.push_back({"B", &after_.name, "The tuning after", true});
    arguments.push_back({"--set NAME=VALUE", &after_.options.sets, "Change a setting of B"});
    after_.options.declare_abilities(arguments);
    arguments.push_back(
        {"--min-window N", &min_window_, "Fail if a window shrinks to fewer steps"});
    search_.declare(arguments);
    arguments.push_back({"--json", &json_, "Print it as JSON"});
  }

  Result<Exit> run() override {
    if (min_window_ && *min_window_ < 1)
      return Error{ErrorCode::invalid, "--min-window: must be 1 or more"};
    LoadReport loading;
    Result<std::vector<std::vector<LoadedLevel>>> stages = load_for_search(choice_, loading);
    if (!stages) return stages.error();
    levels_ = std::move(stages->front());
    if (stages->size() > 1) {
      warn(fmt::format("only the first of {} stages is compared; see --level", stages->size()));
    }
    before_.options.abilities = after_.options.abilities;
    std::vector<Game> games;
    for (Side* side : {&before_, &after_}) {
      Result<Game> game = prepare(*side);
      if (!game) return game.error();
      games.push_back(*std::move(game));
    }
    for (Side* side : {&before_, &after_}) {
      Result<reach::Report> report =
          side == &before_ ? search_.search(games[0], "A: ") : search_.search(games[1], "B: ");
      if (!report) return report.error();
      side->report = *std::move(report);
    }
    changes_ = *reach::compare(before_.report, after_.report);
    json_ ? print_json(stdout, report_json()) : print_text();
    return passed() ? Exit::done : Exit::check_failed;
  }

 private:
  Result<Game> prepare(Side& side) const {
    if (const Result<Tuning> known = tuning_named(side.name); !known) return known.error();
    (preset(side.name) ? side.options.preset : side.options.file) = side.name;
    Result<Moveset> moveset = side.options.moveset();
    if (!moveset) return moveset.error();
    side.moveset = *std::move(moveset);
    const Result<Measurements> measured = measure(side.moveset.tuning);
    if (!measured) return at(side.name, measured.error());
    side.figures = figures(*measured);
    Result<GameSetup> setup = search_setup(levels_, side.moveset);
    if (!setup) return setup.error();
    Result<Game> game = Game::make(*std::move(setup));
    if (!game) return at(fmt::format("{} with {}", choice_.file, side.name), game.error());
    return game;
  }

  bool finished() const {
    return before_.report.ending == reach::Ending::ran_dry &&
           after_.report.ending == reach::Ending::ran_dry;
  }

  bool passed() const {
    const bool too_tight =
        min_window_ && !changes_.shrunk.empty() && changes_.shrunk[0].after < min_window_;
    return changes_.lost.empty() && !too_tight && finished();
  }

  std::string target_text(std::size_t index) const {
    const reach::Target& target = after_.report.targets[index];
    return fmt::format(
        "{} at {}", printable(target.name),
        place_text({target.level, (target.area.min + target.area.max) * 0.5}, levels_));
  }

  void print_figures_side_by_side() const {
    fmt::print("{:<30}{:<18}{}\n", "", "A", "B");
    for (std::size_t i = 0; i < before_.figures.size(); ++i) {
      const Figure &was = before_.figures[i], &now = after_.figures[i];
      const double a_tile = before_.moveset.tuning.tile_size,
                   b_tile = after_.moveset.tuning.tile_size;
      const std::string a = figure_text(was, a_tile), b = figure_text(now, b_tile);
      const double ratio =
          now.value / was.value * (was.quantity == Quantity::time ? 1 : a_tile / b_tile);
      const std::string change =
          std::isfinite(ratio) ? fmt::format("{:+.1f}%", 100 * (ratio - 1)) : "changed";
      fmt::print("{:<30}{:<18}{}\n", was.label, a, a == b ? b : fmt::format("{:<18}{}", b, change));
    }
  }

  void print_text() const {
    fmt::print("A: {}\nB: {}{}{}\n\n", before_.name, after_.name,
               after_.options.sets.empty() ? "" : " with ", fmt::join(after_.options.sets, ", "));
    print_figures_side_by_side();
    fmt::print("\n");
    for (const std::size_t index : changes_.lost) {
      const reach::Target& target = after_.report.targets[index];
      fmt::print("Lost: {}", target_text(index));
      if (target.closest)
        fmt::print("; closest approach {:.2f} tiles",
                   target.distance / levels_[target.level].level.tile_size);
      fmt::print("\n");
    }
    for (const std::size_t index : changes_.gained) fmt::print("Gained: {}\n", target_text(index));
    const auto window = [](std::optional<int> steps) {
      return steps ? steps_text(*steps) : "ample";
    };
    for (const reach::Comparison::WindowChange& change : changes_.shrunk) {
      const reach::Press& press = *after_.report.targets[change.target].route->tightest();
      fmt::print("Window shrank: {}, from {} to {}, for the {} at {}\n", target_text(change.target),
                 window(change.before), window(change.after), button_names(press.button),
                 place_text(press.place, levels_));
    }
    for (const std::size_t index : changes_.new_traps)
      fmt::print("New {}: {}\n", after_.report.traps[index].soft_lock ? "soft-lock" : "trap",
                 area_text(after_.report.traps[index], levels_));
    for (const Side* side : {&before_, &after_}) {
      if (side->report.ending == reach::Ending::ran_dry) continue;
      fmt::print("For {}, {}, so this comparison is incomplete.\n", side == &before_ ? "A" : "B",
                 ending_text(side->report.ending));
    }
    const auto ground = [](const Side& side) {
      return std::ranges::count(side.report.ground, true, &reach::Ground::reached);
    };
    if (!search_.targets_only) {
      fmt::print("Stretches of ground reached: {} with A, {} with B.\n", ground(before_),
                 ground(after_));
    }
    fmt::print("{}: of {} targets, {} lost, {} gained, {} tighter, {} easier.\n",
               passed() ? "Passed" : "Failed", after_.report.targets.size(), changes_.lost.size(),
               changes_.gained.size(), changes_.shrunk.size(), changes_.grown.size());
  }

  static JsonValue side_json(const Side& side) {
    JsonObject json(JsonLayout::indented);
    json.add("tuning", side.name);
    json.add("ending", reach::name(side.report.ending));
    add_figures(json, side.figures, side.moveset.tuning.tile_size);
    return json;
  }

  JsonValue report_json() const {
    const auto target_name = [&](std::size_t index) { return after_.report.targets[index].name; };
    const auto window = [&](const reach::Comparison::WindowChange& change) {
      JsonObject item;
      item.add("name", target_name(change.target));
      item.add("before", change.before);
      item.add("after", change.after);
      return item;
    };
    const auto new_trap = [&](std::size_t index) {
      const reach::Trap& trap = after_.report.traps[index];
      JsonObject item;
      item.add("level", levels_[trap.level].level.name);
      item.add("area", rounded_json(trap.area));
      item.add("soft_lock", trap.soft_lock);
      return item;
    };
    JsonObject json(JsonLayout::indented);
    json.add("passed", passed());
    json.add("a", side_json(before_));
    json.add("b", side_json(after_));
    json.add("lost", json_array(changes_.lost, JsonLayout::indented, target_name));
    json.add("gained", json_array(changes_.gained, JsonLayout::indented, target_name));
    json.add("shrunk", json_array(changes_.shrunk, JsonLayout::indented, window));
    json.add("grown", json_array(changes_.grown, JsonLayout::indented, window));
    json.add("new_traps", json_array(changes_.new_traps, JsonLayout::indented, new_trap));
    return json;
  }

  LevelChoice choice_;
  SearchOptions search_;
  std::optional<int> min_window_;
  bool json_ = false;

  std::vector<LoadedLevel> levels_;
  Side before_;
  Side after_;
  reach::Comparison changes_;
};

}  // namespace

std::unique_ptr<Subcommand> compare_command() {
  return std::make_unique<CompareCommand>();
}

}  // namespace surefoot::app
