#include "fixtures.hpp"
#include "surefoot/io/map_rows.hpp"

namespace surefoot::io_test {
namespace {

std::string level_with(const std::string& members) {
  return R"({"format": "surefoot-level", "version": 2, "spawn": [0, 0], )" + members + "}";
}

const std::string every_mechanism = level_with(R"(
  "edges": {"left": "wall", "right": "goal", "top": "open", "bottom": "death"},
  "legend": {"B": {"breaks": ["head", "land"], "when": "red"},
             "K": {"marker": "pickup", "sets": "blue"}},
  "rows": ["BK"],
  "shapes": [{"at": [9, -8], "size": [1, 8], "unless": "red"},
             {"at": [3, -0.25], "size": [1, 0.25], "launch_height": 6},
             {"at": [5, -1], "size": [1, 1], "launch": [4, -20]},
             {"at": [26, 0], "size": [2, 1], "crumbles": {"after": 0.25, "returns": 2}},
             {"kind": "wind", "at": [7, -4], "size": [1, 4], "push": [0, -90]}],
  "platforms": [{"kind": "hazard", "size": [1, 1], "speed": 2, "path": [[1, 5], [4, 5]],
                 "stomp_height": 3, "moves_when": "blue"}],
  "markers": [{"kind": "switch", "at": [3, -6], "sets": "red", "mode": "hold", "seconds": 4},
              {"kind": "pickup", "at": [12, -1], "seconds": 9, "unless": "red", "refills": true,
               "returns": 2.5, "grants": {"air_jump": {"count": 1}, "ledge.grab": true,
                                          "fall.max_speed": null, "wall.surfaces": "marked"}},
              {"kind": "exit", "at": [14, -1], "keeps_motion": true, "when": "blue"}],
  "crates": [{"at": [15, -1], "size": [1, 1], "pushable": true}])");

TEST(MechanismKeys, ALevelFileHoldsEveryOne) {
  const Level level = parse_level(every_mechanism)->level;
  EXPECT_EQ(level.edges, (Edges{Edge::wall, Edge::goal, Edge::open, Edge::death}));
  EXPECT_EQ(level.grids.at(0).types.back().mechanism,
            (Mechanism{.when = "red", .breaks = {.head = true, .land = true}}));
  EXPECT_EQ(level.shapes.at(0).mechanism, Mechanism{.unless = "red"});
  EXPECT_EQ(level.shapes.at(1).surface, Surface{.launch_height = 6});
  EXPECT_EQ(level.shapes.at(2).surface.launch, (Vec2{4, -20}));
  EXPECT_EQ(level.shapes.at(3).mechanism.crumbles, (Crumbling{0.25, 2}));
  EXPECT_EQ(level.shapes.at(4).surface.push, (Vec2{0, -90}));
  EXPECT_EQ(level.platforms.at(0).shape.mechanism.stomp_height, 3);
  EXPECT_EQ(level.platforms.at(0).moves_when, "blue");
  EXPECT_EQ(level.markers.at(0), (Marker{.kind = MarkerKind::flag_switch,
                                         .name = "switch1",
                                         .area = {{3, -6}, {4, -5}},
                                         .sets = "red",
                                         .mode = SwitchMode::hold,
                                         .seconds = 4}));
  EXPECT_EQ(level.markers.at(1), (Marker{.name = "pickup1",
                                         .area = {{12, -1}, {13, 0}},
                                         .unless = "red",
                                         .seconds = 9,
                                         .grants = {{"air_jump.count", 1},
                                                    {"fall.max_speed", {}},
                                                    {"ledge.grab", 1},
                                                    {"wall.surfaces", 1}},
                                         .refills = true,
                                         .returns = 2.5}));
  EXPECT_TRUE(level.markers.at(2).keeps_motion);
  EXPECT_EQ(level.markers.at(3).sets, "blue");
  EXPECT_TRUE(level.crates.at(0).pushable);
}

TEST(MechanismKeys, AWrittenLevelReadsBackAndHasTheLowestVersionThatHoldsIt) {
  const Level level = parse_level(every_mechanism)->level;
  EXPECT_EQ(parse_level(*format_level(level))->level, level);
  const auto version_of = [](const Level& part) {
    return mentions(*format_level(part), {R"("version": 2)"}) ? 2 : 1;
  };
  EXPECT_EQ(version_of(parse_level(level_with(R"("rows": ["#*"])"))->level), 1);
  EXPECT_EQ(version_of({.grids = level.grids}), 2);
  EXPECT_EQ(version_of({.platforms = level.platforms}), 2);
  EXPECT_EQ(version_of({.crates = level.crates}), 2);
  EXPECT_EQ(version_of({.edges = level.edges}), 2);
  for (const Shape& shape : level.shapes) EXPECT_EQ(version_of({.shapes = {shape}}), 2);
  for (const Marker& marker : level.markers) EXPECT_EQ(version_of({.markers = {marker}}), 2);
}

TEST(MechanismKeys, ABadValueIsAnErrorThatNamesTheObject) {
  const auto marker = [](const std::string& keys) {
    return parse_level(level_with(R"("markers": [{"name": "boots", "at": [0, 0], )" + keys + "}]"));
  };
  EXPECT_TRUE(fails_with(marker(R"("kind": "pickup", "grants": {"air_jump.cont": 1})"),
                         {"markers[0].grants", "air_jump.count", "\"boots\""}));
  EXPECT_TRUE(
      fails_with(marker(R"("kind": "pickup", "grants": {"air_jump.count": -1})"), {"\"boots\""}));
  EXPECT_TRUE(
      fails_with(marker(R"("kind": "pickup", "grants": {"step_rate": 30})"), {"cannot change"}));
  EXPECT_TRUE(fails_with(marker(R"("kind": "pickup", "returns": -1)"), {"returns", "0 to 3,600"}));
  EXPECT_TRUE(
      fails_with(marker(R"("kind": "goal", "sets": "a")"), {"only for a pickup or a switch"}));
  EXPECT_TRUE(fails_with(marker(R"("kind": "switch")"), {"markers[0].sets", "missing"}));
  const auto shape = [](const std::string& keys) {
    return parse_level(level_with(R"("shapes": [{"at": [0, 0], "size": [1, 1], )" + keys + "}]"));
  };
  EXPECT_TRUE(fails_with(shape(R"("launch_height": -2)"), {"shapes[0].launch_height"}));
  EXPECT_TRUE(fails_with(shape(R"("breaks": ["hed"])"), {"did you mean \"head\""}));
  EXPECT_TRUE(fails_with(shape(R"("stomp_height": 2)"), {"only a hazard"}));
  EXPECT_TRUE(fails_with(parse_level(level_with(R"("edges": {"left": "wal"})")),
                         {"edges.left", "\"wall\""}));
}

TEST(MechanismKeys, AFlagThatIsReadButNeverSetIsAWarning) {
  LoadReport report;
  ASSERT_TRUE(load_text(every_mechanism, &report));
  EXPECT_TRUE(report.warnings.empty());
  ASSERT_TRUE(
      load_text(replaced(every_mechanism, R"("sets": "blue")", R"("sets": "bleu")"), &report));
  ASSERT_EQ(report.warnings.size(), 1U);
  EXPECT_TRUE(mentions(report.warnings, {"the flag \"blue\"", "a platform", "never set"}));
}

/// A Tiled object with these attributes, and properties as pairs of name and value.
std::string part(const std::string& attributes,
                 std::initializer_list<std::pair<const char*, const char*>> properties = {}) {
  std::string text =
      R"(<object x="32" y="32" width="16" height="16" )" + attributes + "><properties>";
  for (const auto& [name, value] : properties) {
    text += std::string("<property name=\"") + name + "\" value=\"" + value + "\"/>";
  }
  return text + "</properties></object>";
}

Result<LoadedLevel> map_of(const std::string& objects, const std::string& rules = "") {
  const Folder folder;
  const std::string map = tmx(tile_layer("Solid", {"11111111"}) + object_layer("Things", objects));
  return load_level(folder.write("map.tmx", map), {.rules_text = rules});
}

TEST(MapMechanisms, PropertiesGiveEveryKey) {
  const Level level =
      map_of(part(R"(type="Solid")", {{"crumbles", "after=0.25, returns=3"}, {"when", "red"}}) +
             part(R"(type="Solid")", {{"breaks", "head, land"}, {"launch", "40, -300"}}) +
             part(R"(type="Wind")", {{"push_y", "-900"}}) +
             part(R"(type="Thing")", {{"launchHeight", "96"}}) +
             part(R"(type="Pickup")", {{"grants", "air_jump.count=1; jump.height=64"},
                                       {"refills", "true"},
                                       {"returns", "2"}}) +
             part(R"(type="Switch")", {{"sets", "red"}, {"mode", "Toggle"}, {"seconds", "1,5"}}) +
             part(R"(type="MovingPlatform")", {{"dx", "40"}, {"moves_when", "red"}}) +
             part(R"(type="Crate")", {{"pushable", "true"}}))
          ->level;
  EXPECT_EQ(level.shapes.at(0).mechanism,
            (Mechanism{.when = "red", .crumbles = Crumbling{0.25, 3}}));
  EXPECT_EQ(level.shapes.at(1).mechanism.breaks, (Breaks{.head = true, .land = true}));
  EXPECT_EQ(level.shapes.at(1).surface.launch, (Vec2{40, -300}));
  EXPECT_EQ(level.shapes.at(2).surface.push, (Vec2{0, -900}));
  EXPECT_EQ(level.shapes.at(3).surface.launch_height, 96);
  EXPECT_EQ(level.markers.at(0).grants,
            (std::vector<Grant>{{"air_jump.count", 1}, {"jump.height", 64}}));
  EXPECT_TRUE(level.markers.at(0).refills);
  EXPECT_EQ(level.markers.at(0).returns, 2);
  EXPECT_EQ(level.markers.at(1).mode, SwitchMode::toggle);
  EXPECT_EQ(level.markers.at(1).seconds, 1.5);
  EXPECT_EQ(level.platforms.at(0).moves_when, "red");
  EXPECT_TRUE(level.crates.at(0).pushable);
}

TEST(MapMechanisms, ABadPropertyIsAnErrorThatNamesTheObject) {
  EXPECT_TRUE(fails_with(map_of(part(R"(id="7" type="Spring")", {{"launch_height", "high"}})),
                         {"map.tmx", "object 7 \"Spring\"", "launch_height", "\"high\""}));
  EXPECT_TRUE(
      fails_with(map_of(part(R"(id="8" name="Boots" type="Pickup")", {{"grants", "wings=1"}})),
                 {"object 8 \"Boots\"", "wings"}));
  EXPECT_TRUE(map_of(part(R"(type="Solid")", {{"launch", "true"}})));
}

TEST(MapMechanisms, ARuleOverridesAProperty) {
  const std::string spring = part(R"(type="Spring")", {{"launch_height", "50"}});
  for (const std::string meaning : {"spring", "solid"}) {
    const std::string rules =
        R"({"rules": [{"class": "Spring", "launch_height": 96, "is": ")" + meaning + "\"}]}";
    EXPECT_EQ(map_of(spring, rules)->level.shapes.at(0).surface.launch_height, 96);
  }
  EXPECT_TRUE(fails_with(map_of(spring, R"({"rules": [{"is": "goal", "crumbles": 1}]})"),
                         {"rules[0].crumbles", "does not go with \"goal\""}));
}

TEST(MapMechanisms, UsualNamesAreRecognised) {
  const LoadedLevel loaded = *map_of(
      part(R"(type="Trampoline")") + part(R"(type="FallingPlatform")") +
      part(R"(name="breakable_wall")") + part(R"(type="Goomba")") + part(R"(type="EnemyWall")"));
  ASSERT_EQ(loaded.level.shapes.size(), 4U);
  EXPECT_EQ(loaded.level.shapes[0].surface.launch_height, 80);
  EXPECT_EQ(loaded.level.shapes[1].mechanism.crumbles, (Crumbling{0.5, 2}));
  EXPECT_EQ(loaded.level.shapes[2].mechanism.breaks, (Breaks{.head = true, .dash = true}));
  EXPECT_EQ(loaded.level.shapes[3].mechanism.stomp_height, 32);
  EXPECT_EQ(loaded.map->rows.at(3).confidence, detail::Confidence::doubtful);
}

TEST(MapMechanisms, ALockOpensToTheKeyOfItsColourOrTheSwitchThatRefersToIt) {
  const std::string lever = R"(<object id="5" type="Lever" width="8" height="8"><properties>
    <property name="opens" type="object" value="6"/></properties></object>)";
  const Level level = map_of(part(R"(type="keyRed")") + part(R"(type="Key")", {{"color", "Blue"}}) +
                             lever + part(R"(type="BlueLock")") + part(R"(name="red gate")") +
                             part(R"(id="6" type="Door")"))
                          ->level;
  ASSERT_EQ(level.shapes.size(), 3U);
  EXPECT_EQ(level.markers.at(0).sets, "red");
  EXPECT_EQ(level.markers.at(1).sets, "blue");
  EXPECT_EQ(level.markers.at(2).sets, "switch 5");
  EXPECT_EQ(level.shapes[0].mechanism.unless, "blue");
  EXPECT_EQ(level.shapes[1].mechanism.unless, "red");
  EXPECT_EQ(level.shapes[2].mechanism.unless, "switch 5");
}

TEST(MapMechanisms, ALockedDoorThatLeadsNowhereIsALock) {
  const Level level =
      map_of(part(R"(type="Key")") + part(R"(type="Door")", {{"locked", "true"}}))->level;
  EXPECT_EQ(level.shapes.at(0).mechanism.unless, "key");
  EXPECT_EQ(level.markers.at(0).sets, "key");
}

TEST(MapMechanisms, AKeyOrLockWithoutItsMatchChangesNothing) {
  EXPECT_EQ(map_of(part(R"(type="Key")"))->level.markers.at(0).sets, "");
  const LoadedLevel lock = *map_of(part(R"(type="Lock")"));
  EXPECT_TRUE(lock.level.shapes.empty());
  EXPECT_TRUE(mentions(lock.guesses, {"no key or switch opens it"}));
}

TEST(MapMechanisms, EdgesAreSetByHandAndLieAtTheMapsExtent) {
  const std::string rules = *with_edge(*map_of("")->map, "right", "goal");
  EXPECT_TRUE(mentions(rules, {R"("version": 2)", R"("edges": {"right": "goal"})"}));
  const LoadedLevel loaded = *map_of("", rules);
  EXPECT_EQ(loaded.level.edges, (Edges{.right = Edge::goal, .area = Rect{{0, 0}, {128, 96}}}));
  EXPECT_EQ(loaded.map->edges[1], "goal");
  EXPECT_EQ(parse_level(*format_level(loaded.level))->level.edges, loaded.level.edges);
  EXPECT_EQ(map_of("", *with_edge(*loaded.map, "right", ""))->level.edges, Edges{});
}

}  // namespace
}  // namespace surefoot::io_test
