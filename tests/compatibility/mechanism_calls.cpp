// The calls for mechanisms and for a game's own logic, which came after release 1.
#include "compatibility/yard.hpp"
#include "surefoot/game/recording.hpp"

namespace surefoot::compatibility {
namespace {

class Doorman final : public Logic {
 public:
  std::string_view name() const override { return "doorman"; }
  std::size_t memory_size() const override { return 2; }
  std::size_t searched_size() const override { return 1; }
  void step(LogicContext& context) const override {
    ++context.memory[1];
    context.drive(context.inputs.size(), {.held = button::right});
    *context.set_flag("night", context.game.is_pressed(0, 0));
    *context.apply(command::ToPlayer{0, command::Refill{}});
  }
};

TEST(Release2, MechanismsAndLogic) {
  const Level level{
      .shapes = {{.points = corners({{-9, 0}, {9, 1}}), .surface = {.tag = 3}},
                 {.points = corners({{4, -2}, {5, 0}}), .mechanism = {.unless = "open"}}},
      .markers = {{.kind = MarkerKind::flag_switch, .area = {{-1, 0}, {1, 1}}, .sets = "open"},
                  {.area = {{7, -1}, {8, 0}}, .unless = "night"}}};
  const auto logic = std::make_shared<Doorman>();
  Game game = *Game::make({.levels = {level},
                           .players = {{*preset("nimble")}},
                           .characters = {{.spawn = {2, 0}}},
                           .logic = logic});
  Recording recording = start_recording(game);
  for (int i = 0; i < 31; ++i) record_step(recording, game, Input{});
  EXPECT_EQ(game.character_count(), 2U);
  EXPECT_NEAR(game.character(1).position().x, 6, 1e-9);
  EXPECT_TRUE(game.flag("open"));
  EXPECT_FALSE(game.is_present(0, 1));
  EXPECT_EQ(game.memory()[1], 31);
  EXPECT_EQ(game.character().touching(game.world(0), {0, 1})->surface.tag, 3U);
  EXPECT_EQ(game.character(1).pixel_position(game.world(0), 1, 16), (Vec2{96, 0}));
  EXPECT_TRUE(verify(*load_recording(save(recording), {}, logic)));

  World world = game.world(0);
  const ColliderId gate = game.colliders(0).shapes[1];
  EXPECT_FALSE(world.is_enabled(gate));
  EXPECT_TRUE(world.set_enabled(gate, true));
  EXPECT_EQ(world.cast_ray({0, -1}, {9, 0})->point, (Vec2{4, -1}));
}

}  // namespace
}  // namespace surefoot::compatibility
