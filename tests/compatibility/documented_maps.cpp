// A map that release 1's manual or a version 1 rules file describes keeps its meaning, whatever
// other words it holds.
#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "surefoot/io/files.hpp"
#include "surefoot/io/level_file.hpp"

namespace surefoot::compatibility {
namespace {

constexpr const char* documented_names[] = {
    "Solid", "OneWay", "Ladder",     "Hazard", "Water", "Wind",  "MovingPlatform",
    "Spawn", "Pickup", "Checkpoint", "Goal",   "Door",  "Crate", "Decoration"};

/// Release 1 knew none of these.
constexpr const char* other_words[] = {"gate",  "lever", "trampoline", "goomba",
                                       "candy", "blade", "sprite",     "fragile"};

/// What one thing in a map is called.
struct Naming {
  std::string layer = "a";
  std::string class_name{};
  std::string name{};
  std::string property = "note";
  std::string value = "x";
};

class Release1Maps : public testing::Test {
 protected:
  void TearDown() override { std::filesystem::remove(file_); }

  /// A level with the thing as an object or as a cell, beside a goal, a key and a gate. Markers
  /// lose their names, which follow the thing's.
  Level level_with(const Naming& thing, bool as_cell, const std::string& rules = "") const {
    const std::string properties = "<properties><property name=\"" + thing.property +
                                   "\" value=\"" + thing.value + "\"/></properties>";
    const std::string tags = " type=\"" + thing.class_name + "\">" + properties;
    const std::string layer =
        as_cell
            ? "<layer name=\"" + thing.layer + R"("><data encoding="csv">0,2,0,0</data></layer>)"
            : "<objectgroup name=\"" + thing.layer + R"("><object id="1" x="16" width="16" )" +
                  R"(height="16" name=")" + thing.name + "\"" + tags + "</object></objectgroup>";
    const std::string text =
        R"(<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
        <tileset firstgid="1" name="set" tilewidth="16" tileheight="16"><tile id="1")" +
        tags +
        R"(</tile></tileset><layer name="Solid"><data encoding="csv">0,0,1,1</data></layer>)" +
        layer + R"(<objectgroup name="z"><object id="2" type="Goal"/><object id="3" type="Key"/>
        <object id="4" type="Gate"/></objectgroup></map>)";
    EXPECT_TRUE(write_file(file_, text));
    Result<LoadedLevel> loaded = load_level(file_, {.rules_text = rules});
    EXPECT_TRUE(loaded) << loaded.error().message;
    if (!loaded) return {};
    for (Marker& marker : loaded->level.markers) marker.name = marker.to_entry = "";
    return loaded->level;
  }

 private:
  std::filesystem::path file_ =
      path_from_text(testing::TempDir() + "surefoot-" +
                     testing::UnitTest::GetInstance()->current_test_info()->name() + ".tmx");
};

TEST_F(Release1Maps, ADocumentedClassOutranksOtherWords) {
  for (const char* name : documented_names) {
    for (const bool as_cell : {false, true}) {
      const Level plain = level_with({.class_name = name}, as_cell);
      for (const char* word : other_words) {
        SCOPED_TRACE(std::string(name) + ", " + word);
        EXPECT_EQ(level_with({.class_name = name, .name = word}, as_cell), plain);
        EXPECT_EQ(level_with({.layer = word, .class_name = name}, as_cell), plain);
        EXPECT_EQ(level_with({.class_name = name, .property = word, .value = "true"}, as_cell),
                  plain);
        EXPECT_EQ(level_with({.class_name = name, .property = "type", .value = word}, as_cell),
                  plain);
      }
    }
  }
}

TEST_F(Release1Maps, ADocumentedLayerOutranksOtherWords) {
  for (const char* name : documented_names) {
    for (const bool as_cell : {false, true}) {
      const Level plain = level_with({.layer = name}, as_cell);
      for (const char* word : other_words) {
        SCOPED_TRACE(std::string(name) + ", " + word);
        EXPECT_EQ(level_with({.layer = name, .name = word}, as_cell), plain);
        EXPECT_EQ(level_with({.layer = name, .class_name = word}, as_cell), plain);
      }
    }
  }
}

TEST_F(Release1Maps, AGamesOwnUseOfAMechanismsKeyChangesNothing) {
  const std::pair<const char*, const char*> properties[] = {
      {"grants", "sword"}, {"seconds", "10"},     {"launch_height", "high"},
      {"breaks", "fire"},  {"crumbles", "often"}, {"stomp_height", "low"}};
  const std::string rules = R"({"version": 1, "rules": [{"layer": "a", "is": "pickup"}]})";
  for (const auto& [property, value] : properties) {
    SCOPED_TRACE(property);
    for (const char* name : documented_names) {
      EXPECT_EQ(level_with({.class_name = name, .property = property, .value = value}, false),
                level_with({.class_name = name}, false));
    }
    EXPECT_EQ(level_with({.property = property, .value = value}, false, rules),
              level_with({}, false, rules));
  }
}

TEST_F(Release1Maps, ARulesPathDoesNotSetAStillHazardMoving) {
  const Level level = level_with(
      {}, false,
      R"({"rules": [{"layer": "a", "is": "hazard", "path": [[0, 0], [9, 0]], "speed": 5}]})");
  EXPECT_TRUE(level.platforms.empty());
  EXPECT_EQ(level.shapes.at(0).surface.kind, Kind::hazard);
}

}  // namespace
}  // namespace surefoot::compatibility
