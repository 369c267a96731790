#include "pairs/pair_scenes.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

#include "surefoot/motor/presets.hpp"

// Scenes are laid out in tiles with heights measured upward, and turned into a level last.
namespace surefoot::testing {
namespace {

using namespace button;

constexpr double half_width = 0.4;
constexpr double body_height = 1.5;
/// A circumstance tags its surfaces. A joint has one tag on each side.
constexpr std::uint32_t first_tag = 1;
constexpr std::uint32_t second_tag = 2;

struct Block {
  Rect area{};
  Surface surface{};
  Vec2 velocity{};
  Vec2 shear{};  ///< How far x leans for each tile of height, and how far y rises for each of x.
  bool as_grid = false;

  bool upright() const { return area.max.y - area.min.y > area.max.x - area.min.x; }
  bool is_zone() const { return surface.kind == Kind::ladder || surface.kind == Kind::water; }
};

/// An action with what it needs, and the places at which a circumstance can meet it.
struct Rig {
  std::string name{};
  Actions action = 0;
  std::vector<Phase> script{};
  double spawn_height = 0;
  std::vector<Block> blocks{};  ///< Apart from the floor.
  Vec2 midway{};  ///< It passes this x on the floor, or this height on a wall or ladder.
  double water_level = 0.6;
  Rect ceiling{};

  // Circumstances set these.
  Vec2 place_velocity{};
  bool flipped = false;
  double stick_degrees = 0;
  std::uint32_t tags = first_tag;
};

Rect ceiling_at(double height, double from_x = -20) {
  return {{from_x, height}, {60, height + 1}};
}

Block wall(double top) {
  return {{{half_width, -1}, {half_width + 4, top}}};
}

std::vector<Rig> rigs() {
  const GameCommand knockback = command::ToPlayer{0, command::Knockback{{8, -24}, 0.15}};
  return {
      {.name = "run",
       .action = actions(Action::run),
       .script = {{10}, {90, right}, {70, left}, {80}},
       .midway = {4, 0},
       .ceiling = ceiling_at(body_height)},
      {.name = "crouch",
       .action = actions(Action::crouch, Action::crawl),
       .script = {{10}, {70, down}, {130, down | right}, {70}},
       .midway = {2, 0},
       .ceiling = ceiling_at(0.95, 1)},
      {.name = "slide",
       .action = actions(Action::slide),
       .script = {{10}, {40, right}, {100, right | slide}, {70}},
       .midway = {7, 0},
       .ceiling = ceiling_at(0.95, 8)},
      {.name = "jump",
       .action = actions(Action::jump),
       .script = {{10}, {23, jump}, {70}, {23, jump | right}, {70, right}, {70}},
       .ceiling = ceiling_at(2.5)},
      {.name = "dash",
       .action = actions(Action::dash),
       .script = {{10}, {70, dash | right}, {20}, {1, dash | up}, {130}},
       .midway = {2, 0},
       .ceiling = ceiling_at(1.55)},
      {.name = "wall_slide",
       .action = actions(Action::wall_slide),
       .script = {{200, right}, {10}},
       .spawn_height = 8,
       .blocks = {wall(20)},
       .midway = {0, 4},
       .water_level = 4,
       .ceiling = ceiling_at(8 + body_height)},
      {.name = "climb",
       .action = actions(Action::wall_climb),
       .script = {{6, grab | right}, {110, grab | up}, {75, grab}, {200, grab | down}},
       .spawn_height = 2,
       .blocks = {wall(20)},
       .midway = {0, 4},
       .water_level = 2.3,
       .ceiling = ceiling_at(6.5)},
      {.name = "ledge",
       .action = actions(Action::ledge_hang, Action::ledge_climb),
       .script = {{80, right}, {70}, {80, up}, {70}},
       .spawn_height = 5.2,
       .blocks = {wall(6)},
       .midway = {0, 5},
       .water_level = 5.1,
       .ceiling = ceiling_at(7, half_width)},
      {.name = "ladder",
       .action = actions(Action::ladder),
       .script = {{40, up}, {70}, {100, up}, {160, down}},
       .blocks = {{{{-0.5, -1}, {0.5, 7}}, {.kind = Kind::ladder}}},
       .midway = {0, 3},
       .water_level = 3,
       .ceiling = ceiling_at(5)},
      {.name = "swim",
       .action = actions(Action::swim),
       .script = {{90, down | right}, {130, up}, {75}, {130, jump}},
       .spawn_height = 2,
       .blocks = {{{{-20, -4}, {60, 4}}, {.kind = Kind::water}}},
       .midway = {4, 0},
       .ceiling = ceiling_at(4.5)},
      {.name = "glide",
       .action = actions(Action::glide),
       .script = {{10}, {24, jump}, {2, jump | right}, {170, jump}, {10}},
       .ceiling = ceiling_at(4.85)},
      {.name = "knockback",
       .action = actions(Action::knockback),
       .script = {{10}, {.steps = 9, .held = right, .command = knockback}, {150}},
       .ceiling = ceiling_at(3)},
  };
}

// Circumstances

using Change = std::function<void(Rig&)>;

/// Changes and tags the floor and the wall.
Change to_solids(const std::function<void(Block&)>& change) {
  return [change](Rig& rig) {
    for (Block& block : rig.blocks) {
      if (block.is_zone()) continue;
      change(block);
      block.surface.tag = first_tag;
    }
  };
}

/// The floor slopes by `rise`, and so does the top of a wall, which also leans.
Change slope(double rise, double lean) {
  return to_solids([=](Block& block) { block.shear = {block.upright() ? lean : 0, rise}; });
}

void one_way(Rig& rig) {
  const Surface plank{.kind = Kind::one_way, .tag = first_tag};
  rig.blocks.front().surface = plank;
  const double shelf = rig.midway.y + 0.5;
  if (rig.midway.y > 0) rig.blocks.push_back({{{-9, shelf}, {9, shelf}}, plank});
}

Change moving_platform(Vec2 velocity) {
  return [=](Rig& rig) {
    to_solids([](Block&) {})(rig);
    for (Block& block : rig.blocks) block.velocity = velocity;
    rig.place_velocity = velocity;
  };
}

Block wind(const Rect& area, Vec2 flow) {
  return {area, {.kind = Kind::wind, .tag = first_tag, .flow = flow}};
}

/// The action's own ladder or pool moves. An action without one meets a passing gust.
void moving_zone(Rig& rig) {
  Block& own = rig.blocks.back();
  if (own.is_zone()) {
    own.velocity = {1, 0.25};
    own.surface.tag = first_tag;
    if (own.surface.kind == Kind::ladder) rig.place_velocity = own.velocity;
    return;
  }
  rig.blocks.push_back(wind({{-5, -1}, {8, 30}}, {-2, 0}));
  rig.blocks.back().velocity = {3, 0};
}

Change add_wind(double top, Vec2 flow) {
  return [=](Rig& rig) {
    const double height = std::max(rig.spawn_height, rig.midway.y) + top;
    rig.blocks.push_back(wind({{-60, -1}, {60, height}}, flow));
  };
}

/// A thin trigger marks the surface, so that being under water does not count as being at it.
void water_surface(Rig& rig) {
  if (rig.blocks.back().surface.kind != Kind::water) {
    rig.blocks.push_back({{{-20, -1}, {60, rig.water_level}}, {.kind = Kind::water}});
  }
  const double level = rig.blocks.back().area.max.y;
  rig.blocks.push_back(
      {{{-20, level - 0.01}, {60, level}}, {.kind = Kind::trigger, .tag = first_tag}});
}

/// Cuts the last block, which is the one that the action follows, in two. A pool takes the floor
/// beneath it along.
Change joint(const std::function<void(Block&, Block&)>& change) {
  return [change](Rig& rig) {
    const std::size_t count = rig.blocks.size();
    for (std::size_t i = rig.blocks.back().upright() ? count - 1 : 0; i < count; ++i) {
      Block& first = rig.blocks[i];
      Block second = first;
      const auto axis = first.upright() ? &Vec2::y : &Vec2::x;
      first.area.max.*axis = rig.midway.*axis;
      second.area.min.*axis = rig.midway.*axis;
      first.surface.tag = first_tag;
      second.surface.tag = second_tag;
      change(first, second);
      rig.blocks.push_back(second);
    }
    rig.tags = first_tag | second_tag;
  };
}

void as_grids(Block& first, Block& second) {
  first.as_grid = true;
  second.as_grid = true;
}

/// Ice meets a belt, or still water a current, that pushes back toward the joint.
void as_unlike_surfaces(Block& first, Block& second) {
  first.surface.grip = 0.5;
  second.surface.conveyor = -4;
  if (second.is_zone()) second.surface.flow = {-2, 0};
}

/// A trigger marks the tile's height beneath the ceiling.
void low_ceiling(Rig& rig) {
  const Rect beneath{rig.ceiling.min - Vec2{0, 1}, rig.ceiling.max - Vec2{0, 1}};
  rig.blocks.push_back({rig.ceiling});
  rig.blocks.push_back({beneath, {.kind = Kind::trigger, .tag = first_tag}});
}

void flipped_gravity(Rig& rig) {
  rig.flipped = true;
  rig.tags = 0;
}

Change tilted_stick(double degrees) {
  return [=](Rig& rig) {
    rig.stick_degrees = degrees;
    rig.tags = 0;
  };
}

std::vector<std::pair<std::string, Change>> circumstances() {
  return {
      {"a slope up", slope(0.3, 0.12)},
      {"a slope down", slope(-0.3, -0.03)},
      {"one-way ground", one_way},
      {"a rising platform", moving_platform({2, 1.5})},
      {"a sinking platform", moving_platform({-3, -1})},
      {"a moving zone", moving_zone},
      {"a conveyor to the right", to_solids([](Block& block) { block.surface.conveyor = 3; })},
      {"a conveyor to the left", to_solids([](Block& block) { block.surface.conveyor = -3; })},
      {"ice", to_solids([](Block& block) { block.surface.grip = 0.1; })},
      {"a bouncy surface", to_solids([](Block& block) { block.surface.bounce = 0.8; })},
      {"a side wind", add_wind(30, {-2, -1})},
      {"the top of an updraught", add_wind(1, {0, 2.5})},
      {"the water's surface", water_surface},
      {"a joint between grids", joint(as_grids)},
      {"a joint between unlike surfaces", joint(as_unlike_surfaces)},
      {"a low ceiling", low_ceiling},
      {"flipped gravity", flipped_gravity},
      {"a stick tilted clockwise", tilted_stick(-20)},
      {"a stick tilted anticlockwise", tilted_stick(20)},
  };
}

// From a rig to a level

Vec2 to_level(const Rig& rig, Vec2 point) {
  return {point.x, rig.flipped ? point.y : -point.y};
}

void add_block(Level& level, const Rig& rig, const Block& block) {
  Surface surface = block.surface;
  surface.flow = to_level(rig, surface.flow);
  const Vec2 size = block.area.max - block.area.min;
  if (block.as_grid) {
    TileGrid grid{static_cast<int>(std::lround(size.x)), static_cast<int>(std::lround(size.y))};
    grid.cells.assign(static_cast<std::size_t>(grid.width) * grid.height, 1);
    grid.origin = to_level(rig, {block.area.min.x, block.area.max.y});
    grid.types = {{surface}};
    level.grids.push_back(grid);
    return;
  }
  Shape shape{size.y > 0 ? corners(block.area) : std::vector{block.area.min, block.area.max},
              surface};
  for (Vec2& point : shape.points) {
    // A wall leans about the height at which the body starts.
    const Vec2 shift{block.shear.x * (point.y - rig.spawn_height), block.shear.y * point.x};
    point = to_level(rig, point + shift);
  }
  if (block.velocity == Vec2{}) {
    level.shapes.push_back(shape);
    return;
  }
  const Vec2 end = to_level(rig, block.velocity * 60);
  const double speed = std::hypot(block.velocity.x, block.velocity.y);
  level.platforms.push_back({shape, {{{{0, 0}}, {{end.x, end.y}}}, speed}});
}

Phase with_stick(Phase phase, double degrees) {
  const auto axis = [&](Buttons more, Buttons less) {
    return ((phase.held & more) != 0 ? 1.0 : 0) - ((phase.held & less) != 0 ? 1.0 : 0);
  };
  const Vec2 direction{axis(right, left), axis(up, down)};
  if (direction == Vec2{}) return phase;
  const double angle = std::atan2(direction.y, direction.x) + degrees * std::numbers::pi / 180;
  phase.stick = {std::cos(angle), std::sin(angle)};
  phase.held &= ~(left | right | up | down);
  return phase;
}

/// `nimble`, with the moves that it leaves off.
Tuning with_every_move() {
  Tuning tuning = *preset("nimble");
  tuning.ledge.grab = true;
  tuning.slide.enabled = true;
  tuning.fall.glide_speed = 3;
  tuning.air_jump.count = 1;
  return tuning;
}

ScriptedScene scene_of(const Rig& rig) {
  ScriptedScene scene{.tuning = with_every_move(), .place_velocity = rig.place_velocity};
  for (const Block& block : rig.blocks) add_block(scene.level, rig, block);
  const double on_slope = std::abs(rig.blocks.front().shear.y) * half_width;
  // Flipping leaves the body in place, so it spawns with its head where the feet will be.
  scene.level.spawn =
      to_level(rig, {0, rig.spawn_height + on_slope + (rig.flipped ? body_height : 0)});
  scene.level.fall_limit = 1000;
  for (Phase phase : rig.script) {
    if (phase.command && rig.flipped) {
      std::get<command::Knockback>(std::get<command::ToPlayer>(*phase.command).command)
          .velocity.y *= -1;
    }
    scene.script.push_back(rig.stick_degrees != 0 ? with_stick(phase, rig.stick_degrees) : phase);
  }
  if (rig.flipped) scene.script.front().command = command::ToPlayer{0, command::FlipGravity{}};
  return scene;
}

}  // namespace

std::vector<std::string> pair_actions() {
  std::vector<std::string> names;
  for (const Rig& rig : rigs()) names.push_back(rig.name);
  return names;
}

std::vector<PairScene> pair_scenes(const std::string& action) {
  const std::vector<Rig> all = rigs();
  Rig plain = *std::ranges::find(all, action, &Rig::name);
  plain.blocks.insert(plain.blocks.begin(), Block{{{-20, -1}, {60, 0}}});
  std::vector<PairScene> scenes;
  for (const auto& [circumstance, change] : circumstances()) {
    Rig rig = plain;
    change(rig);
    scenes.push_back({.circumstance = circumstance,
                      .scene = scene_of(rig),
                      .action = rig.action,
                      .tags = rig.tags,
                      .gravity = rig.flipped ? -1 : 1,
                      .stick_tilted = rig.stick_degrees != 0});
  }
  return scenes;
}

}  // namespace surefoot::testing
