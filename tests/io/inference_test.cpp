#include "fixtures.hpp"

namespace surefoot::io_test {
namespace {

const std::string plain_ground = tile_layer("Ground", {"11111111"});

LevelCounts counts_of(const std::string& layers, const std::string& tiles = "") {
  return load_text(tmx(layers, tiles))->counts;
}

std::string tile_with(int gid, const std::string& inside) {
  return "<tile id=\"" + std::to_string(gid - 1) + "\">" + inside + "</tile>";
}

std::string box_object(const std::string& attributes, const std::string& inside = "") {
  return R"(<object x="32" y="32" width="32" height="8" )" + attributes + ">" + inside +
         "</object>";
}

Path path_of(const std::string& properties, const std::string& others = "") {
  const std::string platform =
      box_object(R"(id="1" type="MovingPlatform")", "<properties>" + properties + "</properties>");
  return load_text(tmx(plain_ground + object_layer("Things", platform + others)))
      ->level.platforms.at(0)
      .path;
}

TEST(Inference, ReadsLayerNamesInAnyCaseOrWordStyle) {
  const std::vector<std::pair<LevelCounts, std::vector<const char*>>> cases{
      {{.solid = 10},
       {"WALLS", "Colliders", "solid_tiles", "bg-collision", "Collisions 2", "Suelo"}},
      {{.solid = 8, .one_way = 2},
       {"OneWay", "one-way platforms", "ONEWAYPLATFORMS", "jumpThru", "Semi Solid", "Platforms"}},
      {{.solid = 8, .ladder = 2}, {"Ladders", "climbables", "Background Ladders"}},
      {{.solid = 8, .hazard = 2},
       {"Don't Touch", "killzone", "Player Death Zones", "water/spikes", "spike wall"}},
      {{.solid = 8, .water = 2}, {"Water", "SWIM_AREA"}},
      {{.solid = 8, .pickup = 2}, {"Coins", "collectibles", "door keys"}},
      {{.solid = 8, .goal = 2}, {"Finish", "LevelEnd", "exit"}},
      {{.solid = 8},
       {"Background", "Wall_shadows", "towerdeco", "NoCollision", "non-solid", "Enemy walls",
        "Foreground", "underground", "waterfall", "skills", "Tile Layer 2"}},
  };
  for (const auto& [wanted, names] : cases) {
    for (const char* name : names) {
      EXPECT_EQ(counts_of(plain_ground + tile_layer(name, {"..11....", "........", "........"})),
                wanted)
          << name;
    }
  }
}

TEST(Inference, ReadsPropertiesAndTheirValues) {
  const std::vector<std::tuple<const char*, const char*, LevelCounts>> cases{
      {"collides", "True", {.solid = 9}},
      {"bodyType", "static", {.solid = 9}},
      {"ge_collide", "1", {.solid = 9}},
      {"blocked", "", {.solid = 9}},
      {"nez:isOneWayPlatform", "true", {.solid = 8, .one_way = 1}},
      {"collision", "top", {.solid = 8, .one_way = 1}},
      {"collideUp", "true", {.solid = 8, .one_way = 1}},
      {"isLethal", "yes", {.solid = 8, .hazard = 1}},
      {"damage", "5", {.solid = 8, .hazard = 1}},
      {"tag", "item", {.solid = 8, .pickup = 1}},
      {"bodyType", "dynamic", {.solid = 8, .crate = 1}},
      {"surefoot", "One-Way", {.solid = 8, .one_way = 1}},
      {"solid", "false", {.solid = 8}},
      {"dropsCoin", "true", {.solid = 8}},
      {"sound", "water", {.solid = 8}},
  };
  for (const auto& [name, value, wanted] : cases) {
    EXPECT_EQ(
        counts_of(plain_ground + object_layer("Things", box_object("", property(name, value)))),
        wanted)
        << name << "=" << value;
  }
}

TEST(Inference, AnEmptyFlagIsFalseWhereOthersHaveValues) {
  const std::string objects =
      box_object("", property("floating", "true")) + box_object("", property("floating", ""));
  EXPECT_EQ(counts_of(object_layer("Collision", objects)), (LevelCounts{.solid = 1, .one_way = 1}));
}

TEST(Inference, PlatformsAreSolidWhenAloneOrThick) {
  EXPECT_EQ(counts_of(tile_layer("Platforms", {"11111111"})), LevelCounts{.solid = 8});
  EXPECT_EQ(counts_of(plain_ground + tile_layer("Platforms", {"11......", "11......", "........"})),
            LevelCounts{.solid = 12});
  EXPECT_EQ(counts_of(tile_layer("Ground", {"..22....", "11111111"}),
                      R"(<tile id="1" class="Platform"/>)"),
            (LevelCounts{.solid = 8, .one_way = 2}));
  EXPECT_EQ(counts_of(plain_ground + object_layer("a", box_object(R"(type="platform")",
                                                                  property("oneWay", "false")))),
            LevelCounts{.solid = 9});
}

TEST(Inference, AMainLayerOrABulkyForegroundIsTheGroundUnderPlanks) {
  const std::string planks =
      tile_layer("Platforms", {"..111...", "........", "........", "........"});
  for (const char* name : {"Main", "Foreground"}) {
    EXPECT_EQ(counts_of(planks + tile_layer(name, {"11111111", "11111111"})),
              (LevelCounts{.solid = 16, .one_way = 3}));
  }
  EXPECT_EQ(counts_of(planks + tile_layer("Foreground", {"1.1.1.1."})), LevelCounts{.solid = 3});
}

TEST(Inference, WhereSomeTilesAreMarkedSolidTheRestAreNot) {
  const std::string layer = tile_layer("Ground", {"..22....", "11111111"});
  const std::string whole = R"(<objectgroup><object width="16" height="16"/></objectgroup>)";
  EXPECT_EQ(counts_of(layer, tile_with(1, property("solid", "true"))).solid, 8U);
  EXPECT_EQ(counts_of(layer, tile_with(1, whole)).solid, 8U);
  EXPECT_EQ(counts_of(layer, tile_with(2, replaced(whole, "height=\"16", "height=\"8"))).solid,
            10U);
}

TEST(Inference, SolidTilesInDecorationAndShapedCoinsDoNotBlock) {
  const std::string tiles =
      tile_with(1, property("solid", "true")) +
      tile_with(2, R"(<objectgroup><object width="9" height="9"/></objectgroup>)");
  const std::string far =
      replaced(tile_layer("Hills", {"11111111"}), "<layer", R"(<layer parallaxx="0.5")");
  const std::string grouped =
      R"(<group name="Backdrop">)" + tile_layer("Walls", {"11111111"}) + "</group>";
  EXPECT_EQ(counts_of(far + grouped + tile_layer("Decor", {"11111111"}) +
                          tile_layer("Coins", {"22......"}) + tile_layer("L", {"111....."}),
                      tiles),
            (LevelCounts{.solid = 3, .pickup = 2}));
}

TEST(Inference, ACollisionLayerOverrulesTheArtThatItCovers) {
  EXPECT_EQ(counts_of(plain_ground +
                      object_layer("Collision", R"(<object y="80" width="128" height="16"/>)"))
                .solid,
            1U);
  EXPECT_EQ(counts_of(plain_ground + tile_layer("Collision", {"11111111"})).solid, 8U);
  EXPECT_EQ(counts_of(plain_ground +
                      object_layer("Collision", R"(<object x="-4" width="4" height="96"/>)"))
                .solid,
            9U);
}

TEST(Inference, WithNoWordsItGoesByStructure) {
  const std::string sky = tile_layer(
      "Layer 1", {"22222222", "22222222", "22222222", "22222222", "22222222", "22222222"});
  const std::string tiles =
      sky + tile_layer("Layer 2", {"111111.."}) + tile_layer("Layer 3", {".3..3...", "........"});
  const LoadedLevel loaded = *load_text(tmx(tiles));
  EXPECT_EQ(loaded.counts.solid, 6U);
  EXPECT_TRUE(
      mentions(loaded.guesses, {"\"Layer 2\"", "6 cells", "solid", "looks most like ground"}));
  EXPECT_EQ(counts_of(tiles + object_layer("Layer 4", R"(<object y="80" width="96" height="16"/>)"))
                .solid,
            1U);
  EXPECT_EQ(counts_of(plain_ground + object_layer("Bounds", R"(<object width="128" height="96"/>)"))
                .solid,
            8U);
}

TEST(Inference, SlopesComeFromHeightsOrFromTheirNeighbours) {
  const auto floor_at = [](double x, const std::string& tiles) {
    return floor_under(load_text(tmx(tile_layer("Ground", {".231....", "11111111"}), tiles))->level,
                       {x, 0});
  };
  const auto pair = [](const char* left, const char* left_value, const char* right,
                       const char* right_value) {
    return replaced(property(left, left_value) + property(right, right_value),
                    "</properties><properties>", "");
  };
  EXPECT_NEAR(floor_at(24, tile_with(2, pair("LeftTop", "0", "RightTop", "8"))), 76, 1e-9);
  EXPECT_NEAR(floor_at(24, tile_with(2, pair("nez:slopeTopLeft", "15", "nez:slopeTopRight", "0"))),
              72, 1e-9);
  EXPECT_NEAR(floor_at(20, tile_with(2, property("slope", "0_1"))), 76, 1e-9);
  EXPECT_NEAR(
      floor_at(40, tile_with(2, property("slope", "0_2")) + tile_with(3, property("slope", "2_1"))),
      68, 1e-9);
  EXPECT_NEAR(
      floor_at(40, tile_with(2, property("slope", "0_1")) + tile_with(3, property("slope", "1_2"))),
      68, 1e-9);
  EXPECT_NEAR(floor_at(20, R"(<tile id="1" type="SlopeLeft"/>)"), 76, 1e-9);
}

TEST(Inference, DoesNotCallARouteSimplyIgnored) {
  const std::string route =
      R"(<object id="2" name="Path" x="32" y="32"><polyline points="0,0 40,0"/></object>)";
  const auto loaded = load_text(tmx(plain_ground + object_layer("Things", route)));
  EXPECT_TRUE(loaded->guesses.at(1).ends_with("except as a platform's route"))
      << loaded->guesses.at(1);
}

TEST(Inference, FindsHowAPlatformMoves) {
  const auto number = [](const std::string& name, const std::string& value) {
    return "<property name=\"" + name + "\" value=\"" + value + "\"/>";
  };
  EXPECT_EQ(path_of(number("change_y", "2") + number("boundary_top", "80") +
                    number("boundary_bottom", "16")),
            (Path{{{{32, 32}}, {{32, 16}}, {{32, 72}}}, 120, PathMode::loop}));
  EXPECT_EQ(
      path_of(number("distance", "3") + number("direction", "left") + number("duration", "2000")),
      (Path{{{{32, 32}}, {{-16, 32}}}, 24}));
  EXPECT_EQ(path_of(number("dy", "40") + number("speed", "50") + number("wait", "1")),
            (Path{{{{32, 32}, 1}, {{32, 72}, 1}}, 50}));
  EXPECT_EQ(path_of(R"(<property name="target" type="object" value="2"/>)",
                    R"(<object id="2" x="90" y="32"/>)"),
            (Path{{{{32, 32}}, {{90, 32}}}, 32}));
  EXPECT_EQ(path_of("", R"(<object id="2" x="48" y="0"><polyline points="0,0 0,36"/></object>)"),
            (Path{{{{32, 32}}, {{32, -4}}}, 32}));
  EXPECT_EQ(path_of("").waypoints.size(), 1U);
}

TEST(Inference, TheSpawnIsThePlayersOwnMarkStoodOnTheGround) {
  const auto spawn_of = [](const std::string& layers) {
    return load_text(tmx(plain_ground + layers))->level.spawn;
  };
  const std::string decoys =
      R"(<object name="EnemySpawn" x="100" y="80"/><object type="Respawn" x="110" y="80"/>)"
      R"(<object name="start" x="120" y="80"/>)";
  EXPECT_EQ(spawn_of(object_layer("a", decoys + R"(<object type="player_start" x="40" y="10"/>)")),
            (Vec2{40, 80}));
  EXPECT_EQ(
      spawn_of(object_layer("a", R"(<object name="HERO" x="30" y="63" width="10" height="20"/>)")),
      (Vec2{35, 80}));
  EXPECT_EQ(spawn_of(tile_layer("Start", {"...1....", "........"})), (Vec2{56, 80}));
  EXPECT_EQ(spawn_of(object_layer("Spawns",
                                  R"(<object type="Hen" x="90" y="80"/><object x="20" y="80"/>)")),
            (Vec2{20, 80}));
}

TEST(Inference, WithNoMarkTheSpawnIsSafeAndSaidToBeAGuess) {
  const LoadedLevel loaded =
      *load_text(tmx(tile_layer("Walls", {"11111111", "1......1", "1......1", "1......1",
                                          "1......1", "11111111"}) +
                     tile_layer("Spikes", {".11.....", "........"})));
  EXPECT_EQ(loaded.level.spawn, (Vec2{72, 80}));
  EXPECT_TRUE(loaded.spawn_guessed);
  EXPECT_TRUE(mentions(loaded.guesses, {"spawn", "marks none", "(72, 80)"}));
}

TEST(Inference, TheConventionsNamesAllMeanWhatTheySay) {
  std::string objects;
  for (const std::string name : {"Solid", "OneWay", "Ladder", "Water", "Hazard", "MovingPlatform",
                                 "Pickup", "Goal", "Checkpoint", "Door", "Crate", "Decoration"}) {
    objects += box_object("type=\"" + name + "\"");
  }
  EXPECT_EQ(counts_of(object_layer("Objects", objects)),
            (LevelCounts{1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}));
  EXPECT_EQ(counts_of(tile_layer("Lava", {"11......"}, property("surefoot", "solid"))),
            LevelCounts{.solid = 2});
  LoadReport report;
  EXPECT_TRUE(
      load_text(tmx(tile_layer("a", {"11......"}, property("surefoot", "soild"))), &report));
  EXPECT_TRUE(mentions(report.warnings, {"did you mean \"solid\""}));
}

}  // namespace
}  // namespace surefoot::io_test
