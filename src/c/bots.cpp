#include "c/conversions.hpp"
#include "c/handles.hpp"
#include "c/search.hpp"
#include "surefoot/reach/navigation.hpp"

using namespace surefoot;
using namespace surefoot::c;

struct surefoot_nav_graph final : Object {
  static constexpr const char* noun = "navigation graph";
  surefoot_nav_graph(reach::NavGraph made, const WorldSettings& of)
      : value(std::move(made)), settings(of) {}
  reach::NavGraph value;
  WorldSettings settings;
};

struct surefoot_pilot final : Object {
  static constexpr const char* noun = "pilot";
  surefoot_pilot(reach::Pilot made, const WorldSettings& of)
      : value(std::move(made)), settings(of) {}
  reach::Pilot value;
  WorldSettings settings;
};

namespace {

static_assert(same(SUREFOOT_PILOT_TRAVELLING, reach::PilotStatus::travelling) &&
              same(SUREFOOT_PILOT_ARRIVED, reach::PilotStatus::arrived) &&
              same(SUREFOOT_PILOT_NO_WAY, reach::PilotStatus::no_way));

void check_same_kind(const World& world, const WorldSettings& of_graph) {
  const WorldSettings& now = world.settings();
  if (now.tile_size != of_graph.tile_size || now.step_rate != of_graph.step_rate ||
      now.y_up != of_graph.y_up) {
    fail(SUREFOOT_INVALID, "the navigation graph was built for a world with other settings");
  }
}

/// A pilot rehearses on copies of the world, which is whole during a logic's step but not during an
/// ability's.
std::shared_ptr<surefoot_pilot> find_to_change(surefoot_pilot* pilot) {
  const CallbackScope* scope = CallbackScope::current();
  if (scope != nullptr && scope->logic == nullptr)
    fail(SUREFOOT_INVALID, "an ability cannot use a pilot");
  return find(pilot);
}

}  // namespace

surefoot_status surefoot_nav_graph_create(const surefoot_character* character,
                                          const surefoot_rect* area, const surefoot_budget* budget,
                                          surefoot_nav_graph** graph) {
  return guarded(__func__, [&] {
    SearchBudget allowed(budget);
    const auto found = find(character);
    // These are copies, so that the progress callback may change the originals.
    const World world = found->read_world();
    const Motor motor = found->read().motor();
    allowed.watch(motor.moveset());
    Result<reach::NavGraph> built =
        reach::NavGraph::build(world, motor, box_from(area, "area"), allowed.value());
    allowed.check_callbacks();
    hand_out(graph, std::make_shared<surefoot_nav_graph>(take(std::move(built)), world.settings()));
  });
}

surefoot_status surefoot_nav_graph_connects(const surefoot_nav_graph* graph,
                                            const surefoot_world* world, const surefoot_vec2* from,
                                            const surefoot_vec2* to, int32_t* connects) {
  return guarded(__func__, [&] {
    const auto found = find(graph);
    const auto searched = find(world);
    check_same_kind(searched->read(), found->settings);
    const auto node_at = [&](const surefoot_vec2* place, const char* name) {
      return found->value.node_at(searched->read(),
                                  need_vector(need(place, name).x, need(place, name).y, name));
    };
    const std::optional<std::uint32_t> start = node_at(from, "from");
    const std::optional<std::uint32_t> end = node_at(to, "to");
    need(connects, "connects") = flag_to_c(start && end && found->value.connects(*start, *end));
  });
}

surefoot_status surefoot_pilot_create(const surefoot_nav_graph* graph, surefoot_pilot** pilot) {
  return guarded(__func__, [&] {
    const auto found = find(graph);
    hand_out(pilot, std::make_shared<surefoot_pilot>(reach::Pilot(found->value), found->settings));
  });
}

surefoot_status surefoot_pilot_copy(const surefoot_pilot* pilot, surefoot_pilot** copy) {
  return guarded(__func__, [&] { hand_out(copy, std::make_shared<surefoot_pilot>(*find(pilot))); });
}

surefoot_status surefoot_pilot_assign(surefoot_pilot* to, const surefoot_pilot* from) {
  return guarded(__func__, [&] { *find_to_change(to) = *find(from); });
}

surefoot_status surefoot_pilot_go_to(surefoot_pilot* pilot, double x, double y, double tolerance) {
  return guarded(__func__, [&] {
    if (!(tolerance >= 0)) fail(SUREFOOT_INVALID, "the tolerance must be 0 or more");
    find_to_change(pilot)->value.go_to(need_vector(x, y, "the destination"), tolerance);
  });
}

surefoot_status surefoot_pilot_stop(surefoot_pilot* pilot) {
  return guarded(__func__, [&] { find_to_change(pilot)->value.stop(); });
}

surefoot_status surefoot_pilot_next(surefoot_pilot* pilot, const surefoot_character* character,
                                    surefoot_input* input) {
  return guarded(__func__, [&] {
    surefoot_input& out = need(input, "input");
    const auto found = find_to_change(pilot);
    const auto played = find(character);
    check_same_kind(played->read_world(), found->settings);
    out = to_c(found->value.next(played->read_world(), played->read()));
  });
}

surefoot_status surefoot_pilot_get_status(const surefoot_pilot* pilot, int32_t* status) {
  return guarded(__func__, [&] {
    need(status, "status") = static_cast<int32_t>(find(pilot)->value.status());
  });
}

surefoot_status surefoot_pilot_get_path(const surefoot_pilot* pilot, surefoot_vec2* path,
                                        size_t capacity, size_t* count) {
  return guarded(__func__, [&] {
    const auto found = find(pilot);
    ListWriter list(path, capacity, count, "path");
    for (const Vec2 point : found->value.planned_path()) list.add(to_c(point));
  });
}
