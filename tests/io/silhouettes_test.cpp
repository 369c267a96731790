// Tiles without collision shapes take their outline from their picture.
#include <functional>

#include "fixtures.hpp"
#include "surefoot/io/image.hpp"

namespace surefoot::io_test {
namespace {

using Drawing = std::function<bool(int x, int y)>;

/// One tile of 32 pixels, in the top left cell of a map.
LoadedLevel load_drawn(const Drawing& opaque, std::string_view rules = "",
                       std::string_view layer = R"(name="Ground")", std::string_view gid = "1") {
  const Folder folder;
  Image image{32, 32};
  for (int at = 0; at < 32 * 32; ++at) {
    image.pixels.push_back({90, 60, 30, opaque(at % 32, at / 32) ? Color{}.a : std::uint8_t{0}});
  }
  EXPECT_TRUE(save_png(folder / "drawn.png", image));
  if (!rules.empty()) folder.write("drawn.rules.json", rules);
  return *load_level(folder.write(
      "drawn.tmx",
      R"(<map orientation="orthogonal" width="1" height="1" tilewidth="32" tileheight="32">
         <tileset firstgid="1" name="set" tilewidth="32" tileheight="32" columns="1" tilecount="1">
         <image source="drawn.png" width="32" height="32"/></tileset><layer )" +
          std::string(layer) + R"(><data encoding="csv">)" + std::string(gid) +
          "</data></layer></map>"));
}

std::vector<std::vector<Vec2>> outlines_of(const LoadedLevel& loaded) {
  const TileGrid& grid = loaded.level.grids.at(0);
  return grid.types.at(grid.cells.at(0) - 1).outlines;
}

bool upper_half(int /*x*/, int y) {
  return y < 16;
}
bool ramp(int x, int y) {
  return x + y >= 31;
}

TEST(Silhouettes, FitPlainShapes) {
  const std::vector<std::pair<Drawing, std::vector<Vec2>>> cases{
      {upper_half, {{0, 0}, {1, 0}, {1, 0.5}, {0, 0.5}}},
      {ramp, {{0, 1}, {1, 0}, {1, 1}}},
      {[](int x, int y) { return x + 2 * y >= 31; }, {{0, 0.5}, {1, 0}, {1, 1}, {0, 1}}},
      {[](int x, int y) { return y < 32 - x * 3 / 4; }, {{0, 0}, {1, 0}, {1, 0.25}, {0, 1}}},
      {[](int x, int /*y*/) { return x >= 8 && x < 24; },
       {{0.25, 0}, {0.75, 0}, {0.75, 1}, {0.25, 1}}},
      {[](int x, int y) { return y >= 15 + x % 3; }, {{0, 0.5}, {1, 0.5}, {1, 1}, {0, 1}}},
  };
  for (const auto& [drawing, outline] : cases) {
    const LoadedLevel loaded = load_drawn(drawing);
    EXPECT_EQ(outlines_of(loaded), std::vector<std::vector<Vec2>>{outline});
    EXPECT_TRUE(mentions(loaded.guesses, {"Ground", "1 tile", "cut to the picture"}));
  }
}

TEST(Silhouettes, LeaveFloorsSmooth) {
  const std::vector<Drawing> drawings{
      [](int /*x*/, int /*y*/) { return true; },
      [](int /*x*/, int /*y*/) { return false; },
      [](int x, int y) { return y >= x * 7 % 6; },                      // Tufts.
      [](int x, int y) { return x + y > 8 && 31 - x + y > 8; },         // Rounded corners.
      [](int x, int y) { return x < 4 || x > 27 || y < 4 || y > 27; },  // A frame.
      [](int x, int y) { return y < 4 || x < 10 || x > 21; },           // An arch.
  };
  for (const Drawing& drawing : drawings) EXPECT_TRUE(outlines_of(load_drawn(drawing)).empty());
}

TEST(Silhouettes, TurnWithTheTile) {
  const LoadedLevel mirrored = load_drawn(ramp, "", R"(name="Ground")", "2147483649");
  EXPECT_NEAR(floor_under(mirrored.level, {8, -5}), 8, 1e-6);
}

TEST(Silhouettes, GiveWayToRulesAndSpareZonesAndHiddenLayers) {
  EXPECT_TRUE(outlines_of(load_drawn(upper_half, R"({"fit_to_art": false})")).empty());
  const char* whole = R"({"rules": [{"layer": "Ground", "is": "solid", "outlines": []}]})";
  EXPECT_TRUE(outlines_of(load_drawn(upper_half, whole)).empty());
  EXPECT_TRUE(outlines_of(load_drawn(upper_half, "", R"(name="Ladders")")).empty());
  EXPECT_TRUE(outlines_of(load_drawn(upper_half, "", R"(name="Solid" visible="0")")).empty());
}

TEST(Silhouettes, AnImageTooLargeToReadIsAWarning) {
  const Folder folder;
  // A grey TGA's header that claims 8,000 pixels each way.
  folder.write("vast.tga", std::string_view("\0\0\3\0\0\0\0\0\0\0\0\0\x40\x1F\x40\x1F\x08\0", 18));
  const std::string map = tmx(tile_layer("Ground", {"11111111"}),
                              R"(<image source="vast.tga" width="8000" height="8000"/>)");
  LoadReport report;
  const LoadedLevel loaded = *load_level(folder.write("vast.tmx", map), {}, &report);
  EXPECT_TRUE(outlines_of(loaded).empty());
  EXPECT_TRUE(mentions(report.warnings, {"vast.tga", "collide whole"}));
}

TEST(Silhouettes, TheReportDoubtsSolidWater) {
  const std::string water =
      R"(<tile id="0"><image source="waterTop.png" width="16" height="16"/></tile>)";
  const LoadedLevel loaded = *load_text(tmx(tile_layer("Ground", {"11222222"}), water));
  EXPECT_EQ(loaded.counts.solid, 8U);
  EXPECT_TRUE(mentions(loaded.guesses, {"2 cells: solid", "despite", "waterTop"}));
}

}  // namespace
}  // namespace surefoot::io_test
