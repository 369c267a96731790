// --plugin, with the library that examples/plugin builds.
#include <filesystem>
#include <string>

#include "program/program.hpp"

namespace surefoot::program_test {
namespace {

class PluginOption : public Program {
 protected:
  void SetUp() override {
    Program::SetUp();
    // A bare name must be found in the present folder.
    std::filesystem::copy_file(SUREFOOT_EXAMPLE_PLUGIN, path("mine.so"));
    write("guarded.level.json", R"({"format": "surefoot-level", "version": 1,
      "rows": ["P.......", "########"],
      "markers": [{"kind": "entry", "name": "guard", "at": [5, 0], "size": [1, 1]}]})");
    write("drop.level.json", R"({"format": "surefoot-level", "version": 1, "spawn": [0, 0],
      "shapes": [{"at": [-5, 100], "size": [10, 1]}]})");
    write("up.inputs", "150 up\n");
  }

  const std::string guarded_ = "simulate guarded.level.json --inputs up.inputs";
};

TEST_F(PluginOption, GivesThePlayerItsAbilities) {
  const Outcome outcome = run("simulate drop.level.json --inputs up.inputs --plugin mine.so");
  ASSERT_EQ(outcome.exit_code, 0) << outcome.err;
  EXPECT_EQ(std::stod(column(outcome.out, "vy").at(150)), 2);
}

TEST_F(PluginOption, RunsItsLogicAndItsRecordingsReplayWithIt) {
  EXPECT_EQ(run(guarded_).out.find("death"), std::string::npos);
  const Outcome played = run(guarded_ + " --plugin mine.so --sync-test --record run.sfrec");
  ASSERT_EQ(played.exit_code, 0) << played.err;
  EXPECT_NE(played.out.find("death"), std::string::npos);

  const Outcome replayed = run("replay run.sfrec --verify --plugin mine.so");
  EXPECT_EQ(replayed.exit_code, 0) << replayed.err;
  EXPECT_EQ(replayed.out, played.out);
  expect_refused("replay run.sfrec --verify", {"run.sfrec", "parachute", "--plugin"});
}

TEST_F(PluginOption, SaysWhatIsWrongWithALibrary) {
  expect_refused(guarded_ + " --plugin gone.so", {"--plugin gone.so", "no such file"});
  expect_refused(guarded_ + " --plugin up.inputs", {"--plugin up.inputs", "shared library"});
  std::filesystem::copy_file(SUREFOOT_PLUGIN_WITHOUT_ENTRY, path("other.so"));
  expect_refused(guarded_ + " --plugin other.so", {"other.so", "no function surefoot_plugin"});
  std::filesystem::copy_file(SUREFOOT_PLUGIN_OF_OLD_VERSION, path("old.so"));
  expect_refused(guarded_ + " --plugin old.so",
                 {"old.so", "Surefoot 0.1.0", "this is Surefoot " SUREFOOT_VERSION});
}

TEST_F(PluginOption, IsNotReplacedByARecording) {
  expect_refused(guarded_ + " --plugin mine.so --record mine.so", {"mine.so", "would replace"});
}

}  // namespace
}  // namespace surefoot::program_test
