#include <cmath>
#include <filesystem>

#include "program/program.hpp"

namespace surefoot::program_test {
namespace {

constexpr std::string_view yard_3d =
    R"({"format": "surefoot-level-3d", "version": 1, "spawn": [0, 0, 0],
  "boxes": [{"center": [0, -0.5, 0], "size": [40, 1, 40]},
            {"center": [0, 0.25, -2], "size": [0.5, 0.5, 0.5], "mass": 20}]})";

TEST_F(Program, InspectsA3dLevel) {
  write("yard.json", yard_3d);
  const Outcome outcome = run("inspect yard.json --json --spawn 1,2,3");
  EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
  for (const char* part : {R"("spawn": [1, 2, 3])", R"("solid": 1)", R"("crate": 1)"}) {
    EXPECT_NE(outcome.out.find(part), std::string::npos) << outcome.out;
  }
  EXPECT_NE(run("inspect yard.json").out.find("yard: 3D, 40 x 1.5 x 40 m"), std::string::npos);
  expect_refused("inspect yard.json --picture out.png", {"yard.json", "3D"});
  write("cut.glb", "glTF");
  expect_refused("inspect cut.glb", {"cut.glb"});
}

#ifdef SUREFOOT_HAS_JOLT

TEST_F(Program, SimulatesIn3d) {
  write("yard.json", yard_3d);
  write("walk.txt", "60 forward\n1 jump\n70\n");
  const Outcome outcome = run("simulate yard.json --inputs walk.txt --sync-test");
  ASSERT_EQ(outcome.exit_code, 0) << outcome.err;
  EXPECT_EQ(column(outcome.out, "vz").at(2), "-2.400000000");
  EXPECT_EQ(column(outcome.out, "events").at(121), "land");
  expect_refused("simulate yard.json --inputs walk.txt --preset nimble", {"2D", "3D"});
  expect_refused("simulate yard.json --inputs walk.txt --set body.height=0.5", {"body.height"});
}

TEST_F(Program, RecordsAndVerifiesIn3d) {
  write("yard.json", yard_3d);
  write("walk.txt", "60 forward\n1 jump look=3,0\n70\n");
  const Outcome made =
      run("simulate yard.json --inputs walk.txt --preset acrobat --record a.sfrec");
  ASSERT_EQ(made.exit_code, 0) << made.err;
  const Outcome replayed = run("replay a.sfrec --verify");
  EXPECT_EQ(replayed.exit_code, 0);
  EXPECT_EQ(replayed.err, "a.sfrec: all 131 steps verified\n");
  EXPECT_EQ(replayed.out, made.out);
  expect_refused("replay a.sfrec --verify --player 1", {"--player 1", "3D"});
}

TEST_F(Program, TheGrappleSwingsIn3d) {
  write("hall.json", R"({"format": "surefoot-level-3d", "version": 1, "spawn": [0, 0, 0],
    "boxes": [{"center": [0, 8.5, 0], "size": [40, 1, 40]}], "fall_limit": -100})");
  write("swing.txt", "90 user0\n1\n");
  const std::string command = "simulate hall.json --inputs swing.txt --preset acrobat ";
  const Outcome made = run(command + "--ability grapple --sync-test --record a.sfrec");
  ASSERT_EQ(made.exit_code, 0) << made.err;
  // The hook flies from an eye 1.6 m high, at 50 degrees, to the ceiling. The chest is 0.9 m high.
  const double hook_z = -(8 - 1.6) / 1.19175;
  for (const std::size_t step : {20, 50, 90}) {
    const double y = std::stod(column(made.out, "y").at(step));
    const double z = std::stod(column(made.out, "z").at(step));
    EXPECT_NEAR(std::hypot(y + 0.9 - 8, z - hook_z), std::hypot(8 - 0.9, hook_z), 1e-3) << step;
  }
  EXPECT_EQ(column(made.out, "state").at(90), "custom");
  EXPECT_NE(column(made.out, "state").at(91), "custom");
  EXPECT_EQ(run("replay a.sfrec --verify").out, made.out);
  expect_refused(command + "--ability melee", {"--ability", "melee", "2D", "grapple"});
}

TEST_F(Program, APluginGivesItsAbilitiesIn3d) {
  write("yard.json", yard_3d);
  write("rise.txt", "50 up\n");
  std::filesystem::copy_file(SUREFOOT_PLUGIN_3D, path("mine.so"));
  std::filesystem::copy_file(SUREFOOT_EXAMPLE_PLUGIN, path("flat.so"));
  const Outcome made =
      run("simulate yard.json --inputs rise.txt --plugin mine.so --record a.sfrec");
  ASSERT_EQ(made.exit_code, 0) << made.err;
  EXPECT_NEAR(std::stod(column(made.out, "y").at(50)), 2, 1e-6);
  EXPECT_EQ(run("replay a.sfrec --verify --plugin mine.so").out, made.out);
  expect_refused("replay a.sfrec --verify", {"a.sfrec", "balloon", "--plugin"});
  expect_refused("simulate yard.json --inputs rise.txt --plugin flat.so",
                 {"flat.so", "parachute", "Ability3d"});
}

TEST_F(Program, WarnsOfASettingThatHasNoEffectIn3d) {
  write("yard.json", yard_3d);
  write("walk.txt", "1\n");
  const Outcome outcome = run("simulate yard.json --inputs walk.txt --set correction.head=0.2");
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_NE(outcome.err.find("correction.head has no effect in 3D"), std::string::npos);
  EXPECT_EQ(run("simulate yard.json --inputs walk.txt --set ledge.grab=true").err, "");
}

TEST_F(Program, ABadZoneIsRefusedWithItsCause) {
  const auto with_zone = [&](const std::string& zone) {
    write("zone.json", R"({"format": "surefoot-level-3d", "version": 2, "spawn": [0, 0, 0],
      "zones": [)" + zone + "]}");
  };
  with_zone(R"({"kind": "water", "center": [0, 0, 0], "size": [1, 1, 1]})");
  EXPECT_NE(run("inspect zone.json --json").out.find(R"("water": 1)"), std::string::npos);
  with_zone(R"({"kind": "lava", "center": [0, 0, 0], "size": [1, 1, 1]})");
  expect_refused("inspect zone.json", {"zone.json", "zones[0]", "ladder, water"});
  with_zone(R"({"kind": "water", "center": [0, 0, 0], "size": [1, 0, 1]})");
  expect_refused("inspect zone.json", {"zone.json", "zones[0]", "size"});
}

TEST_F(Program, MeasuresIn3d) {
  EXPECT_NE(run("measure --preset explorer").out.find("1.775 m"), std::string::npos);
  EXPECT_NE(run("measure --preset nimble3d --json").out.find(R"("top_speed": 5.5,)"),
            std::string::npos);
}

#ifdef SUREFOOT_HAS_GLTF
TEST_F(Program, WalksOnAGltfSceneThatALevelPlaces) {
  // The floats of (0, 0, 0), (0, 0, 2) and (2, 0, 0).
  std::string corners(36, '\0');
  corners[23] = corners[27] = '\x40';
  write("floor data.bin", corners);
  write("floor.gltf", R"({"asset": {"version": "2.0"}, "nodes": [{"mesh": 0, "scale": [9, 1, 9]}],
    "buffers": [{"byteLength": 36, "uri": "floor%20data.bin"}], "images": [{"uri": "absent.png"}],
    "bufferViews": [{"buffer": 0, "byteLength": 36}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}]})");
  write("level.json", R"({"format": "surefoot-level-3d", "version": 1,
    "scenes": [{"file": "floor.gltf", "at": [0, 7, 0]}]})");
  write("walk.txt", "20 forward\n");
  for (const auto& [level, height] : {std::pair{"floor.gltf", 0}, {"level.json", 7}}) {
    const Outcome outcome = run(std::string("simulate ") + level + " --inputs walk.txt");
    ASSERT_EQ(outcome.exit_code, 0) << outcome.err;
    EXPECT_NEAR(std::stod(column(outcome.out, "y").back()), height, 1e-4);
    EXPECT_EQ(column(outcome.out, "grounded").back(), "1");
  }
}
#endif

#else

TEST_F(Program, SaysThat3dIsOff) {
  write("yard.json", yard_3d);
  write("walk.txt", "1\n");
  expect_refused("simulate yard.json --inputs walk.txt", {"3D is off"});
  expect_refused("measure --preset explorer", {"3D is off"});
}

#endif

}  // namespace
}  // namespace surefoot::program_test
