// Other people's maps, from the folder that SUREFOOT_SAMPLE_LEVELS names, against its
// expected.json.
#include <cstdlib>
#include <map>

#include "fixtures.hpp"
#include "io/document.hpp"
#include "io/ldtk/ldtk.hpp"
#include "io/tiled/tiled.hpp"
#include "surefoot/game/game.hpp"
#include "surefoot/motor/presets.hpp"

namespace surefoot::io_test {
namespace {

using io::Json;
using Tally = std::map<std::string, double>;

class SampleLevels : public testing::Test {
 protected:
  void SetUp() override {
    const char* variable = std::getenv("SUREFOOT_SAMPLE_LEVELS");
    if (variable == nullptr || *variable == '\0')
      GTEST_SKIP() << "SUREFOOT_SAMPLE_LEVELS is not set";
    folder = variable;
    expected = std::make_unique<io::JsonDocument>(*read_file(folder / "expected.json"), "expected");
  }

  Json::Children maps() const { return expected->root()["maps"].members(); }

  std::filesystem::path folder;
  std::unique_ptr<io::JsonDocument> expected;
};

Tally tally_of(Json counts) {
  Tally tally;
  for (const Json each : counts.members()) tally[std::string(each.key())] = each.number();
  return tally;
}

void expect_objects(const io::SourceLayer& layer, Json wanted) {
  const std::array<const char*, 7> forms{"rectangle", "ellipse", "polygon", "polyline",
                                         "point",     "tile",    "text"};
  Tally by_class;
  Tally by_shape;
  for (const io::SourceObject& object : layer.objects) {
    const bool inherits = object.tags.class_name.empty() && object.tile != nullptr;
    ++by_class[inherits ? object.tile->tags.class_name : object.tags.class_name];
    ++by_shape[forms.at(static_cast<std::size_t>(object.form))];
  }
  EXPECT_EQ(by_class, tally_of(wanted["by_class"]));
  if (wanted["by_shape"]) {
    EXPECT_EQ(by_shape, tally_of(wanted["by_shape"]));
  }
}

void expect_tiles(const io::SourceLayer& layer, Json wanted) {
  Tally got{
      {"non_empty", 0}, {"flipped", 0}, {"flipped_diagonally", 0}, {"with_collision_shapes", 0}};
  layer.art.cells->for_each([&](int, int, std::uint32_t number) {
    const io::Stamp& stamp = layer.stamps[number];
    ++got["non_empty"];
    got["flipped"] += stamp.square.x_axis.x <= 0 || stamp.square.y_axis.y <= 0 ? 1 : 0;
    got["flipped_diagonally"] += stamp.square.x_axis.x == 0 ? 1 : 0;
    got["with_collision_shapes"] += stamp.tile->shapes.empty() ? 0 : 1;
  });
  for (const auto& [key, value] : got) EXPECT_EQ(value, wanted[key].number()) << key;
  std::vector<double> bounds;
  for (const Json each : wanted["bounds_tiles"].items()) bounds.push_back(each.number());
  const io::CellBox& box = layer.art.cells->box();
  EXPECT_EQ(bounds, (std::vector<double>{box.left + 0.0, box.top + 0.0, box.right + 0.0,
                                         box.bottom + 0.0}));
}

void add_gid_sums(Json group, std::vector<double>& sums) {
  for (const Json layer : group["layers"].items()) {
    add_gid_sums(layer, sums);
    if (layer["type"].text() != "tilelayer") continue;
    double& sum = sums.emplace_back();
    const auto add = [&](Json chunk) {
      const auto count =
          static_cast<std::size_t>(chunk["width"].number() * chunk["height"].number());
      decode_gids(layer, chunk["data"], count, [&](std::span<const std::uint32_t> gids) {
        for (const std::uint32_t gid : gids) sum += gid & io::gid_bit::tile;
      });
    };
    for (const Json chunk : layer["chunks"].items()) add(chunk);
    if (!layer["chunks"]) add(layer);
  }
}

void expect_tiled(Json root, const std::filesystem::path& file, io::SourceProject& project,
                  Json wanted) {
  io::TiledLibrary library(project);
  const io::SourceLevel level = read_tiled_map(root, file, library);
  std::vector<double> sums;
  add_gid_sums(root, sums);
  std::vector<double> wanted_sums;
  for (const Json each : wanted["tile_layers"].items())
    wanted_sums.push_back(each["gid_sum"].number());
  EXPECT_EQ(sums, wanted_sums);
  EXPECT_EQ(level.cell_size, wanted["tile_size"].vec2());
  for (const auto& [kind, key] : {std::pair{io::LayerKind::tiles, "tile_layers"},
                                  std::pair{io::LayerKind::objects, "object_layers"}}) {
    std::vector<const io::SourceLayer*> layers;
    for (const io::SourceLayer& layer : level.layers) {
      if (layer.kind == kind) layers.push_back(&layer);
    }
    ASSERT_EQ(layers.size(), wanted[key].size());
    std::size_t index = 0;
    for (const Json each : wanted[key].items()) {
      const io::SourceLayer& layer = *layers[index++];
      SCOPED_TRACE(layer.path);
      EXPECT_EQ(layer.path, each["name"].text());
      EXPECT_EQ(layer.art.offset, each["offset_px"].vec2());
      EXPECT_EQ(layer.visible, each["visible"].flag(true));
      if (kind == io::LayerKind::tiles) expect_tiles(layer, each);
      if (kind == io::LayerKind::objects) expect_objects(layer, each);
    }
  }
}

void expect_ldtk_level(const io::SourceLevel& level, Json wanted) {
  EXPECT_EQ(level.name, wanted["name"].text());
  EXPECT_EQ(level.world, wanted["world"].text(""));
  EXPECT_EQ(level.bounds.max, wanted["size_px"].vec2());
  EXPECT_EQ(level.depth, wanted["world_depth"].number());
  EXPECT_TRUE(wanted["world_xy"].vec2() == (Vec2{-1, -1}) ||
              level.position == wanted["world_xy"].vec2());
  std::size_t index = 0;
  for (const Json each : wanted["layers"].items()) {
    const io::SourceLayer& layer = level.layers.at(index++);
    SCOPED_TRACE(level.name + " " + layer.path);
    EXPECT_EQ(layer.path, each["name"].text());
    EXPECT_EQ(layer.art.offset, each["offset_px"].vec2());
    EXPECT_EQ(layer.art.cell_size.x, each["tile_size"].number());
    if (each["by_class"]) expect_objects(layer, each);
    // Tiles are kept only where their image is there to draw them with.
    if (each["tile_instances"] && !layer.art.pieces.empty()) {
      EXPECT_EQ(layer.art.pieces.size(), each["tile_instances"].number());
    }
    if (!each["values"]) continue;
    Tally got;
    Tally values;
    for (std::size_t number = 1; number < layer.stamps.size(); ++number) {
      const io::SourceTile& tile = *layer.stamps[number].tile;
      got[std::to_string(tile.id) + tile.tags.class_name] =
          static_cast<double>(layer.stamps[number].cells);
    }
    for (const Json value : each["values"].items()) {
      if (value["cells"].number() > 0)
        values[value["value"].scalar_text() + value["name"].scalar_text()] =
            value["cells"].number();
    }
    EXPECT_EQ(got, values);
    EXPECT_EQ(layer.art.cells->count(), each["non_empty"].number());
  }
}

TEST_F(SampleLevels, EveryMapHasItsExpectedCounts) {
  ASSERT_GT(expected->root()["maps"].size(), 0U);
  for (const Json wanted : maps()) {
    SCOPED_TRACE(wanted.key());
    const std::filesystem::path file = folder / wanted.key();
    const Result<bool> read = io::guarded("", [&] {
      io::Sources sources(nullptr);
      io::SourceProject project(sources, nullptr);
      const auto document = io::read_document(sources, file);
      if (!wanted["levels"]) return expect_tiled(document->root(), file, project, wanted), true;
      io::read_ldtk(document->root(), file, project);
      EXPECT_EQ(project.levels.size(), wanted["level_count"].number());
      std::size_t index = 0;
      for (const Json level : wanted["levels"].items())
        expect_ldtk_level(project.levels.at(index++), level);
      return true;
    });
    EXPECT_TRUE(read) << read.error().message;
  }
}

TEST_F(SampleLevels, EveryWorldPlacesItsMaps) {
  for (const Json world : expected->root()["worlds"].members()) {
    const std::vector<LoadedLevel> levels = *load_levels(folder / world.key());
    ASSERT_EQ(levels.size(), world.size());
    std::size_t index = 0;
    for (const Json map : world.items()) {
      EXPECT_EQ(levels[index].world_position, (Vec2{map["x"].number(), map["y"].number()}));
      EXPECT_EQ(levels[index++].bounds.max, (Vec2{map["width"].number(), map["height"].number()}));
    }
  }
}

TEST_F(SampleLevels, PlatformersStartOnGroundAndHaveWhatIsMarked) {
  for (const Json wanted : maps()) {
    SCOPED_TRACE(wanted.key());
    LoadReport report;
    const LoadedLevel loaded = *load_level(folder / wanted.key(), {}, &report);
    const Folder scratch;
    const std::string rules =
        replaced(report.guessed_rules, R"("version": )", R"("guess": false, "version": )");
    EXPECT_EQ(load_level(folder / wanted.key(), {.rules = scratch.write("r", rules)})->level,
              loaded.level);
    if (wanted["kind"].text() != "level") continue;
    const Json marks = wanted["marks"];
    EXPECT_GT(loaded.counts.solid, 0U);
    EXPECT_EQ(loaded.counts.one_way > 0, static_cast<bool>(marks["one_way"]));
    EXPECT_EQ(loaded.counts.ladder > 0, static_cast<bool>(marks["ladders"]));
    EXPECT_EQ(loaded.counts.hazard > 0, static_cast<bool>(marks["hazards"]));
    EXPECT_EQ(loaded.counts.platform > 0, static_cast<bool>(marks["moving_platforms"]));
    EXPECT_EQ(loaded.spawn_guessed, !marks["player_start"]);
    const std::vector<Level> levels = levels_to_play(folder / wanted.key());
    for (const Preset& each : presets()) {
      if (each.tuning().dimensions != 2) continue;
      Result<Game> game = Game::make({levels, {{each.tuning()}}});
      ASSERT_TRUE(game) << each.name << ": " << game.error().message;
      const Input idle;
      for (int step = 0; step < 30; ++step) {
        ASSERT_TRUE(game->character(0).grounded()) << each.name << " at step " << step;
        game->step({&idle, 1});
      }
      EXPECT_NEAR(game->character(0).position().y, loaded.level.spawn.y, 1e-6) << each.name;
    }
  }
}

}  // namespace
}  // namespace surefoot::io_test
