#include "fixtures.hpp"
#include "io/formats.hpp"
#include "surefoot/io/bindings.hpp"
#include "surefoot/io/level3d_file.hpp"
#include "surefoot/io/tuning_file.hpp"

namespace surefoot::io_test {
namespace {

/// A file of the format's next version, with a key that this version does not know.
std::string newer_file(const io::JsonFormat& format) {
  return R"({"new_key": 1, "format": ")" + std::string(format.name) + R"(", "version": )" +
         std::to_string(format.newest_version + 1) + "}";
}

template <class T>
testing::AssertionResult refused_as_newer(const T& result) {
  return fails_with(result, {"new.json:1: version", "from a newer version of Surefoot"});
}

TEST(Versions, ANewerTuningIsRefusedAsNewer) {
  const Folder folder;
  EXPECT_TRUE(
      refused_as_newer(load_tuning(folder.write("new.json", newer_file(io::tuning_format)))));
  EXPECT_TRUE(refused_as_newer(load_tuning(folder.write("a.json", R"({"extends": "new.json"})"))));
}

TEST(Versions, NewerBindingsAreRefusedAsNewer) {
  EXPECT_TRUE(refused_as_newer(parse_bindings(newer_file(io::bindings_format), "new.json")));
}

TEST(Versions, ANewerLevelIsRefusedAsNewer) {
  const Folder folder;
  EXPECT_TRUE(refused_as_newer(load_level(folder.write("new.json", newer_file(io::level_format)))));
}

TEST(Versions, ANewer3dLevelIsRefusedAsNewer) {
  const Folder folder;
  const std::filesystem::path file = folder.write("new.json", newer_file(io::level_3d_format));
  EXPECT_TRUE(refused_as_newer(load_level3d(file)));
}

TEST(Versions, NewerRulesAreRefusedAsNewer) {
  const Folder folder;
  const std::filesystem::path rules = folder.write("new.json", newer_file(io::rules_format));
  EXPECT_TRUE(refused_as_newer(load_level(folder / "yard.tmx", {"", rules})));
}

TEST(Versions, AVersionThatNoReleaseWritesIsNotCalledNewer) {
  for (const std::string version : {"0", "-1", "1.5"}) {
    EXPECT_TRUE(
        fails_with(parse_tuning(R"({"version": )" + version + "}", "t.json"),
                   {"t.json:1: version: expected a whole number from 1, found " + version}));
  }
}

constexpr io::JsonFormat trial_format{
    .name = "trial", .newest_version = 3, .header_required = true};

TEST(Versions, EveryVersionUpToTheNewestIsRead) {
  for (const int version : {1, 2, 3}) {
    const io::JsonDocument document(
        R"({"format": "trial", "version": )" + std::to_string(version) + "}", "trial.json");
    EXPECT_EQ(io::read_header(document.root(), trial_format), version);
  }
}

TEST(Versions, AFileGetsTheLowestVersionThatHoldsItsContent) {
  io::JsonFileWriter file(trial_format);
  file.add("old", 1);
  EXPECT_EQ(file.text(), R"({
  "format": "trial",
  "version": 1,
  "old": 1
}
)");
  const io::JsonValue added_later = io::JsonValue("red").since_version(2);
  file.add("shapes", io::JsonArray().add(io::JsonObject().add("when", added_later)).add(0));
  file.add("last", 1);
  EXPECT_EQ(file.text(), R"({
  "format": "trial",
  "version": 2,
  "old": 1,
  "shapes": [{"when": "red"}, 0],
  "last": 1
}
)");
}

}  // namespace
}  // namespace surefoot::io_test
