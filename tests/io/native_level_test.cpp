#include <cmath>

#include "fixtures.hpp"

namespace surefoot::io_test {
namespace {

Result<LoadedLevel> native(const std::string& members) {
  return parse_level(R"({"format": "surefoot-level", "version": 1, )" + members + "}", "n.json");
}

TEST(NativeLevel, CellsShapesAndMarkersLandWhereTheyAreWritten) {
  const LoadedLevel loaded = *load_level(fixture("own/everything.level.json"));
  const Level& level = loaded.level;
  EXPECT_EQ(level.spawn, (Vec2{-1, 2}));
  EXPECT_EQ(level.fall_limit, 40);
  EXPECT_EQ(loaded.counts, (LevelCounts{.solid = 12,
                                        .one_way = 2,
                                        .ladder = 2,
                                        .hazard = 1,
                                        .water = 2,
                                        .platform = 1,
                                        .pickup = 2,
                                        .goal = 2,
                                        .door = 1,
                                        .checkpoint = 1,
                                        .crate = 1}));
  EXPECT_NEAR(floor_under(level, {2.5, 0}), 3.5, 1e-9);
  EXPECT_NEAR(floor_under(level, {4.5, 0}), 2.5, 1e-9);
  EXPECT_NEAR(floor_under(level, {11, 0}), 3.5, 1e-9);
  EXPECT_EQ(make_world(level, 60)->cast_ray({7, 0}, {0, 4}).value_or(Hit{}).surface.grip, 0.1);
  EXPECT_EQ(kinds_at(level, {19, 3}), "water");
  EXPECT_EQ(kinds_at(level, {2.5, 10.25}), "solid");
  EXPECT_EQ(level.shapes.at(2).surface,
            (Surface{.kind = Kind::wind, .layers = 3, .flow = {0, -9}}));
  EXPECT_EQ(level.platforms.at(0).path,
            (Path{{{{0, 6}, 0.2}, {{6, 6}}, {{6, 8}}}, 4, PathMode::loop}));
  EXPECT_EQ(only_marker(level, MarkerKind::checkpoint).area, (Rect{{8, 0}, {10, 2}}));
  EXPECT_EQ(only_marker(level, MarkerKind::label).name, "Say \"hi\" {0}");
  EXPECT_EQ(level.crates.at(0), (Crate{{{6, 0}, {7, 1}}, 3, true}));
}

TEST(NativeLevel, ReadsBackWhatItWrites) {
  const Level level = load_level(fixture("own/everything.level.json"))->level;
  EXPECT_EQ(parse_level(*format_level(level))->level, level);
}

TEST(NativeLevel, WritesMoreTileTypesThanThereAreLetters) {
  Level level{.name = "many", .grids = {{.width = 200, .height = 1}}};
  for (std::uint32_t tag = 1; tag <= 200; ++tag) {
    level.grids[0].types.push_back({.surface = {.tag = tag}});
    level.grids[0].cells.push_back(static_cast<TileId>(level.grids[0].types.size()));
  }
  EXPECT_EQ(parse_level(*format_level(level))->level, level);
  level.spawn.x = std::nan("");
  EXPECT_TRUE(fails_with(format_level(level), {"not finite"}));
}

TEST(NativeLevel, AnImportedMapKeepsItsGeometryWhenExported) {
  const Level imported = load_level(fixture("tiled/farm.world"))->level;
  const Level exported = parse_level(*format_level(imported))->level;
  EXPECT_EQ(exported.shapes, imported.shapes);
  EXPECT_EQ(exported.markers, imported.markers);
  for (int x = 1; x < 192; x += 7) {
    EXPECT_EQ(floor_under(exported, {x + 0.0, 0}), floor_under(imported, {x + 0.0, 0})) << x;
  }
}

TEST(NativeLevel, RowsMayBeRaggedAndTheSpawnKeyWins) {
  const Level level = native(R"("rows": ["P", "", " ##"], "spawn": [5, 6])")->level;
  EXPECT_EQ(level.spawn, (Vec2{5, 6}));
  EXPECT_EQ(level.grids.at(0).cells, (std::vector<TileId>{0, 0, 0, 0, 0, 0, 0, 1, 1}));
}

TEST(NativeLevel, AnotherLevelIsAFileBesideIt) {
  const Folder folder;
  const std::string text = R"({"format": "surefoot-level", "version": 1, "rows": ["P"]})";
  folder.write("cave.level.json", text);
  EXPECT_EQ(load_level(folder.write("a.json", text), {.level = "Cave"})->level.name, "cave");
  EXPECT_TRUE(fails_with(load_level(folder / "a.json", {.level = "moon"}), {"no level \"moon\""}));
}

TEST(NativeLevel, MistakesNameThePlaceAndTheCause) {
  const auto with = [](const std::string& members) {
    return native(R"("spawn": [0, 0], )" + members);
  };
  EXPECT_TRUE(fails_with(native(R"("rows": ["#"])"), {"no spawn"}));
  EXPECT_TRUE(fails_with(native(R"("rows": ["P", "P"])"), {"rows[1]", "second P"}));
  EXPECT_TRUE(
      fails_with(with("\"rows\": [\"..\",\n\".é\"]"), {"n.json:2: rows[1]", "\"é\" in column 2"}));
  EXPECT_TRUE(fails_with(with(R"("shape": [])"), {"did you mean \"shapes\""}));
  EXPECT_TRUE(fails_with(with(R"("spawn": [1, 1])"), {"twice"}));
  EXPECT_TRUE(
      fails_with(with(R"("rows": ["#"], "cell_size": [1e-9, 1])"), {"n.json", "thousandth"}));
  EXPECT_TRUE(fails_with(with(R"("tile_size": -1)"), {"tile_size"}));
  EXPECT_TRUE(fails_with(with(R"("shapes": [{"points": [[0, 0], [2, 2], [2, 0], [0, 2]]}])"),
                         {"shapes[0]", "crosses itself"}));
  EXPECT_TRUE(fails_with(with(R"("shapes": [{"points": [[0, 0], [2e6, 0]]}])"),
                         {"points[1]", "1 million tiles"}));
  EXPECT_TRUE(fails_with(with(R"("shapes": [{"kind": "lava"}])"), {"kind", "hazard"}));
  EXPECT_TRUE(
      fails_with(with(R"("platforms": [{"size": [1, 1], "path": [[0, 0], [1, 0]]}])"), {"speed"}));
  EXPECT_TRUE(fails_with(with(R"("legend": {"ab": {}}, "rows": [])"), {"one character"}));
  EXPECT_TRUE(fails_with(parse_level(R"({"format": "surefoot-level", "spawn": [0, 0]})"),
                         {"version", "missing"}));
}

}  // namespace
}  // namespace surefoot::io_test
