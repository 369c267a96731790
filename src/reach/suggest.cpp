// Finds the small change of one setting that would reach a missed target.

#include <cstdio>

#include "reach/explain.hpp"
#include "surefoot/motor/settings.hpp"

namespace surefoot::reach::detail {
namespace {

/// Of the first two, a tuning has only one.
constexpr std::string_view main_settings[] = {"jump.height", "jump.speed", "run.speed",
                                              "dash.speed"};
constexpr double greatest_change = 1.25;
/// No new search begins once this many steps have been spent, or as many as the check itself ran.
constexpr std::uint64_t least_step_allowance = 3'000'000;

/// Round values from just above `value` up to the greatest change, at most a dozen or so.
std::vector<double> greater_values(double value) {
  double scale = 1;
  while (value * scale < 15) scale *= 10;
  while (value * scale >= 150) scale /= 10;
  const double stride = value * scale > 90 ? 5 : value * scale > 50 ? 2 : 1;
  std::vector<double> values;
  for (auto count = cell_of(value * scale / stride + 1.01);; ++count) {
    const double next = static_cast<double>(count) * stride / scale;
    if (next > greatest_change * value) return values;
    values.push_back(next);
  }
}

class SettingTrials {
 public:
  SettingTrials(SearchContext& context, std::span<Target> targets)
      : context_(context),
        targets_(targets),
        tuning_(context.terrain.motor_with(0).moveset().tuning),
        known_(context.library.exported()),
        last_step_(context.earlier_steps +
                   std::max(least_step_allowance, context.pool.steps_run())) {}

  void try_setting(std::string_view name) {
    const SettingValue value = (*find_setting(name))->get(tuning_);
    std::vector<std::size_t> missed;
    for (std::size_t i = 0; i < targets_.size(); ++i) {
      const Target& target = targets_[i];
      const bool is_hopeless =
          target.obstacle == Obstacle::walled_in || target.obstacle == Obstacle::shut;
      if (!target.route && !target.suggestion && !is_hopeless) missed.push_back(i);
    }
    if (!value || *value <= 0 || missed.empty()) return;
    const std::vector<double> values = greater_values(*value);
    if (values.empty()) return;
    narrow_down(name, std::span(values).first(values.size() - 1),
                reached_with({std::string(name), values.back()}, missed));
  }

 private:
  /// Bisects `values`, all of which are less than what has reached these targets.
  void narrow_down(std::string_view name, std::span<const double> values,
                   std::vector<std::size_t> targets) {
    if (values.empty() || targets.empty()) return;
    const std::size_t half = values.size() / 2;
    const std::vector<std::size_t> reached =
        reached_with({std::string(name), values[half]}, targets);
    std::erase_if(targets, [&](std::size_t i) { return std::ranges::count(reached, i) > 0; });
    narrow_down(name, values.first(half), reached);
    narrow_down(name, values.subspan(half + 1), targets);
  }

  /// Returns those of the targets that a quick search reaches, and gives them the suggestion.
  std::vector<std::size_t> reached_with(const Suggestion& change,
                                        std::span<const std::size_t> sought) {
    Game game = *context_.terrain.game;
    Tuning tuning = tuning_;
    if (context_.earlier_steps > last_step_ || context_.stopped() ||
        !set_setting(tuning, change.setting, change.value) ||
        !game.apply(command::Retune{0, tuning})) {
      return {};
    }
    const Terrain terrain(game, context_.meter);
    SearchContext trial(terrain, context_.meter, context_.resolution, known_.get());
    trial.earlier_steps = context_.meter.progress.steps;
    trial.bytes_held = context_.bytes_held;
    std::vector<Spot> spots;
    for (const std::size_t i : sought) spots.push_back(terrain.target_spot(i));
    Search search(trial, present_moment(terrain),
                  {.manner = Manner::anyhow,
                   .until = SearchRequest::Until::all_targets,
                   .targets = spots,
                   .floods_everywhere = false});
    search.run();
    context_.earlier_steps += trial.pool.steps_run();

    const RouteRecorder recorder(terrain, true);
    std::vector<std::size_t> reached;
    for (const Search::ArrivalId id : search.target_arrivals()) {
      const Spot spot = search.arrivals()[id].segment.node.spot;
      const std::size_t i = spot - terrain.target_spot(0);
      if (std::ranges::count(sought, i) == 0 || std::ranges::count(reached, i) > 0 ||
          context_.meter.interrupted() ||
          !recorder.record(search.path_to(id), &terrain.mark(spot))) {
        continue;
      }
      reached.push_back(i);
      targets_[i].suggestion = change;
    }
    return reached;
  }

  SearchContext& context_;
  std::span<Target> targets_;
  Tuning tuning_;
  std::shared_ptr<const KnownMoves> known_;
  std::uint64_t last_step_;
};

}  // namespace

void suggest_settings(SearchContext& context, std::span<Target> targets) {
  SettingTrials trials(context, targets);
  for (const std::string_view name : main_settings) trials.try_setting(name);
  for (Target& target : targets) {
    if (!target.suggestion) continue;
    std::array<char, 32> value{};
    std::snprintf(value.data(), value.size(), "%g", target.suggestion->value);
    target.explanation += (target.explanation.empty() ? "" : "; ") +
                          ("reached with " + target.suggestion->setting + " " + value.data());
  }
}

}  // namespace surefoot::reach::detail
