#include "digest.hpp"

#include <bit>
#include <string>
#include <vector>

namespace surefoot::portability {
namespace {

class Digest {
 public:
  void word(std::uint64_t word) {
    value_ = (value_ ^ word) * 0x9E3779B97F4A7C15U;
    value_ ^= value_ >> 32U;
  }
  void number(double number) { word(std::bit_cast<std::uint64_t>(number)); }
  void point(Vec2 point) {
    number(point.x);
    number(point.y);
  }
  void bytes(const Bytes& bytes) {
    for (const std::uint8_t byte : bytes) word(byte);
  }
  void events(const Events& events) {
    for (const Event& event : events) {
      word(static_cast<std::uint64_t>(event.type));
      word(event.detail);
      word(event.tag);
      number(event.value);
      word(event.collider.index);
      word(event.other.index);
    }
  }
  void hit(const std::optional<Hit>& hit) {
    word(hit ? hit->collider.index + 1 : 0);
    if (!hit) return;
    number(hit->fraction);
    point(hit->normal);
    point(hit->velocity);
  }

  std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = 1;
};

World y_up_world(const Level& level, double step_rate) {
  World world = *World::make({.tile_size = level.tile_size, .step_rate = step_rate, .y_up = true});
  const auto flipped = [](Shape shape) {
    for (Vec2& point : shape.points) point.y = -point.y;
    return shape;
  };
  for (TileGrid grid : level.grids) {
    grid.origin.y = -grid.origin.y;
    *world.add_tiles(grid);
  }
  for (const Shape& shape : level.shapes) *world.add_shape(flipped(shape));
  for (Platform platform : level.platforms) {
    for (Waypoint& waypoint : platform.path.waypoints) waypoint.at.y = -waypoint.at.y;
    *world.add_platform({flipped(platform.shape), platform.path});
  }
  return world;
}

/// They begin in a stack above the spawn, as far as there is room.
std::vector<Character> solid_characters(World& world, const GameSetup& setup, Vec2 at, double up) {
  std::vector<Character> characters;
  const WorldSettings& settings = world.settings();
  for (const Moveset& moveset : setup.players) {
    const Motor motor = *Motor::make(moveset, settings.tile_size, settings.step_rate);
    Result<Character> character = Character::spawn(world, motor, at);
    if (!character || !character->make_solid(world, 2)) continue;
    at = character->position() + Vec2{0, up * character->state().size.y};
    characters.push_back(*character);
  }
  return characters;
}

void drive(const World& world, Mover& mover, const Input& input, double up, Digest& digest) {
  const double tile = world.settings().tile_size;
  const auto held = [&](Buttons button) { return (input.held & button) != 0 ? 1.0 : 0.0; };
  mover.velocity.x = (held(button::right) - held(button::left)) * 7.3 * tile;
  mover.velocity.y -= up * 41 * tile / world.settings().step_rate;
  if (mover.contacts.ground && held(button::jump) > 0) mover.velocity.y = up * 17 * tile;
  mover.drop = held(button::down) > 0;
  digest.word(move_and_slide(world, mover) ? 1 : 0);
  digest.point(mover.position);
  digest.point(mover.velocity);

  const Vec2 corner = mover.position + Vec2{0, up * tile / 2};
  const Rect box{corner, corner + Vec2{tile, tile} * 0.3};
  digest.hit(world.cast_ray(corner, mover.velocity));
  digest.hit(world.cast_box(box, mover.velocity * -0.7));
  digest.word(world.overlap(box, {}, {.kinds = all_kinds}));
}

void drill(const Recording& recording, bool y_up, Digest& digest) {
  const GameSetup& setup = recording.setup;
  const Level& level = setup.levels[0];
  const double step_rate = setup.players[0].tuning.step_rate;
  const double up = y_up ? 1 : -1;
  const double tile = level.tile_size;
  const Vec2 spawn{level.spawn.x, -up * level.spawn.y};

  World world = y_up ? y_up_world(level, step_rate) : *make_world(level, step_rate);
  std::vector<Character> characters = solid_characters(world, setup, spawn, up);
  std::vector<Events> events(characters.size());
  Mover mover{.position = spawn,
              .size = Vec2{0.3, 0.5} * tile,
              .step_up = 0.3 * tile,
              .snap = 0.3 * tile,
              .mask = 1};
  for (std::size_t step = 0; step < recording.steps() / 2; ++step) {
    const std::span inputs = std::span(recording.inputs).subspan(step * setup.players.size());
    step_all(world, characters, inputs.first(characters.size()), events);
    for (std::size_t i = 0; i < characters.size(); ++i) {
      digest.word(hash(characters[i].state()));
      digest.events(events[i]);
      digest.number(characters[i].ground_distance(world));
    }
    drive(world, mover, inputs[0], up, digest);
  }
  digest.word(world.hash());
  digest.bytes(save(world));
}

}  // namespace

Result<std::uint64_t> playback_digest(const Recording& recording) {
  Result<Replay> replay = Replay::make(recording);
  if (!replay) return replay.error();
  const Game& game = replay->game();
  Digest digest;
  while (!replay->done()) {
    replay->step();
    if (replay->divergence()) {
      return Error{ErrorCode::invalid, "diverges at step " + std::to_string(*replay->divergence())};
    }
    digest.word(game.hash());
    for (std::size_t i = 0; i < game.player_count(); ++i) digest.events(game.events(i));
  }
  digest.bytes(save(game));
  return digest.value();
}

std::uint64_t drill_digest(const Recording& recording) {
  Digest digest;
  drill(recording, false, digest);
  drill(recording, true, digest);
  return digest.value();
}

}  // namespace surefoot::portability
