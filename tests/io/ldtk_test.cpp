#include "fixtures.hpp"
#include "surefoot/game/game.hpp"
#include "surefoot/motor/presets.hpp"

namespace surefoot::io_test {
namespace {

/// A level of 2 by 2 cells of 8 pixels, whose only layer is an IntGrid.
std::string ldtk_level(const std::string& name,
                       const std::string& cells = R"("intGridCsv": [0, 0, 1, 1])") {
  return R"({"identifier": ")" + name + R"(", "worldX": -1, "worldY": -1, "pxWid": 16, "pxHei": 16,
    "layerInstances": [{"__identifier": "IntGrid", "__type": "IntGrid", "layerDefUid": 1,
                        "__cWid": 2, "__cHei": 2, "__gridSize": 8, )" +
         cells + "}]}";
}

TEST(Ldtk, LoadsALevelAndAllThatCanBeWalkedTo) {
  LoadReport report;
  const LoadedLevel loaded = *load_level(fixture("ldtk/keep.ldtk"), {}, &report);
  EXPECT_EQ(loaded.level.name, "West+");
  EXPECT_EQ(loaded.level.spawn, (Vec2{20, 32}));
  EXPECT_EQ(loaded.bounds, (Rect{{0, 0}, {128, 40}}));
  EXPECT_EQ(loaded.counts, (LevelCounts{.solid = 19,
                                        .one_way = 2,
                                        .ladder = 2,
                                        .hazard = 1,
                                        .water = 1,
                                        .platform = 1,
                                        .pickup = 1,
                                        .goal = 1,
                                        .door = 1}));
  EXPECT_EQ(kinds_at(loaded.level, {52, 20}), "ladder");
  EXPECT_EQ(kinds_at(loaded.level, {116, 36}), "water");
  EXPECT_EQ(kinds_at(loaded.level, {124, 12}), "hazard");
  EXPECT_EQ(only_marker(loaded.level, MarkerKind::goal).area, (Rect{{104, 16}, {112, 32}}));
  EXPECT_EQ(loaded.level.platforms.at(0).path, (Path{{{{72, 8}}, {{96, 8}}}, 16}));
  EXPECT_EQ(report.files.size(), 3U);
}

TEST(Ldtk, TheCharacterWalksFromOneLevelIntoItsNeighbour) {
  Game game = *Game::make({levels_to_play(fixture("ldtk/keep.ldtk")), {{*preset("nimble")}}});
  const Input right{.held = button::right};
  for (int step = 0; step < 120 && game.character(0).position().x < 96; ++step) {
    game.step({&right, 1});
    ASSERT_EQ(game.character(0).position().y, 32);
  }
  EXPECT_GE(game.character(0).position().x, 96);
}

TEST(Ldtk, ReferencesLinkDoorsAcrossDepths) {
  const std::filesystem::path file = fixture("ldtk/keep.ldtk");
  const Level upper = load_level(file)->level;
  const Marker& down = only_marker(upper, MarkerKind::door);
  const Level vault = load_level(file, {.level = down.to_level})->level;
  const Marker& up = only_marker(vault, MarkerKind::door);
  EXPECT_EQ(vault.name, "Vault");
  EXPECT_EQ(down.to_entry, up.name);
  EXPECT_EQ(up.to_entry, down.name);
  EXPECT_EQ(load_level(file, {.level = up.to_level})->level, upper);
}

TEST(Ldtk, OneLevelKeepsItsOwnCoordinates) {
  const LoadedLevel east = *load_level(fixture("ldtk/keep.ldtk"), {.level = "east"});
  EXPECT_EQ(kinds_at(east.level, {52, 36}), "water");
  EXPECT_TRUE(east.spawn_guessed);
  EXPECT_EQ(load_levels(fixture("ldtk/keep.ldtk"))->size(), 3U);
}

TEST(Ldtk, TheLevelsOfALinearLayoutStayApartAsDoWorlds) {
  const Folder folder;
  const std::string levels = "[" + ldtk_level("One") + "," + ldtk_level("Two") + "]";
  const std::filesystem::path file =
      folder.write("p.json", R"({"defs": {}, "levels": [], "worlds": [
    {"identifier": "Wide", "worldLayout": "LinearHorizontal", "levels": )" +
                                 levels + R"(},
    {"identifier": "Tall", "worldLayout": "LinearVertical", "levels": )" +
                                 levels + "}]}");
  EXPECT_EQ(load_level(file)->bounds, (Rect{{0, 0}, {16, 16}}));
  EXPECT_EQ(load_level(file, {.level = "Tall/One+"})->bounds, (Rect{{0, 0}, {16, 16}}));
  EXPECT_EQ(load_levels(file)->at(3).level.name, "Tall/Two");
}

TEST(Ldtk, LayerOffsetsApplyAndTheOldSparseGridIsRead) {
  const std::string cells = R"("__pxTotalOffsetX": 3, "__pxTotalOffsetY": -2,
                               "intGrid": [{"coordId": 3, "v": 0}, {"coordId": 0, "v": 1}])";
  const Level level =
      load_text(R"({"defs": {"layers": [{"uid": 1, "intGridValues": [{"identifier": "wall"},
    {"identifier": "lava"}]}]}, "levels": [)" +
                ldtk_level("Old", cells) + "]}")
          ->level;
  EXPECT_EQ(kinds_at(level, {18, 7}), "solid");
  EXPECT_EQ(kinds_at(level, {4, -1}), "hazard");
}

TEST(Ldtk, TilesAreDrawnFromTheBottomLayerUpWithTheirFlips) {
  const std::vector<Sprite> sprites =
      sprites_of(load_level(fixture("ldtk/keep.ldtk"), {.level = "West"})->art);
  ASSERT_EQ(sprites.size(), 3U);
  EXPECT_EQ(sprites[0].tint, (Color{0x20, 0x30, 0x40}));
  EXPECT_EQ(sprites[1].corner, (Vec2{8, 32}));
  EXPECT_EQ(sprites[1].across, (Vec2{-8, 0}));
  EXPECT_EQ(sprites[2].marker, 0);
}

TEST(Ldtk, BadProjectsNameTheirFault) {
  const auto project = [](const std::string& level) {
    return load_text(R"({"defs": {}, "levels": [)" + level + "]}");
  };
  const std::string external =
      R"({"pxWid": 8, "pxHei": 8, "layerInstances": null, "externalRelPath": "FILE"})";
  EXPECT_TRUE(fails_with(project(ldtk_level("A", R"("intGridCsv": [0, 0, 1])")),
                         {"intGridCsv", "truncated"}));
  EXPECT_TRUE(
      fails_with(project(replaced(ldtk_level("A"), ": 2,", ": 900000,")), {"64 million cells"}));
  EXPECT_TRUE(
      fails_with(project(replaced(external, "FILE", "gone.ldtkl")), {"gone.ldtkl", "missing"}));
  EXPECT_TRUE(fails_with(project(replaced(external, "FILE", "test.map")), {"cycle"}));
  EXPECT_TRUE(fails_with(project(""), {"no level"}));
}

}  // namespace
}  // namespace surefoot::io_test
