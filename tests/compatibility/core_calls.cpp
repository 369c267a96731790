#include <array>

#include "compatibility/yard.hpp"
#include "surefoot/base/clock.hpp"
#include "surefoot/character/character.hpp"
#include "surefoot/character/measure.hpp"
#include "surefoot/motor/settings.hpp"

namespace surefoot::compatibility {
namespace {

TEST(Release1, Base) {
  FixedClock clock(60, 5);
  EXPECT_EQ(clock.advance(0.025), 1);
  EXPECT_NEAR(clock.alpha(), 0.5, 1e-9);
  InputLatch latch;
  latch.feed({.held = *find_button("jump") | button::user(2), .stick = {1, 0}, .look = {3, 4}});
  EXPECT_EQ(latch.pending_look(), (Vec2{3, 4}));
  EXPECT_EQ(button_names(latch.take().pressed), "jump+user2");
  const Result<Timetable> table = Timetable::make(
      {.waypoints = {{.at = {0, 0}, .pause = 1}, {{4, 0, 0}}}, .speed = 2, .mode = PathMode::once});
  EXPECT_EQ(table->duration(), 3);
  Vec2 point{1, 1};
  point += {3, 2};
  point -= {1, 1};
  EXPECT_EQ(point, (Vec2{3, 2}));
  EXPECT_EQ(FixedClock(120).advance(1), 10);
  EXPECT_EQ(table->position_at(2), (Vec3{2, 0, 0}));
}

TEST(Release1, Settings) {
  Tuning tuning = presets().front().tuning();
  EXPECT_TRUE(tuning == *preset("nimble"));
  EXPECT_TRUE(set_setting(tuning, "jump.height", 4) && parse_setting(tuning, "wall.hold", "push"));
  const Setting& height = **find_setting("jump.height");
  EXPECT_EQ(height.group(), "jump");
  EXPECT_EQ(format_setting(rescaled(tuning, 16), height), "64");
  EXPECT_GE(settings().size(), 100U);
  EXPECT_TRUE(validate(tuning));
  EXPECT_EQ(preset("none").error().code, ErrorCode::not_found);
  EXPECT_NEAR(measure(tuning, {.limits = false})->full_jump.height, 4, 1e-3);
}

TEST(Release1, World) {
  World world = *World::make({.tile_size = 1, .step_rate = 60, .y_up = false, .fall_limit = 9});
  const ColliderId grid = *world.add_tiles(4, 1, [](int, int) { return true; }, {0, 0});
  EXPECT_TRUE(world.add_tiles({.width = 1,
                               .height = 1,
                               .cells = {tile::water},
                               .origin = {9, 9},
                               .types = standard_tile_types()}));
  EXPECT_TRUE(world.set_tile(grid, 3, 0, tile::slope_down));
  EXPECT_EQ(*world.tile(grid, 3, 0), tile::slope_down);
  const ColliderId shape =
      *world.add_shape({.points = {{0, -5}, {4, -5}}, .surface = {.kind = Kind::one_way}});
  EXPECT_TRUE(world.remove(shape) && !world.contains(shape));
  const ColliderId lift = *world.add_platform({.shape = {corners({{0, 0}, {1, 1}})}});
  EXPECT_TRUE(world.teleport_platform(lift, {20, 0}) && world.move_platform(lift, {21, 0}));
  const World saved = world;
  world.set_step_number(6);
  world.step();
  EXPECT_EQ(world.step_number(), 7U);
  EXPECT_NE(world.hash(), saved.hash());
  EXPECT_EQ(world.platform(lift)->velocity.x, world.settings().step_rate);

  const Filter solids{.kinds = kinds(Kind::solid), .mask = 1, .ignore = lift};
  EXPECT_EQ(world.cast_ray({1, -1}, {0, 2}, solids).value().collider, grid);
  EXPECT_EQ(world.cast_box({{1, -2}, {2, -1}}, {0, 2}).value().fraction, 0.5);
  std::array<Overlap, 4> found{};
  EXPECT_EQ(world.overlap({{9, 9}, {10, 10}}, found, {all_kinds}), 1U);
  int shapes = 0;
  world.visit_shapes({{19, -1}, {23, 2}}, [&](ColliderId, const Shape&) { ++shapes; });
  EXPECT_EQ(shapes, 1);
  Mover mover{.position = {1, -0.1}, .velocity = {0, 30}, .size = {1, 1}};
  EXPECT_TRUE(move_and_slide(world, mover) && mover.contacts.ground);
}

class Hover final : public Ability {
 public:
  std::string_view name() const override { return "hover"; }
  std::size_t memory_size() const override { return 1; }
  Buttons buttons() const override { return button::user(0); }
  void before(AbilityContext& context) const override {
    if ((context.input.pressed & buttons()) == 0) return;
    Body& body = context.body;
    const bool on_floor = body.cast({}, {0, 1}) && body.cast_ray(body.position(), {0, 1}) &&
                          body.overlap({{0, 0}, {1, 1}}, blocking_kinds) &&
                          body.resize(body.size());
    body.nudge({0, -1});
    context.take_control = !context.outranked;
    context.velocity = {};
    context.emit(7, on_floor ? 1 : 0);
  }
  void after(AbilityContext& context) const override { context.memory[0] += context.seconds; }
  bool climbable(const Hit& /*wall*/, bool so_far) const override { return so_far; }
};

TEST(Release1, Character) {
  World world = *make_world(yard(), 60);
  const Tuning tuning = *preset("nimble");
  const Motor motor = *Motor::make({.tuning = tuning,
                                    .modifiers = {*preset("lantern")},
                                    .abilities = {std::make_shared<Hover>()}},
                                   1, 60);
  EXPECT_EQ(motor.moveset().modifiers.size(), 1U);
  Character hero = *Character::spawn(world, tuning, {2, 0});
  EXPECT_TRUE(hero.set_motor(motor));
  hero.set_mask(1);
  const CharacterState start = hero.state();
  EXPECT_TRUE(hero.grounded() && hero.facing() == 1 && hero.ground_distance(world) == 0);
  EXPECT_EQ(motor.jumps_left(start.motor) + motor.air_dashes_left(start.motor), 2);
  EXPECT_EQ(motor.air_time(start.motor) + motor.hang_time_left(start.motor),
            motor.stamina_left(start.motor));

  Events events = hero.step(world, {.held = button::user(0)});
  EXPECT_EQ(events.find(EventType::custom)->value, 1);
  EXPECT_EQ(describe(*events.find(EventType::custom)).substr(0, 14), "ability 0 sent");
  EXPECT_FALSE(events.begin()->collider);
  EXPECT_EQ(name(Refusal::none_left), "none_left");
  EXPECT_EQ(motor.tuning(hero.state().motor), motor.tuning());
  EXPECT_EQ(name(hero.action()), "custom");
  EXPECT_EQ(hero.drawn_position(0.5).y, hero.bounds().max.y / 2);
  EXPECT_NE(hash(hero.state()), hash(start));
  for (const Command& command :
       std::vector<Command>{command::Knockback{{1, -1}, 0.1}, command::ForceJump{5},
                            command::Teleport{{3, -1}, true}, command::Resize{{1, 1}},
                            command::FlipGravity{}, command::ApplyModifier{0, 1},
                            command::LockInput{1}, command::Veto{actions(Action::dash)},
                            command::SetRespawnPoint{{5, -3}}, command::Respawn{}}) {
    EXPECT_TRUE(hero.apply(world, command));
  }
  EXPECT_EQ(hero.position(), (Vec2{5, -3}));

  hero.restore(start);
  *hero.make_solid(world, 1);
  const Input jump{.held = button::jump};
  step_all(world, {&hero, 1}, {&jump, 1}, {&events, 1});
  EXPECT_EQ(hero.velocity().y, -*hero.motor().tuning().jump.speed);
  EXPECT_EQ(events.begin()->jump_kind(), JumpKind::ground);
  EXPECT_EQ(describe(*events.begin()), "ground jump");
  EXPECT_TRUE(events.has(EventType::started) && !events.overflowed());
  events.clear();
  events.add(Event{EventType::enter_zone, 1, 0, 0, {}, {}});
  const Event& last = *(events.end() - 1);
  EXPECT_TRUE(events.size() == 1 && !events.empty() && last.zone() == Kind::one_way &&
              last.action() == Action::run && last.refusal() == Refusal::too_early);
}

}  // namespace
}  // namespace surefoot::compatibility
