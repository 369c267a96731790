// Features of Tiled, LDtk and glTF files, each read as its own documentation or editor has it.
#include "fixtures.hpp"
#include "surefoot/io/level3d_file.hpp"

namespace surefoot::io_test {
namespace {

LoadedLevel format_case(const std::string& name, LoadReport* report = nullptr) {
  return *load_level(fixture("cases/" + name), {}, report);
}

Rect drawn_box(const Sprite& sprite) {
  return {sprite.corner, sprite.corner + sprite.across + sprite.down};
}

TEST(TiledFeatures, AnObjectOverridesItsTile) {
  EXPECT_EQ(format_case("tiled/override_class.tmx").counts, LevelCounts{.solid = 21});
  EXPECT_EQ(format_case("tiled/override_flag.tmx").counts, LevelCounts{.solid = 20});
}

TEST(TiledFeatures, EveryObjectInheritsItsTilesMotion) {
  const LoadedLevel loaded = format_case("tiled/inherited_motion.tmx");
  ASSERT_EQ(loaded.level.platforms.size(), 2U);
  EXPECT_EQ(loaded.level.platforms[0].path.waypoints.at(1).at.x, 160);
  EXPECT_EQ(loaded.level.platforms[1].path.waypoints.at(1).at.x, 264);
  EXPECT_EQ(loaded.objects.at(1).properties.at(0).first, "dx");
}

TEST(TiledFeatures, EachShapeOfATileHasItsOwnKind) {
  const LoadedLevel loaded = format_case("tiled/two_shapes.tmx");
  EXPECT_EQ(kinds_at(loaded.level, {104, 99}), "hazard");
  EXPECT_EQ(kinds_at(loaded.level, {104, 108}), "solid");
  EXPECT_EQ(kinds_at(loaded.level, {195, 104}), "solid");
  EXPECT_EQ(kinds_at(loaded.level, {205, 104}), "hazard");
  EXPECT_EQ(loaded.counts, (LevelCounts{.solid = 22, .hazard = 2}));
}

TEST(TiledFeatures, AClassHasItsProjectsDefaults) {
  const Platform platform = format_case("tiled/class_defaults.tmx").level.platforms.at(1);
  EXPECT_EQ(platform.path, (Path{{{{196, 64}}, {{260, 64}}}, 90}));
  EXPECT_EQ(platform.shape.surface.kind, Kind::one_way);
}

TEST(TiledFeatures, ABrokenProjectIsAWarning) {
  const Folder folder;
  folder.write("game.tiled-project", "{\"propertyTypes\": [");
  LoadReport report;
  EXPECT_TRUE(load_level(folder / "yard.tmx", {}, &report));
  EXPECT_TRUE(mentions(report.warnings, {"game.tiled-project", "default properties are not used"}));
}

TEST(TiledFeatures, ATypedValueIsReadWhereClearAndWarnedOfWhereNot) {
  LoadReport report;
  const Level level = format_case("tiled/typed_properties.tmx", &report).level;
  EXPECT_EQ(level.grids.at(0).types.back().surface, (Surface{.grip = 0.1, .conveyor = 32}));
  EXPECT_EQ(level.platforms.at(0).path,
            (Path{{{{0, 100}, 0.5}, {{64, 100}, 0.5}}, 37.5, PathMode::loop}));
  ASSERT_EQ(report.warnings.size(), 1U);
  EXPECT_TRUE(mentions(report.warnings, {"layer \"Solid\"", "\"bounce\"", "\"80\"", "0 to 2"}));

  const std::string text = fixture_text("cases/tiled/typed_properties.tmx");
  ASSERT_TRUE(load_text(replaced(replaced(text, "looping", "wobble"), "37,5", "1,500"), &report));
  EXPECT_TRUE(mentions(report.warnings, {"object 101", "\"mode\"", "\"wobble\""}));
  EXPECT_TRUE(mentions(report.warnings, {"object 101", "\"speed\"", "\"1,500\""}));
}

TEST(TiledFeatures, TheDocumentedPlatformsSpeedIsInPixels) {
  const Level level = format_case("tiled/slow_platform.tmx").level;
  EXPECT_EQ(level.platforms.at(0).path.speed, 12);
  EXPECT_EQ(level.platforms.at(1).path.speed, 13);
  const LoadedLevel other =
      *load_text(replaced(fixture_text("cases/tiled/slow_platform.tmx"), "MovingPlatform", "Lift"));
  EXPECT_EQ(other.level.platforms.at(0).path.speed, 192);
  EXPECT_TRUE(mentions(other.guesses, {"object 101", "guessing that 12 counts tiles"}));
}

TEST(TiledFeatures, ATilesShapeMayComeFromATemplate) {
  EXPECT_NEAR(floor_under(format_case("tiled/template_shape.tmx").level, {104, 0}), 104, 1e-9);
}

TEST(TiledFeatures, CellsAreDrawnInTheRenderOrder) {
  const std::vector<Sprite> sprites = sprites_of(format_case("tiled/renderorder.tmx").art);
  ASSERT_EQ(sprites.size(), 2U);
  EXPECT_EQ(sprites[0].corner.x, 16);
  EXPECT_EQ(sprites[1].corner.x, 0);
}

TEST(LdtkFeatures, TheLevelsOfALinearLayoutAreSeparate) {
  const LoadedLevel loaded = format_case("ldtk/linear_horizontal.ldtk");
  EXPECT_EQ(loaded.bounds, (Rect{{0, 0}, {320, 128}}));
  EXPECT_EQ(loaded.counts.goal, 1U);
}

TEST(LdtkFeatures, TilesAreCutToTheirPicturesAsInTiled) {
  const Level level = format_case("ldtk/ramp.ldtk").level;
  EXPECT_NEAR(floor_under(level, {104, 0}), 104, 1e-9);
  EXPECT_EQ(floor_under(level, {100, 0}),
            floor_under(format_case("tiled/ramp.tmx").level, {100, 0}));
}

TEST(LdtkFeatures, TagsAndRulesApplyToAutoLayers) {
  const std::filesystem::path file = fixture("cases/ldtk/auto_tags.ldtk");
  EXPECT_EQ(kinds_at(load_level(file)->level, {104, 104}), "hazard");
  const Folder folder;
  const auto untagged = folder.write("p.ldtk", replaced(*read_file(file), "Hazard", "Pretty"));
  EXPECT_EQ(load_level(untagged)->counts.hazard, 0U);
  EXPECT_EQ(load_level(untagged, {.rules = fixture("cases/ldtk/auto.json")})->counts.hazard, 1U);
}

TEST(LdtkFeatures, ParallaxIsTheEditors) {
  const ArtView camera{.area = {{0, 0}, {320, 128}}};
  EXPECT_EQ(drawn_box(sprites_of(format_case("ldtk/parallax_plain.ldtk").art, camera).at(0)),
            (Rect{{160, 32}, {176, 48}}));
  EXPECT_EQ(drawn_box(sprites_of(format_case("ldtk/parallax_scaled.ldtk").art, camera).at(0)),
            (Rect{{160, 48}, {168, 56}}));
}

TEST(LdtkFeatures, AnEntitysTileIsDrawnByItsRenderMode) {
  const Folder folder;
  const auto drawn = [&](const std::string& mode) {
    const std::string text = replaced(fixture_text("cases/ldtk/stretch.ldtk"), "Stretch", mode);
    std::vector<Rect> boxes;
    for (const Sprite& sprite : sprites_of(load_level(folder.write("p.ldtk", text))->art)) {
      if (sprite.image >= 0) boxes.push_back(drawn_box(sprite));
    }
    return boxes;
  };
  using Boxes = std::vector<Rect>;
  EXPECT_EQ(drawn("Stretch"), (Boxes{{{96, 64}, {176, 72}}}));
  EXPECT_EQ(drawn("FitInside"), (Boxes{{{96, 64}, {104, 72}}}));
  EXPECT_EQ(drawn("Cover"), (Boxes{{{96, 64}, {176, 72}}}));
  EXPECT_EQ(drawn("FullSizeCropped"), (Boxes{{{96, 64}, {112, 72}}}));
  EXPECT_EQ(drawn("FullSizeUncropped"), (Boxes{{{96, 64}, {112, 80}}}));
  EXPECT_EQ(drawn("Repeat").at(4), (Rect{{160, 64}, {176, 72}}));
  EXPECT_EQ(drawn("NineSlice"), drawn("Repeat"));
}

TEST(LdtkFeatures, ALoopingPathLoops) {
  EXPECT_EQ(format_case("ldtk/loop.ldtk").level.platforms.at(0).path,
            (Path{{{{96, 16}}, {{192, 16}}, {{192, 64}}, {{96, 64}}}, 32, PathMode::loop}));
}

TEST(LdtkFeatures, CellsEndAtTheLevelsEdge) {
  const Level level = format_case("ldtk/overhang.ldtk").level;
  EXPECT_EQ(kinds_at(level, {308, 56}), "solid");
  EXPECT_EQ(kinds_at(level, {316, 56}), "");
}

class GltfFeatures : public testing::Test {
 protected:
  void SetUp() override {
#ifndef SUREFOOT_HAS_GLTF
    GTEST_SKIP() << "built without tinygltf";
#endif
  }

  static Level3d level(const std::string& name) {
    return load_level3d(fixture("cases/gltf/" + name + ".gltf"))->level;
  }
  static std::vector<std::string> mesh_names(const Level3d& scene) {
    std::vector<std::string> names;
    for (const Mesh3d& mesh : scene.meshes) names.push_back(mesh.name);
    return names;
  }
};

TEST_F(GltfFeatures, TheBestNamedNodeIsTheSpawnAndARoomKeepsItsFloor) {
  EXPECT_EQ(level("spawn_room").spawn, (Vec3{0, 0, 1}));
  EXPECT_EQ(mesh_names(level("spawn_room")), (std::vector<std::string>{"Floor", "Corridor"}));
  const std::string alone =
      replaced(fixture_text("cases/gltf/spawn_room.gltf"), "PlayerStart", "X");
  EXPECT_EQ(parse_level3d(alone)->level.meshes.size(), 2U);
}

TEST_F(GltfFeatures, EveryInstanceIsLoaded) {
  EXPECT_EQ(level("instancing").meshes.size(), 4U);
  EXPECT_EQ(bounds(level("instancing")).min.z, -14);
}

TEST_F(GltfFeatures, AFloorThatFacesDownIsTurnedOver) {
  const Mesh3d floor = level("flipped_floor").meshes.at(0);
  EXPECT_EQ(floor.triangles.at(0), (std::array<std::uint32_t, 3>{0, 1, 2}));
}

TEST_F(GltfFeatures, GodotsHintsLeaveNodesOut) {
  EXPECT_EQ(mesh_names(level("godot_suffixes")),
            (std::vector<std::string>{"Floor-col", "Crate-rigid"}));
}

TEST_F(GltfFeatures, ASkinnedNodesTransformIsIgnored) {
  EXPECT_EQ(bounds(level("skinned")).max.x, 2);
}

}  // namespace
}  // namespace surefoot::io_test
