#include "record.hpp"

#include <array>
#include <string>
#include <vector>

#include "abilities/abilities.hpp"
#include "support/random_mechanisms.hpp"
#include "support/random_momentum.hpp"
#include "surefoot/motor/presets.hpp"

namespace surefoot::portability {
namespace {

using testing::Random;
using testing::RandomScene;

constexpr int player_count = 4;
constexpr int step_count = 900;

Vec2 place_in(const Rect& room, Random& random) {
  return {random.between(room.min.x, room.max.x), random.between(room.min.y, room.max.y)};
}

void scale(RandomScene& scene, double tile_size) {
  Level& level = scene.level;
  const auto scale_shape = [&](Shape& shape) {
    for (Vec2& point : shape.points) point = point * tile_size;
    shape.surface.conveyor *= tile_size;
    shape.surface.flow = shape.surface.flow * tile_size;
  };
  for (Shape& shape : level.shapes) scale_shape(shape);
  for (Platform& platform : level.platforms) {
    scale_shape(platform.shape);
    platform.path.speed *= tile_size;
    if (platform.pivot) platform.pivot = *platform.pivot * tile_size;
    for (Waypoint& waypoint : platform.path.waypoints) waypoint.at = waypoint.at * tile_size;
  }
  level.grids[0].origin = level.grids[0].origin * tile_size;
  level.spawn = level.spawn * tile_size;
  level.tile_size = tile_size;
  scene.room = {scene.room.min * tile_size, scene.room.max * tile_size};
}

/// One zone takes the room's only layer from whoever touches it, and a larger one gives it back.
void add_layer_switches(RandomScene& scene, Random& random) {
  const Vec2 place = scene.level.spawn + Vec2{random.between(2, 5), -1};
  const Rect below{place + Vec2{-30, 2}, place + Vec2{30, 30}};
  scene.level.shapes.push_back(
      {corners({place, place + Vec2{1, 1}}), {.kind = Kind::trigger, .layers_off = 1}});
  scene.level.shapes.push_back(
      {corners(below), {.kind = Kind::trigger, .layers = 2, .layers_on = 1}});
}

/// With a marker of each kind, and a last platform that the game drives.
RandomScene furnished_room(Random& random, const std::string& name, const std::string& other,
                           bool has_momentum) {
  const std::uint64_t seed = random.bits();
  RandomScene scene = has_momentum ? testing::random_momentum_scene(seed, random.chance(0.5))
                                   : testing::random_scene(seed);
  Level& level = scene.level;
  if (has_momentum) add_layer_switches(scene, random);
  level.name = name;
  scale(scene, std::array{1.0, 1.0, 16.0, 0.3, 70.0}[random.below(5)]);
  if (random.chance(0.6)) testing::add_random_mechanisms(level, scene.room, random);
  const Vec2 dock = place_in(scene.room, random);
  level.platforms.push_back(
      {{corners({{0, 0}, Vec2{3, 0.5} * level.tile_size})}, {.waypoints = {{{dock.x, dock.y}}}}});
  level.platforms.back().pivot = Vec2{1.5, 0} * level.tile_size;
  if (random.chance(0.2)) level.fall_limit = scene.room.max.y - 1.5 * level.tile_size;
  for (const MarkerKind kind : {MarkerKind::pickup, MarkerKind::goal, MarkerKind::checkpoint,
                                MarkerKind::door, MarkerKind::exit}) {
    const Vec2 corner = place_in(scene.room, random);
    const bool leads = kind == MarkerKind::door || kind == MarkerKind::exit;
    level.markers.push_back({.kind = kind,
                             .area = {corner, corner + Vec2{1, 2} * level.tile_size},
                             .to_level = leads ? other : "",
                             .keeps_motion = leads && random.chance(0.5)});
  }
  return scene;
}

Moveset random_moveset(Random& random, bool is_preset, bool has_momentum) {
  const auto draw = has_momentum ? testing::random_momentum_tuning : testing::random_tuning;
  Moveset moveset{draw(random), {draw(random)}};
  if (random.chance(0.2)) moveset.tuning.air_jump.count = 4;
  if (is_preset) {
    do {
      moveset.tuning = presets()[random.below(static_cast<int>(presets().size()))].tuning();
    } while (moveset.tuning.dimensions != 2);
  }
  for (const example::Entry& entry : example::entries()) {
    if (random.chance(0.15)) static_cast<void>(example::add_ability(moveset, entry.name));
  }
  return moveset;
}

/// Scatters crates about the spawns, and makes the players solid, and able to shove and carry.
void add_bodies(Random& random, GameSetup& setup) {
  setup.player_layers = 1;
  for (Level& level : setup.levels) {
    for (int i = 0; i < 6; ++i) {
      const Vec2 offset{random.between(1, 5) * (i % 2 == 0 ? 1 : -1.4), -random.between(1, 2)};
      const Vec2 corner = level.spawn + offset * level.tile_size;
      level.crates.push_back(
          {.area = {corner, corner + Vec2{0.8, 0.8} * level.tile_size}, .pushable = true});
    }
  }
  for (std::size_t i = 1; i < setup.players.size(); ++i) {
    Tuning& tuning = setup.players[i].tuning;
    tuning.push = {.speed = random.between(1, 4), .characters = true};
    tuning.carry.enabled = true;
  }
}

void push_and_carry(Random& random, Recording& recording, Game& game, std::span<Input> inputs) {
  for (Input& input : inputs) {
    if (random.chance(0.05)) input.pressed |= button::carry;
  }
  if (!random.chance(0.03)) return;
  const Vec2 velocity =
      Vec2{random.between(-9, 9), -5} * game.level(game.progress().level).tile_size;
  const Command command = random.chance(0.6) ? Command{command::Lift{}} : command::Throw{velocity};
  static_cast<void>(record_command(recording, game, command::ToPlayer{0, command}));
}

Command random_command(Random& random, const RandomScene& scene) {
  const double tile = scene.level.tile_size;
  const Vec2 kick{random.between(-20, 20) * tile, random.between(-20, 5) * tile};
  const std::array<Command, std::variant_size_v<Command>> commands{
      command::Knockback{kick, random.between(0, 0.4)},
      command::ForceJump{random.between(5, 25) * tile},
      command::Teleport{place_in(scene.room, random), random.chance(0.5)},
      command::Resize{Vec2{random.between(0.3, 1.5), random.between(0.3, 2)} * tile},
      command::FlipGravity{},
      command::ApplyModifier{0, random.between(0, 2)},
      command::LockInput{random.between(0, 0.5)},
      command::Veto{actions(Action::dash, Action::air_jump)},
      command::SetRespawnPoint{scene.level.spawn},
      command::Respawn{},
      command::Launch{random.between(5, 25) * tile, random.chance(0.5), random.chance(0.5)},
      command::Refill{},
      command::SetFacing{random.below(3) - 1, random.chance(0.3)},
      command::Freeze{random.between(0, 0.4)},
      command::SetMask{random.chance(0.2) ? 2U : ~0U},
      command::Lift{},
      command::Throw{kick},
      command::SetGravity{static_cast<Gravity>(random.below(4))}};
  return commands[random.below(static_cast<int>(commands.size()))];
}

GameCommand random_game_command(Random& random, const Game& game,
                                std::span<const RandomScene> scenes) {
  const auto player = static_cast<std::uint32_t>(random.below(player_count));
  const std::uint32_t level = game.progress(player).level;
  const RandomScene& scene = scenes[level];
  if (random.chance(0.6)) return command::ToPlayer{player, random_command(random, scene)};
  if (random.chance(0.05)) return command::Restart{};

  const Vec2 feet = game.character(player).position();
  const Vec2 cell = (feet - scene.level.grids[0].origin) * (1 / scene.level.tile_size);
  const auto driven = static_cast<std::uint32_t>(scene.level.platforms.size() - 1);
  const std::vector<ColliderId>& shapes = game.colliders(level).shapes;
  const std::array<GameCommand, 8> commands{
      command::SetTile{level, 0, static_cast<int>(cell.x), static_cast<int>(cell.y - 0.2),
                       static_cast<TileId>(random.below(tile::water + 1))},
      command::MovePlatform{level, driven, place_in(scene.room, random)},
      command::TeleportPlatform{level, driven, feet - Vec2{1, 0.3} * scene.level.tile_size},
      command::TurnPlatform{level, driven, random.between(-6, 6)},
      command::Retune{player, testing::random_tuning(random)},
      command::Kill{player},
      command::SetFlag{testing::random_flags[random.below(testing::random_flags.size())],
                       random.chance(0.7)},
      command::SetEnabled{level, shapes[random.below(static_cast<int>(shapes.size()))],
                          random.chance(0.3)}};
  return commands[random.below(static_cast<int>(commands.size()))];
}

}  // namespace

std::optional<Recording> record_random_game(std::uint64_t seed) {
  Random random(seed);
  const bool has_momentum = seed % 2 == 0;
  const std::array scenes{furnished_room(random, "first", "second", has_momentum),
                          furnished_room(random, "second", "first", has_momentum)};
  GameSetup setup{.levels = {scenes[0].level, scenes[1].level}};
  setup.rules.death_time = random.between(0, 0.3);
  std::vector<testing::RandomPlayer> players;
  for (int i = 0; i < player_count; ++i) {
    setup.players.push_back(random_moveset(random, i == 0, has_momentum));
    players.emplace_back(random.bits());
  }
  const bool has_bodies = seed % 3 == 0;
  if (has_bodies) add_bodies(random, setup);
  Result<Game> made = Game::make(std::move(setup));
  if (!made) return {};

  Game& game = *made;
  Recording recording = start_recording(game);
  // A command that is refused is simply not recorded.
  const auto send = [&](const GameCommand& command) {
    static_cast<void>(record_command(recording, game, command));
  };
  std::array<Input, player_count> inputs;
  std::array<Buttons, player_count> own_buttons{};
  for (int step = 0; step < step_count; ++step) {
    if (random.chance(0.015)) send(random_game_command(random, game, scenes));
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      if (random.chance(0.04)) own_buttons[i] = button::user(random.below(8));
      inputs[i] = players[i].next();
      inputs[i].held |= own_buttons[i];
    }
    if (has_bodies) push_and_carry(random, recording, game, inputs);
    record_step(recording, game, inputs);
    for (std::uint32_t i = 0; i < inputs.size(); ++i) {
      for (const Event& event : Events(game.events(i))) {
        if (const auto reaction = example::reaction(game, i, event)) send(*reaction);
      }
    }
  }
  return recording;
}

}  // namespace surefoot::portability
