#include "reach/geometry.hpp"
#include "surefoot/reach/check.hpp"

namespace surefoot::reach {
namespace {

std::optional<int> tightest_window(const Route& route) {
  const Press* press = route.tightest();
  if (press == nullptr || press->ample) return {};
  return press->window();
}

}  // namespace

Result<Comparison> compare(const Report& before, const Report& after) {
  const auto same_target = [](const Target& a, const Target& b) {
    return a.level == b.level && a.marker == b.marker && a.kind == b.kind && a.area == b.area;
  };
  if (!std::ranges::equal(before.targets, after.targets, same_target)) {
    return Error{ErrorCode::invalid, "the two reports are not of the same targets"};
  }
  const auto seconds = [](std::optional<int> window, const Report& report) {
    return window ? *window / report.step_rate : 1;
  };
  // At different rates, less than a step of the slower one is only rounding.
  const double slack =
      before.step_rate == after.step_rate ? 0 : 1 / std::min(before.step_rate, after.step_rate);

  Comparison changes;
  for (std::size_t i = 0; i < before.targets.size(); ++i) {
    const std::optional<Route>&was = before.targets[i].route, &now = after.targets[i].route;
    if (was && !now) changes.lost.push_back(i);
    if (!was && now) changes.gained.push_back(i);
    if (!was || !now) continue;
    const Comparison::WindowChange change{i, tightest_window(*was), tightest_window(*now)};
    const double growth = seconds(change.after, after) - seconds(change.before, before);
    if (growth < -slack) changes.shrunk.push_back(change);
    if (growth > slack) changes.grown.push_back(change);
  }
  for (auto* list : {&changes.shrunk, &changes.grown}) {
    std::ranges::stable_sort(*list, {},
                             [&](const auto& change) { return seconds(change.after, after); });
  }
  for (std::size_t i = 0; i < after.traps.size() && before.traps_checked; ++i) {
    const auto is_it = [&](const Trap& old) {
      return old.level == after.traps[i].level && detail::overlaps(old.area, after.traps[i].area);
    };
    if (std::ranges::none_of(before.traps, is_it)) changes.new_traps.push_back(i);
  }
  return changes;
}

}  // namespace surefoot::reach
