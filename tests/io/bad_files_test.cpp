#include "fixtures.hpp"

namespace surefoot::io_test {
namespace {

Result<LoadedLevel> with_data(const std::string& compression, const std::string& data) {
  return load_text(tmx(R"(<layer name="a"><data encoding="base64" compression=")" + compression +
                       "\">" + data + "</data></layer>"));
}

TEST(BadFiles, DataMustHaveTheSizeThatItDeclares) {
  for (const std::string compression : {"", "zlib", "gzip", "zstd"}) {
    const auto cells = [&](std::size_t count) {
      return packed(std::vector<std::uint32_t>(count, 1), compression);
    };
    EXPECT_TRUE(with_data(compression, cells(48)));
    EXPECT_TRUE(
        fails_with(with_data(compression, cells(47)), {"test.map:3", "truncated", "47 cells"}));
    EXPECT_TRUE(fails_with(with_data(compression, cells(49)), {"declared size of 48"}));
    EXPECT_TRUE(fails_with(with_data(compression, cells(50'000)), {"declared size of 48"}));
    EXPECT_TRUE(fails_with(with_data(compression, cells(48).substr(0, 16)), {"truncated"}));
  }
  EXPECT_TRUE(fails_with(with_data("zlib", "AAAAAAAA"), {"damaged"}));
  EXPECT_TRUE(fails_with(with_data("zstd", "AAAAAAAA"), {"damaged"}));
  EXPECT_TRUE(fails_with(with_data("lzma", "AAAA"), {"unknown compression"}));
  EXPECT_TRUE(fails_with(with_data("", "AA?A"), {"not base64"}));
  EXPECT_TRUE(fails_with(load_text(tmx(tile_layer("a", {"1111x111"}))), {"tile number", "\"x,"}));
}

TEST(BadFiles, AFileCutOffAnywhereFails) {
  const Folder folder;
  for (const char* name : {"tiled/yard.tmx", "tiled/yard.tmj", "own/everything.level.json"}) {
    const std::string text = fixture_text(name);
    for (std::size_t length = 0; length + 2 < text.size(); length += 97) {
      EXPECT_TRUE(fails_with(load_level(folder.write("cut", text.substr(0, length))), {"cut"}))
          << name << length;
    }
  }
}

TEST(BadFiles, MissingPartsAreNamedAndWatched) {
  const std::string yard = fixture_text("tiled/yard.tmx");
  LoadReport report;
  EXPECT_TRUE(fails_with(load_text(replaced(yard, "sheet.tsx", "gone.tsx"), &report),
                         {"test.map:3", "tileset \"gone.tsx\" is missing"}));
  EXPECT_EQ(report.files.back().filename(), "gone.tsx");
  EXPECT_TRUE(fails_with(load_text(replaced(yard, "gem.tx", "gone.tx")),
                         {"template \"gone.tx\" is missing"}));
  EXPECT_TRUE(
      fails_with(load_text(replaced(yard, "sheet.tsx", "cellar.tmx")), {"not a Tiled tileset"}));
  EXPECT_TRUE(fails_with(load_text(replaced(yard, "firstgid=\"1\"", "firstgid=\"3\"")),
                         {"tile 2", "no tileset"}));
  EXPECT_TRUE(fails_with(load_text(R"({"maps": [{"fileName": "gone.tmx"}]})"),
                         {"map \"gone.tmx\" is missing"}));
}

TEST(BadFiles, CyclesAreRefused) {
  const Folder folder;
  const std::string yard = fixture_text("tiled/yard.tmx");
  folder.write("a.tsx", R"(<tileset source="b.tsx"/>)");
  folder.write("b.tsx", R"(<tileset source="./a.tsx"/>)");
  folder.write("a.tx", R"(<template><object template="a.tx"/></template>)");
  for (const std::string& text :
       {replaced(yard, "sheet.tsx", "a.tsx"), replaced(yard, "sheet.tsx", "self"),
        replaced(yard, "gem.tx", "a.tx"), std::string(R"({"maps": [{"fileName": "self"}]})")}) {
    EXPECT_TRUE(fails_with(load_level(folder.write("self", text)), {"cycle"}));
  }
}

TEST(BadFiles, OtherKindsOfFileAreToldApart) {
  EXPECT_TRUE(fails_with(load_text(replaced(tmx(""), "orthogonal", "isometric")),
                         {"isometric", "only orthogonal"}));
  EXPECT_TRUE(fails_with(load_level(fixture("tiled/sheet.tsx")), {"tileset", "open a map"}));
  EXPECT_TRUE(fails_with(load_level(fixture("own/heavy.tuning.json")), {"surefoot-tuning"}));
  EXPECT_TRUE(fails_with(load_level(fixture("tiled/sheet.png")), {"sheet.png"}));
  EXPECT_TRUE(fails_with(load_text("[1]"), {"not a level"}));
  EXPECT_TRUE(fails_with(load_text(R"({"format": "surefoot-level-3d"})"), {"3D"}));
  EXPECT_EQ(*detect_level_format(fixture("tiled/farm.world")), LevelFormat::tiled_world);
  EXPECT_EQ(*detect_level_format(fixture("ldtk/keep.ldtk")), LevelFormat::ldtk);
}

TEST(BadFiles, EachLimitIsNamed) {
  const auto over_limit = [](const std::string& text, std::string_view limit) {
    const Result<LoadedLevel> loaded = load_text(text);
    EXPECT_EQ(loaded.error().code, ErrorCode::over_limit) << limit;
    EXPECT_TRUE(fails_with(loaded, {limit}));
  };
  const auto groups = [](int depth) {
    std::string text;
    for (int level = 0; level < depth; ++level) text.insert(0, "<group>").append("</group>");
    return tmx(text);
  };
  EXPECT_TRUE(load_text(groups(63)));
  over_limit(groups(64), "limit of 64");
  over_limit(std::string(100'000, '['), "limit of 64");
  over_limit(tmx(R"(<layer width="9000" height="9000"><data encoding="csv">1</data></layer>)"),
             "64 million cells");
  over_limit(tmx(R"(<layer><data><chunk x="2000000" y="0" width="1" height="1"/></data></layer>)"),
             "1000000");
  over_limit(tmx(object_layer("a", R"(<object x="1e12"/>)")), "1 million tiles");
  over_limit(R"({"maps": [{"fileName": "yard.tmx", "x": 1e9}]})", "1 million tiles");
  const std::vector<std::uint32_t> coins(1'001'000, 1);
  over_limit(
      tmx(R"(<layer name="Coins" width="1001" height="1000"><data encoding="base64" compression="zstd">)" +
          packed(coins, "zstd") + "</data></layer>"),
      "1 million shapes");
  EXPECT_TRUE(fails_with(load_text(tmx(object_layer("a", R"(<object x="nan"/>)"))), {"finite"}));
  EXPECT_TRUE(
      fails_with(load_text(replaced(tmx(""), "tilewidth=\"16", "tilewidth=\"0")), {"tilewidth"}));
}

TEST(BadFiles, APatternCannotHangTheLoader) {
  const Folder folder;
  folder.write(std::string(60, 'a'), "");
  EXPECT_FALSE(load_level(folder.write("w", R"({"patterns": [{"regexp": "(a*)*(a*)*b"}]})")));
  for (const char* huge : {"(a)(b)\\99999999999999999999", "(a)(b){1,99999999999999999999}"}) {
    const std::string world = R"({"patterns": [{"regexp": )" + json_quoted(huge) + "}]}";
    EXPECT_TRUE(fails_with(load_text(world), {"9,999"}));
  }
  EXPECT_TRUE(fails_with(load_text(R"({"patterns": [{"regexp": "(("}]})"), {"regular expression"}));
}

}  // namespace
}  // namespace surefoot::io_test
