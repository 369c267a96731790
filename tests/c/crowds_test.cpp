// Crowds, crates, tile maps, turning platforms and movers through the C API.
#include <algorithm>

#include "c/game_fixture.hpp"
#include "soak/allocation_count.hpp"

namespace {

class CWorlds : public CGame {
 protected:
  void SetUp() override {
    CGame::SetUp();
    world = make_world();
    crowd = made<surefoot_crowd>([&](auto** out) { return surefoot_crowd_create(world, out); });
  }

  surefoot_character* join(double x) {
    surefoot_character* member = spawn(world, x);
    EXPECT_OK(surefoot_crowd_add(crowd, member));
    return member;
  }

  surefoot_world* world = nullptr;
  surefoot_crowd* crowd = nullptr;
};

TEST_F(CWorlds, ACrowdStepsEachCharacterAndSaysWhoseEachEventIs) {
  join(2);
  surefoot_character* jumper = join(10);
  const surefoot_input inputs[] = {{SUREFOOT_BUTTON_RIGHT, 0, {}}, {SUREFOOT_BUTTON_JUMP, 0, {}}};
  std::vector poses(2, sized<surefoot_pose>());
  ASSERT_OK(surefoot_crowd_step(crowd, inputs, nullptr, poses.data(), 2));
  std::vector events(16, sized<surefoot_event_details>());
  std::size_t count = 0;
  ASSERT_OK(surefoot_crowd_get_events(crowd, events.data(), events.size(), &count));
  events.resize(count);
  const auto jump = std::ranges::find_if(
      events, [](const auto& each) { return each.event.type == SUREFOOT_EVENT_JUMP; });
  ASSERT_NE(jump, events.end());
  EXPECT_EQ(jump->character, 1U);
  std::size_t own = 0;
  ASSERT_OK(surefoot_character_get_events(jumper, nullptr, 0, &own));
  EXPECT_EQ(own, static_cast<std::size_t>(
                     std::ranges::count(events, 1U, &surefoot_event_details::character)));

  for (int i = 1; i < 20; ++i)
    ASSERT_OK(surefoot_crowd_step(crowd, inputs, nullptr, poses.data(), 2));
  EXPECT_NEAR(poses[0].position.x, 4, 1e-9);
  EXPECT_NEAR(poses[0].previous.x, 3.9, 1e-9);
  EXPECT_NEAR(poses[1].position.y, -2, 0.01);
  EXPECT_EQ(poses[1].grounded, 0);
  auto info = sized<surefoot_world_info>();
  ASSERT_OK(surefoot_world_get_info(world, &info));
  EXPECT_EQ(info.step_number, 20U);
}

TEST_F(CWorlds, ASolidCharacterLiftsACrateAndPutsItDown) {
  const surefoot_rect area{{2.5, -1}, {3.5, 0}};
  surefoot_collider crate = 0;
  ASSERT_OK(surefoot_world_add_crate(world, &area, nullptr, &crate));
  surefoot_character* porter = join(2);
  ASSERT_OK(surefoot_character_set_collider(porter, SUREFOOT_KIND_SOLID, 5, 1));
  auto hit = sized<surefoot_hit_details>();
  ASSERT_OK(surefoot_character_touching(porter, 1, 0, &hit));
  EXPECT_EQ(hit.hit.collider, crate);

  auto order = defaults(surefoot_command_defaults);
  auto pose = sized<surefoot_body_pose>();
  const auto obey = [&](std::int32_t type) {
    const surefoot_input still{};
    order.type = type;
    order.collider = crate;
    ASSERT_OK(surefoot_character_apply(porter, &order));
    for (int i = 0; i < 60; ++i) ASSERT_OK(surefoot_crowd_step(crowd, &still, nullptr, nullptr, 1));
    ASSERT_OK(surefoot_world_get_body(world, crate, &pose));
  };
  obey(SUREFOOT_COMMAND_LIFT);
  EXPECT_NEAR(pose.bounds.max.y, -1, 1e-6);
  EXPECT_NE(pose.holder, 0U);
  obey(SUREFOOT_COMMAND_THROW);
  EXPECT_NEAR(pose.bounds.max.y, 0, 1e-6);
  EXPECT_EQ(pose.holder, 0U);
  order.type = SUREFOOT_COMMAND_KILL;
  EXPECT_TRUE(fails_with(surefoot_character_apply(porter, &order), SUREFOOT_INVALID,
                         "only a game takes this command"));
}

TEST_F(CWorlds, ACrowdRefusesMembersThatCannotStep) {
  surefoot_character* first = join(2);
  EXPECT_TRUE(fails_with(surefoot_crowd_add(crowd, first), SUREFOOT_INVALID, "already"));
  EXPECT_TRUE(fails_with(surefoot_crowd_add(crowd, spawn(make_world(), 2)), SUREFOOT_INVALID,
                         "another world"));
  ASSERT_OK(surefoot_character_make_solid(first, 1));
  surefoot_character* copy = nullptr;
  ASSERT_OK(surefoot_character_copy(first, world, &copy));
  ASSERT_OK(surefoot_crowd_add(crowd, copy));
  const surefoot_input inputs[2] = {};
  EXPECT_TRUE(fails_with(surefoot_crowd_step(crowd, inputs, nullptr, nullptr, 1), SUREFOOT_INVALID,
                         "has 2 characters"));
  EXPECT_TRUE(fails_with(surefoot_crowd_step(crowd, inputs, nullptr, nullptr, 2), SUREFOOT_INVALID,
                         "and its copy"));
  ASSERT_OK(surefoot_destroy(copy));
  EXPECT_TRUE(fails_with(surefoot_crowd_step(crowd, inputs, nullptr, nullptr, 2),
                         SUREFOOT_STALE_HANDLE, "character 1 has been destroyed"));
  ASSERT_OK(surefoot_crowd_remove(crowd, 1));
  EXPECT_OK(surefoot_crowd_step(crowd, inputs, nullptr, nullptr, 1));
}

TEST_F(CWorlds, OnlyTheCharacterThatMadeAColliderTakesItAway) {
  surefoot_character* hero = join(2);
  ASSERT_OK(surefoot_character_make_solid(hero, 1));
  auto details = sized<surefoot_state_details>();
  ASSERT_OK(surefoot_character_get_details(hero, &details));
  std::vector<std::uint8_t> bytes(4096);
  std::size_t size = 0;
  ASSERT_OK(surefoot_character_save(hero, bytes.data(), bytes.size(), &size));
  for (const bool from_bytes : {false, true}) {
    surefoot_character* snapshot = nullptr;
    ASSERT_OK(surefoot_character_create(world, tuning, 9, 0, &snapshot));
    ASSERT_OK(from_bytes ? surefoot_character_load(snapshot, bytes.data(), size)
                         : surefoot_character_assign(snapshot, hero));
    ASSERT_OK(surefoot_character_assign(hero, snapshot));
    ASSERT_OK(surefoot_destroy(snapshot));
    auto pose = sized<surefoot_body_pose>();
    EXPECT_OK(surefoot_world_get_body(world, details.collider, &pose));
  }
}

TEST_F(CWorlds, AWorldRefusesMechanismsThatOnlyAGameRuns) {
  auto material = defaults(surefoot_material_defaults);
  material.crumbles_after = 1;
  const std::vector<surefoot_vec2> points = corners_of(20, -9, 2, 1);
  auto piece = defaults(surefoot_piece_defaults);
  piece.points = points.data();
  piece.point_count = points.size();
  piece.material = &material;
  EXPECT_TRUE(fails_with(surefoot_world_add_piece(world, &piece, nullptr), SUREFOOT_INVALID,
                         "only a game"));
}

TEST_F(CWorlds, CrowdsAndGamesStepWithoutAllocating) {
  auto ability = defaults(surefoot_ability_defaults);
  ability.name = "idle";
  ability.before = [](void*, surefoot_ability_context*) -> surefoot_status { return SUREFOOT_OK; };
  ASSERT_OK(surefoot_moveset_add_ability(moveset, &ability));
  add_key_gate_and_goal();
  start();
  join(2);
  ASSERT_OK(surefoot_character_make_solid(join(6), 1));
  const surefoot_input inputs[] = {{SUREFOOT_BUTTON_RIGHT, 0, {}}, {SUREFOOT_BUTTON_JUMP, 0, {}}};
  std::vector poses(2, sized<surefoot_pose>());
  const std::size_t before = surefoot::testing::allocation_count();
  ASSERT_GT(before, 0U);
  surefoot_status statuses = SUREFOOT_OK;
  for (int i = 0; i < 200; ++i) {
    statuses |= surefoot_crowd_step(crowd, inputs, nullptr, poses.data(), 2);
    statuses |= surefoot_game_step(game, inputs, nullptr, 1, nullptr);
  }
  EXPECT_EQ(surefoot::testing::allocation_count(), before);
  EXPECT_EQ(statuses, SUREFOOT_OK);
}

TEST_F(CWorlds, AnEnginesOwnTileIdsAreMappedByTheFirstRuleThatIncludesThem) {
  auto ice = defaults(surefoot_material_defaults);
  ASSERT_OK(surefoot_surface_defaults(&ice.surface));
  ice.surface.grip = 0.125;
  std::vector rules(3, defaults(surefoot_tile_rule_defaults));
  rules[0].first_id = rules[0].last_id = 70'005;
  rules[0].material = &ice;
  rules[1].first_id = 70'000;
  rules[1].last_id = 70'009;
  rules[2].first_id = rules[2].last_id = -3;
  rules[2].tile = SUREFOOT_TILE_SLOPE_UP;
  const std::int32_t ids[] = {70'009, 70'005, 12, -3};
  auto map = defaults(surefoot_tile_map_defaults);
  map.width = 4;
  map.height = 1;
  map.ids = ids;
  map.origin = {0, -10};
  map.rules = rules.data();
  map.rule_count = rules.size();
  surefoot_collider grid = 0;
  ASSERT_OK(surefoot_world_add_tile_map(world, &map, &grid));

  const auto look_down = [&](double x, surefoot_collider ignored = 0) {
    const surefoot_rect point{{x, -12}, {x, -12}};
    auto hit = sized<surefoot_hit_details>();
    EXPECT_OK(surefoot_world_cast_details(world, &point, 0, 20, SUREFOOT_BLOCKING_KINDS, 1, ignored,
                                          &hit));
    return hit;
  };
  EXPECT_EQ(look_down(0.5).hit.surface.grip, 1);
  EXPECT_EQ(look_down(1.5).hit.surface.grip, 0.125);
  EXPECT_EQ(look_down(1.5).column, 1);
  EXPECT_NEAR(look_down(1.5, grid).point.y, 0, 1e-6);
  EXPECT_NEAR(look_down(2.5).point.y, 0, 1e-6);
  EXPECT_NEAR(look_down(3.25).point.y, -9.25, 1e-6);
  std::uint16_t tile = 0;
  ASSERT_OK(surefoot_tile_map_translate(&map, 70'005, &tile));
  ASSERT_OK(surefoot_world_set_tile(world, grid, 2, 0, tile));
  EXPECT_EQ(look_down(2.5).hit.surface.grip, 0.125);
  ASSERT_OK(surefoot_world_set_enabled(world, grid, 0));
  EXPECT_NEAR(look_down(0.5).point.y, 0, 1e-6);
  std::swap(rules[0], rules[1]);
  EXPECT_TRUE(fails_with(surefoot_world_add_tile_map(world, &map, nullptr), SUREFOOT_INVALID,
                         "rule 1 would never apply"));
  rules[1].last_id = 0;
  EXPECT_TRUE(fails_with(surefoot_world_add_tile_map(world, &map, nullptr), SUREFOOT_INVALID,
                         "rule 1 has a last_id below"));
}

TEST_F(CWorlds, PlatformsSpinAndAreTurned) {
  const std::vector<surefoot_vec2> points = corners_of(20, -9, 2, 1);
  const surefoot_vec2 pivot{21, -9};
  auto piece = defaults(surefoot_piece_defaults);
  piece.points = points.data();
  piece.point_count = points.size();
  piece.pivot = &pivot;
  surefoot_collider driven = 0;
  surefoot_collider wheel = 0;
  ASSERT_OK(surefoot_world_add_piece(world, &piece, &driven));
  piece.spin_degrees_per_second = 30;
  ASSERT_OK(surefoot_world_add_piece(world, &piece, &wheel));
  ASSERT_OK(surefoot_world_set_step_number(world, 59));
  ASSERT_OK(surefoot_world_turn_platform(world, driven, 3));
  ASSERT_OK(surefoot_world_step(world));
  auto details = sized<surefoot_platform_details>();
  ASSERT_OK(surefoot_world_get_platform_details(world, wheel, &details));
  EXPECT_NEAR(details.degrees, 30, 1e-9);
  ASSERT_OK(surefoot_world_get_platform_details(world, driven, &details));
  EXPECT_EQ(details.degrees, 3);
  EXPECT_EQ(details.previous_degrees, 0);
}

TEST_F(CWorlds, AMoverLandsAndSlidesAlongTheFloor) {
  auto mover = defaults(surefoot_mover_defaults);
  mover.position = {2, -0.05};
  mover.velocity = {6, 6};
  ASSERT_OK(surefoot_move_and_slide(world, &mover));
  EXPECT_NEAR(mover.position.x, 2.1, 1e-9);
  EXPECT_NEAR(mover.position.y, 0, 1e-9);
  EXPECT_EQ(mover.velocity.y, 0);
  EXPECT_EQ(mover.grounded, 1);
  mover.size.x = 0;
  EXPECT_EQ(surefoot_move_and_slide(world, &mover), SUREFOOT_INVALID);

  surefoot_vec2 pixel{};
  ASSERT_OK(surefoot_character_pixel_position(spawn(world, 2.3), 1, 4, &pixel));
  EXPECT_EQ(pixel.x, 9);
}

}  // namespace
