// The library without `Game`, as in a loop of your own: a y-up world, characters that are solid to
// each other, and a platform that this code drives.
#include <algorithm>
#include <array>
#include <cmath>

#include "playground/scenes/scene_2d.hpp"

namespace surefoot::playground {
namespace {

constexpr std::uint32_t solid_layer = 1;
constexpr double lift_tiles_per_second = 3;
constexpr double lift_height_in_tiles = 6;
constexpr double pace_seconds = 2;
constexpr double pace_stick = 0.25;

/// Between the level file's coordinates and the world's, either way.
Vec2 flipped(Vec2 point) {
  return {point.x, -point.y};
}

/// The player, then one at each of the level's entries. The first of those paces to and fro.
struct Cast {
  World world;
  ColliderId lift{};
  std::vector<Character> characters{};
  std::vector<Events> events{};
};

Result<Cast> make_cast(const Level& level, const Tuning& tuning) {
  Result<World> world = World::make({level.tile_size, tuning.step_rate, true, -fall_limit(level)});
  if (!world) return world.error();
  Cast cast{*std::move(world)};
  TileGrid grid = level.grids.at(0);
  grid.origin = flipped(grid.origin);
  if (const Result<ColliderId> added = cast.world.add_tiles(grid); !added) return added.error();
  Platform lift{level.platforms.at(0).shape};
  std::ranges::transform(lift.shape.points, lift.shape.points.begin(), flipped);
  cast.lift = *cast.world.add_platform(lift);
  const Vec3 rest = level.platforms[0].path.waypoints.at(0).at;
  static_cast<void>(cast.world.teleport_platform(cast.lift, flipped({rest.x, rest.y})));

  std::vector<Vec2> places{level.spawn};
  for (const Marker& marker : level.markers) {
    if (marker.kind != MarkerKind::entry) continue;
    places.push_back({(marker.area.min.x + marker.area.max.x) / 2, marker.area.max.y});
  }
  for (const Vec2 place : places) {
    Result<Character> character = Character::spawn(cast.world, tuning, flipped(place));
    if (!character) return character.error();
    if (const Status solid = character->make_solid(cast.world, solid_layer); !solid)
      return solid.error();
    cast.characters.push_back(*std::move(character));
  }
  cast.events.resize(places.size());
  return cast;
}

class StackScene final : public Scene2D {
 public:
  StackScene(std::vector<LoadedLevel> levels, const SceneRequest& request, const Cast& cast)
      : Scene2D(std::move(levels), request.preset),
        start_(cast),
        now_(cast),
        shown_(cast.characters.size()) {}

  double step_rate() const override { return now_.world.settings().step_rate; }

  void step(const Input& input) override {
    drive_lift();
    std::vector<Input> inputs(now_.characters.size());
    inputs[0] = input;
    const double laps = static_cast<double>(now_.world.step_number()) / step_rate() / pace_seconds;
    inputs.at(1).stick.x = std::fmod(laps, 2) < 1 ? pace_stick : -pace_stick;
    step_all(now_.world, now_.characters, inputs, now_.events);
  }

  Status set_tuning(const Tuning& tuning) override {
    const Result<Motor> motor = Motor::make({tuning}, now_.world.settings().tile_size, step_rate());
    if (!motor) return motor.error();
    for (Cast* cast : {&start_, &now_}) {
      for (Character& character : cast->characters) {
        if (Status status = character.set_motor(*motor); !status) return status;
      }
    }
    return {};
  }

  void restart() override { now_ = start_; }

  Status place(Vec3 feet) override {
    return now_.characters[0].apply(now_.world, command::Teleport{flipped({feet.x, feet.y})});
  }

  Moment moment() const override {
    const PlatformPose lift = *now_.world.platform(now_.lift);
    Moment now{
        .player = actor(0),
        .platforms = {{flipped(lift.position), flipped(lift.previous), flipped(lift.velocity)}},
        .collected = std::vector<bool>(loaded().level.markers.size())};
    for (std::size_t i = 1; i < now_.characters.size(); ++i) {
      now.extras.push_back({i, Role::companion, actor(i)});
    }
    return now;
  }

 private:
  /// It rises while anyone is on it, and sinks when nobody is.
  void drive_lift() {
    const bool ridden = std::ranges::any_of(now_.characters, [&](const Character& character) {
      return character.state().motor.contacts.ground_collider == now_.lift;
    });
    const double tile = now_.world.settings().tile_size;
    const double lowest = start_.world.platform(start_.lift)->position.y;
    Vec2 target = now_.world.platform(now_.lift)->position;
    target.y = std::clamp(target.y + (ridden ? 1 : -1) * lift_tiles_per_second * tile / step_rate(),
                          lowest, lowest + lift_height_in_tiles * tile);
    static_cast<void>(now_.world.move_platform(now_.lift, target));
  }

  /// As it is drawn, with y down.
  Actor actor(std::size_t index) const {
    Actor seen = actor_of(now_.characters[index], now_.world, now_.events[index]);
    MotorState& state = shown_[index] = *seen.state;
    state.down = static_cast<std::int8_t>(-state.down);
    for (Vec2* vector : {&seen.position, &seen.previous, &state.velocity, &state.respawn_point,
                         &state.contacts.ground_normal, &state.contacts.ground_velocity}) {
      *vector = flipped(*vector);
    }
    seen.state = &state;
    return seen;
  }

  Cast start_;
  Cast now_;
  mutable std::vector<MotorState> shown_;
};

}  // namespace

SceneResult make_stack_scene(const SceneRequest& request, LoadReport& report) {
  Result<std::vector<LoadedLevel>> levels = load_levels(request, report);
  if (!levels) return levels.error();
  const Result<Cast> cast = make_cast(levels->front().level, request.tuning);
  if (!cast) return app::at(request.level.file, cast.error());
  return {std::make_unique<StackScene>(*std::move(levels), request, *cast)};
}

}  // namespace surefoot::playground
