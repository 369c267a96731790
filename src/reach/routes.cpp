#include "reach/routes.hpp"

#include <cstdio>

#include "world/world_data.hpp"

namespace surefoot::reach::detail {
namespace {

using surefoot::detail::GameAccess;
using surefoot::detail::has_slot;

/// Watches a game step by step, and writes down what changes where the player can go.
class MilestoneLog {
 public:
  MilestoneLog(const Terrain& terrain, const Game& game, std::vector<Milestone>& milestones)
      : terrain_(terrain),
        game_(game),
        milestones_(milestones),
        collected_(GameAccess::state(game).collected),
        grants_(game.progress().grants) {
    if (game.setup().logic) {
      const auto searched = game.memory().first(game.setup().logic->searched_size());
      numbers_.assign(searched.begin(), searched.end());
    }
  }

  /// `place` is where the step began.
  void after_step(std::size_t step, const Place& place) {
    step_ = step;
    place_ = place;
    note_flags();
    note_grants();
    note_events();
    if (terrain_.pushes_crates) note_crates();
    for (std::size_t i = 0; i < numbers_.size(); ++i) {
      if (std::exchange(numbers_[i], game_.memory()[i]) == game_.memory()[i]) continue;
      add(MilestoneKind::logic, std::to_string(i),
          "change the logic's number " + std::to_string(i));
    }
  }

 private:
  void add(MilestoneKind kind, std::string name, std::string text) {
    // A row of blocks or a bridge of many tiles is one thing to do.
    if (!milestones_.empty() && milestones_.back().text == text) return;
    milestones_.push_back({kind, std::move(name), step_, place_, std::move(text)});
  }

  /// Says what the player did to the marker of this step's events whose rule passes the test.
  template <class Test>
  std::string touch_words(const Test& is_cause) const {
    const std::uint32_t level = game_.progress().level;
    for (const Event& event : game_.events()) {
      const bool is_pickup = event.type == EventType::pickup;
      if (!is_pickup && event.type != EventType::switch_pressed) continue;
      if (!is_cause(terrain_.rules().levels[level].markers[event.tag])) continue;
      const std::string& name = game_.level(level).markers[event.tag].name;
      if (name.empty()) return is_pickup ? "take the pickup" : "press the switch";
      return (is_pickup ? "take " : "press ") + in_quotes(name);
    }
    return {};
  }

  void note_flags() {
    const std::vector<std::uint64_t>& now = GameAccess::state(game_).collected;
    for (std::uint32_t flag = 0; flag < terrain_.rules().flags.size(); ++flag) {
      const bool on = has_slot(now, flag);
      if (on == has_slot(collected_, flag) || !has_slot(terrain_.state_bits, flag)) continue;
      surefoot::detail::set_slot(collected_, flag, on);
      const std::string& name = terrain_.rules().flags[flag];
      const std::string touch = touch_words([&](const auto& rule) { return rule.sets == flag; });
      const std::string way = on ? "on" : "off";
      add(on ? MilestoneKind::flag_on : MilestoneKind::flag_off, name,
          touch.empty() ? in_quotes(name) + " goes " + way
                        : touch + ", which turns " + way + " " + in_quotes(name));
    }
  }

  void note_grants() {
    const std::uint32_t gained =
        game_.progress().grants & ~std::exchange(grants_, game_.progress().grants);
    for (std::uint32_t grant = 0; gained >> grant != 0; ++grant) {
      if ((gained >> grant & 1U) == 0) continue;
      const std::string name = grant_name(terrain_, grant);
      add(MilestoneKind::grant, name,
          touch_words([&](const auto& rule) { return rule.grant == grant; }) + ", which grants " +
              name);
    }
  }

  void note_events() {
    for (const Event& event : game_.events()) {
      if (event.type == EventType::block_broken) add(MilestoneKind::removal, "", "break a block");
      if (event.type == EventType::stomp) add(MilestoneKind::removal, "", "stomp an enemy");
      if (event.type == EventType::crumbling &&
          crumbles_for_good(terrain_, place_.level, event.point))
        add(MilestoneKind::removal, "", "step on ground that crumbles for good");
      if (event.type == EventType::death) add(MilestoneKind::death, "", "die, and come back");
    }
  }

  void note_crates() {
    const std::vector<ColliderId>& crates = game_.colliders(place_.level).crates;
    for (std::size_t i = 0; i < crates.size(); ++i) {
      const Result<BodyPose> pose = game_.world(place_.level).body(crates[i]);
      if (!pose || pose->moved.x == 0 ||
          distance(pose->bounds, game_.character().bounds()) >
              game_.level(place_.level).tile_size) {
        continue;
      }
      const std::string name = "crate " + std::to_string(i + 1);
      add(MilestoneKind::crate, name, (pose->holder ? "carry " : "push ") + name);
    }
  }

  const Terrain& terrain_;
  const Game& game_;
  std::vector<Milestone>& milestones_;
  std::vector<std::uint64_t> collected_;
  std::uint32_t grants_;
  std::vector<double> numbers_;
  std::size_t step_ = 0;
  Place place_;
};

std::size_t copied_bytes(const GameSetup& setup) {
  constexpr std::size_t outline_bytes = 80;
  std::size_t bytes = setup.players.size() * sizeof(Moveset);
  for (const Level& level : setup.levels) {
    bytes += level.markers.size() * sizeof(Marker) +
             level.shapes.size() * (sizeof(Shape) + outline_bytes) +
             level.platforms.size() * (sizeof(Platform) + 2 * outline_bytes);
    for (const TileGrid& grid : level.grids)
      bytes += grid.cells.size() * sizeof(TileId) + grid.types.size() * sizeof(TileType);
  }
  return bytes;
}

}  // namespace

std::string in_quotes(const std::string& name) {
  return '"' + name + '"';
}

std::string grant_name(const Terrain& terrain, std::uint32_t grant) {
  std::string name;
  for (const Grant& each : terrain.rules().grant_sets[grant].grants)
    name += (name.empty() ? "" : ", ") + each.setting;
  return name;
}

std::string place_words(const Terrain& terrain, const Place& place) {
  const int decimals = terrain.maps[place.level].tile < 8 ? 1 : 0;
  std::array<char, 96> text{};
  std::snprintf(text.data(), text.size(), "(%.*f, %.*f)", decimals, place.at.x, decimals,
                place.at.y);
  if (terrain.maps.size() == 1) return text.data();
  return text.data() + (" in " + terrain.game->level(place.level).name);
}

RouteRecorder::RouteRecorder(const Terrain& terrain, bool omits_setups)
    : terrain_(terrain), empty_(start_recording(*terrain.game)) {
  if (const Result<Replay> replay = Replay::make(empty_)) replayed_start_ = replay->game();
  if (omits_setups) {
    empty_.setup = {};
  } else {
    setup_bytes_ = copied_bytes(empty_.setup);
  }
}

bool RouteRecorder::verifies(const Recording& recording) const {
  if (!replayed_start_) return false;
  Game game = *replayed_start_;
  const std::size_t players = game.player_count();
  for (std::size_t step = 0; step < recording.steps(); ++step) {
    game.step(std::span(recording.inputs).subspan(step * players, players));
    if (static_cast<std::uint32_t>(game.hash()) != recording.hashes[step]) return false;
  }
  return true;
}

std::optional<Route> RouteRecorder::record(const InputPath& path, const Mark* target) const {
  Game game = *terrain_.game;
  Route route{empty_};
  const auto place = [&] { return Place{game.progress().level, game.character().position()}; };
  const auto collected = [&] {
    return target != nullptr && game.is_collected(target->level, target->marker);
  };
  std::vector<Input> inputs(game.player_count());
  route.recording.inputs.reserve(path.inputs.size() * inputs.size());
  route.recording.hashes.reserve(path.inputs.size());
  route.path.reserve(path.inputs.size() + 1);
  route.path.push_back(place());
  MilestoneLog log(terrain_, game, route.milestones);
  for (std::size_t i = 0; i < path.inputs.size() && !collected(); ++i) {
    inputs[0] = path.inputs[i].to_input();
    record_step(route.recording, game, inputs);
    log.after_step(i, route.path.back());
    route.path.push_back(place());
    route.uses_stick = route.uses_stick || path.inputs[i].lean != 0;
  }
  if ((target != nullptr && !collected()) || !verifies(route.recording)) return {};
  for (const Window& window : path.windows) {
    if (window.step >= route.recording.steps()) break;
    route.presses.push_back({window.step, window.button, route.path[window.step], window.early,
                             window.late, window.size() >= terrain_.steps(ample_seconds)});
  }
  return route;
}

std::size_t RouteRecorder::bytes_of(const Route& route) const {
  const Recording& recording = route.recording;
  return setup_bytes_ + recording.start.size() + recording.inputs.capacity() * sizeof(Input) +
         recording.hashes.capacity() * sizeof(std::uint32_t) +
         route.path.capacity() * sizeof(Place) + route.presses.capacity() * sizeof(Press) +
         route.milestones.capacity() * sizeof(Milestone);
}

}  // namespace surefoot::reach::detail
