#include "reach/locked_levels.hpp"

#include <algorithm>
#include <map>

#include "surefoot/character/measure.hpp"

namespace surefoot::reach_test {
namespace {

constexpr double roof = -80;
constexpr double cellar = 40;
constexpr double pillar_height = 1.5;
constexpr int more_air_jumps = 2;

enum class Lock : std::uint8_t { key, lever, timed_gate, bridge, spring, unlock };

/// Builds from left to right. Every lock is too high or too wide by a margin of tiles, so the truth
/// does not hang on the last inch of what `measure` finds.
class Builder {
 public:
  explicit Builder(std::uint32_t seed) : dice_(seed) {
    const std::vector<std::string> names{"plain", "lantern", "runner", "plain", "nimble"};
    name_ = names[seed % names.size()];
    tuning_ = without_wall_moves(tuning_called(name_));
    level_.spawn = {2, 0};
    add_box(level_, {{-1, roof}, {0, cellar}});
    add_floor(5);
  }

  LockedLevel add_locks(int count, bool finishable) {
    std::vector<Lock> kinds{Lock::key,    Lock::lever,  Lock::timed_gate,
                            Lock::bridge, Lock::spring, Lock::unlock};
    const int spoiled = finishable ? -1 : dice_.whole(0, count - 1);
    for (int i = 0; i < count; ++i) {
      const auto kind = kinds.begin() + dice_.whole(0, static_cast<int>(kinds.size()) - 1);
      after_last_lock_ = static_cast<int>(places_.size());
      add_obstacles();
      add_lock(*kind, "flag " + std::to_string(i), i != spoiled);
      kinds.erase(kind);
    }
    return {level_, tuning_, needed_};
  }

  std::function<bool(const Game&)> add_soft_lock(std::uint32_t kind) {
    add_floor(4);
    const double start = x_;
    if (kind == 0) {
      // A lever, which can be jumped over, shuts a gate for good.
      level_.markers.push_back(switch_for("shut", {x_ + 4, y_}));
      add_floor(10);
      add_part(level_, {{x_ - 1, roof}, {x_, y_}}, {.when = "shut"});
      return [end = x_](const Game& game) {
        return game.flag("shut") && game.character().position().x < end;
      };
    }
    if (kind == 1) {
      // A bridge that is too long to jump crumbles for good, and a death does not bring it back.
      const std::size_t bridge = level_.shapes.size();
      const double width = limits().widest_gap.size + 6;
      add_part(level_, {{x_, y_}, {x_ + width, y_ + 0.5}}, {.crumbles = Crumbling{width / 3}});
      add_pit(width);
      return [=](const Game& game) {
        return !game.world(0).is_enabled(game.colliders(0).shapes[bridge]) &&
               game.character().position().x < start + 1;
      };
    }
    if (kind == 2) {
      // A timed hatch over a deep hole has no switch on the inside.
      level_.markers.push_back(switch_for("hatch", {x_ - 2, y_}, 2));
      add_part(level_, {{x_, y_}, {x_ + 2, y_ + 0.5}}, {.unless = "hatch"});
      add_box(level_, {{x_, y_ + 2.5}, {x_ + 2, cellar}});
      x_ += 2;
      return [floor = y_](const Game& game) { return game.character().position().y > floor + 1; };
    }
    // A drop of no return comes between a key and its gate. It may have spikes below it.
    level_.markers.push_back(key_for("last", {x_ - 2, y_ - 2}));
    y_ += limits().highest_ledge.size + pillar_height + 1;
    add_floor(8);
    // A low passage makes sure that the checkpoint is touched before the spikes.
    add_box(level_, {{x_ - 3, roof}, {x_ - 1, y_ - 3}});
    level_.markers.push_back({MarkerKind::checkpoint, "", {{x_ - 3, y_ - 3}, {x_ - 1, y_}}});
    add_floor(4);
    if (kind == 4) add_pit(2);
    add_floor(4);
    add_part(level_, {{x_ - 1, roof}, {x_, y_}}, {.unless = "last"});
    return [=](const Game& game) {
      return !game.flag("last") && game.character().position().x > start;
    };
  }

  Level finish() {
    add_floor(6);
    level_.markers.push_back({MarkerKind::goal, "goal", tile_at({x_ - 1, y_})});
    add_box(level_, {{x_, roof}, {x_ + 1, cellar}});
    add_box(level_, {{-1, roof - 1}, {x_ + 1, roof}});
    return level_;
  }

 private:
  const Measurements& limits() const {
    static std::map<std::pair<std::string, bool>, Measurements> known;
    const auto [entry, is_new] = known.try_emplace({name_, has_unlock_});
    Tuning tuning = tuning_;
    if (has_unlock_) tuning.air_jump = {.count = tuning_.air_jump.count + more_air_jumps};
    if (is_new) entry->second = *measure(tuning);
    return entry->second;
  }

  void add_floor(double length) {
    add_box(level_, {{x_, y_}, {x_ + length, cellar}});
    places_.push_back({x_ + length * dice_.real(0.3, 0.7), y_});
    x_ += length;
  }

  void add_pit(double width) {
    add_box(level_, {{x_, y_ + 2}, {x_ + width, cellar}});
    add_box(level_, {{x_, y_ + 1}, {x_ + width, y_ + 2}}, Kind::hazard);
    x_ += width;
  }

  void add_obstacles() {
    add_floor(dice_.real(4, 6));
    if (dice_.chance(0.5)) {
      add_pit(dice_.real(1.5, 2.5));
    } else {
      add_box(level_, {{x_, y_ - pillar_height}, {x_ + 1.5, cellar}});
      places_.push_back({x_ + 0.75, y_ - pillar_height});
      x_ += 1.5;
    }
    add_floor(dice_.real(4, 6));
  }

  /// Anywhere before the lock, so that a player may have to go back. A spoiled lock's is behind it.
  Vec2 place_before(std::size_t count, bool works) {
    if (!works) return places_.back();
    const Vec2 feet = places_[dice_.whole(first_place_, static_cast<int>(count) - 1)];
    return feet - Vec2{0, dice_.chance(0.5) ? 0 : dice_.real(1, 2.5)};
  }

  void add_lock(Lock kind, const std::string& flag, bool works) {
    const std::size_t places = places_.size();
    if (kind != Lock::spring)
      needed_.push_back(kind == Lock::unlock ? "air_jump.count, air_jump.strength" : flag);
    if (kind == Lock::spring) {
      const double rise = limits().highest_ledge.size + 5;
      level_.shapes.push_back(
          {corners({{x_, y_}, {x_ + 2, cellar}}), {.launch_height = works ? rise + 1.5 : 2}});
      x_ += 2;
      y_ -= rise;
      return add_floor(8);
    }
    if (kind == Lock::unlock) {
      y_ -= limits().highest_ledge.size + pillar_height + 0.7;
      // The earlier locks were not made too great for the new move, so it comes after them.
      first_place_ = after_last_lock_;
      add_floor(8);
      Marker boots{MarkerKind::pickup, "boots", tile_at(place_before(places, works))};
      boots.grants = {{"air_jump.count", tuning_.air_jump.count + more_air_jumps},
                      {"air_jump.strength", 1}};
      level_.markers.push_back(boots);
      has_unlock_ = true;
      return;
    }
    if (kind == Lock::timed_gate) return add_timed_gate(flag, works);
    if (kind == Lock::bridge) {
      const double width = limits().widest_gap.size + 8;
      add_part(level_, {{x_, y_}, {x_ + width, y_ + 0.5}}, {.when = flag});
      add_pit(width);
    } else {
      add_part(level_, {{x_ - 1, roof}, {x_, y_}}, {.unless = flag});
    }
    add_floor(6);
    const Vec2 feet = place_before(places, works);
    level_.markers.push_back(kind == Lock::key ? key_for(flag, feet) : switch_for(flag, feet));
  }

  void add_timed_gate(const std::string& flag, bool works) {
    const Vec2 button{x_ - 2, y_};
    add_obstacles();
    add_obstacles();
    const double run = (x_ - button.x) / tuning_.run.speed;
    // No dash or sprint is five times as fast as a run.
    level_.markers.push_back(switch_for(flag, button, works ? 1.25 * run + 0.5 : run / 5));
    add_part(level_, {{x_ - 1, roof}, {x_, y_}}, {.unless = flag});
    // The gate shuts behind the player, so nothing that is needed later may lie before it.
    first_place_ = static_cast<int>(places_.size());
    add_floor(6);
  }

  Dice dice_;
  std::string name_;
  Tuning tuning_;
  Level level_;
  double x_ = 0;
  double y_ = 0;
  std::vector<Vec2> places_;
  int first_place_ = 0;
  int after_last_lock_ = 0;
  bool has_unlock_ = false;
  std::vector<std::string> needed_;
};

}  // namespace

Rect tile_at(Vec2 feet) {
  return {feet - Vec2{0.5, 1}, feet + Vec2{0.5, 0}};
}

Marker key_for(const std::string& flag, Vec2 feet) {
  Marker key{MarkerKind::pickup, flag + " key", tile_at(feet)};
  key.sets = flag;
  return key;
}

Marker switch_for(const std::string& flag, Vec2 feet, std::optional<double> seconds) {
  Marker lever{MarkerKind::flag_switch, flag + " switch", tile_at(feet)};
  lever.sets = flag;
  lever.seconds = seconds;
  return lever;
}

void add_part(Level& level, const Rect& box, const Mechanism& mechanism, Kind kind) {
  level.shapes.push_back({corners(box), {.kind = kind}, false, mechanism});
}

LockedLevel locked_level(std::uint32_t seed, bool finishable) {
  Builder builder(seed);
  LockedLevel made = builder.add_locks(3 + static_cast<int>(seed / 5 % 2), finishable);
  made.level = builder.finish();
  return made;
}

SoftLockedLevel soft_locked_level(std::uint32_t seed) {
  Builder builder(seed + 1000);
  const Tuning tuning = builder.add_locks(1 + static_cast<int>(seed % 2), true).tuning;
  auto is_stuck = builder.add_soft_lock(seed / 5 % 5);
  return {builder.finish(), tuning, std::move(is_stuck)};
}

}  // namespace surefoot::reach_test
