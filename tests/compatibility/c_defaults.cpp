// The defaults of the C structs that begin with their size. Programs rely on what they leave unset.
#include <gtest/gtest.h>

#include <cmath>

#include "surefoot/surefoot.h"

namespace surefoot::compatibility {
namespace {

TEST(CDefaults, OfGeometry) {
  surefoot_material material;
  ASSERT_EQ(surefoot_material_defaults(&material, sizeof material), SUREFOOT_OK);
  EXPECT_EQ(material.surface.kind, SUREFOOT_KIND_SOLID);
  EXPECT_EQ(material.gravity, -1);
  EXPECT_TRUE(std::isnan(material.crumbles_after));
  surefoot_piece piece;
  ASSERT_EQ(surefoot_piece_defaults(&piece, sizeof piece), SUREFOOT_OK);
  EXPECT_EQ(piece.path, nullptr);
  surefoot_tile_rule rule;
  ASSERT_EQ(surefoot_tile_rule_defaults(&rule, sizeof rule), SUREFOOT_OK);
  EXPECT_EQ(rule.tile, SUREFOOT_TILE_SOLID);
  surefoot_tile_map map;
  ASSERT_EQ(surefoot_tile_map_defaults(&map, sizeof map), SUREFOOT_OK);
  EXPECT_EQ(map.other_tile, SUREFOOT_TILE_EMPTY);
  surefoot_marker_details marker;
  ASSERT_EQ(surefoot_marker_details_defaults(&marker, sizeof marker), SUREFOOT_OK);
  EXPECT_TRUE(std::isnan(marker.seconds));
  surefoot_level_options options;
  ASSERT_EQ(surefoot_level_options_defaults(&options, sizeof options), SUREFOOT_OK);
  EXPECT_EQ(options.alone, 0);
  surefoot_mover mover;
  ASSERT_EQ(surefoot_mover_defaults(&mover, sizeof mover), SUREFOOT_OK);
  EXPECT_EQ(mover.max_slope_degrees, 50);
  EXPECT_EQ(surefoot_mover_defaults(&mover, 0), SUREFOOT_INVALID);
}

TEST(CDefaults, OfGames) {
  surefoot_game_setup game;
  ASSERT_EQ(surefoot_game_setup_defaults(&game, sizeof game), SUREFOOT_OK);
  EXPECT_EQ(game.warp_time, 1);
  EXPECT_TRUE(std::isnan(game.step_rate));
  surefoot_character_setup character;
  ASSERT_EQ(surefoot_character_setup_defaults(&character, sizeof character), SUREFOOT_OK);
  EXPECT_EQ(character.mask, SUREFOOT_ALL_LAYERS);
  surefoot_command order;
  ASSERT_EQ(surefoot_command_defaults(&order, sizeof order), SUREFOOT_OK);
  EXPECT_EQ(order.character, 0U);
  surefoot_ability ability;
  ASSERT_EQ(surefoot_ability_defaults(&ability, sizeof ability), SUREFOOT_OK);
  EXPECT_EQ(ability.thread_safe, 0);
  surefoot_logic logic;
  ASSERT_EQ(surefoot_logic_defaults(&logic, sizeof logic), SUREFOOT_OK);
  EXPECT_EQ(logic.thread_safe, 0);
}

TEST(CDefaults, OfSearchesAndPresentation) {
  surefoot_budget budget;
  ASSERT_EQ(surefoot_budget_defaults(&budget, sizeof budget), SUREFOOT_OK);
  EXPECT_EQ(budget.bytes, 1U << 30U);
  surefoot_check_options options;
  ASSERT_EQ(surefoot_check_options_defaults(&options, sizeof options), SUREFOOT_OK);
  EXPECT_EQ(options.resolution, 1);
  EXPECT_EQ(options.traps, 1);
  surefoot_animation_style style;
  ASSERT_EQ(surefoot_animation_style_defaults(&style, sizeof style), SUREFOOT_OK);
  EXPECT_TRUE(std::isnan(style.moving_speed));
  surefoot_camera_settings camera;
  ASSERT_EQ(surefoot_camera_settings_defaults(&camera, sizeof camera), SUREFOOT_OK);
  EXPECT_EQ(camera.follow_rate, 5);
}

}  // namespace
}  // namespace surefoot::compatibility
