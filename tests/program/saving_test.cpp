// Output files that must be written, and input files that must not be.
#include "program.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::program_test {
namespace {

class Saving : public Program {
 protected:
  void SetUp() override {
    Program::SetUp();
    for (const std::string name : {"a.level.json", "b.level.json", "names.level.json"}) {
      write(name, *read_file(SUREFOOT_CASES "/" + name));
    }
  }
};

#ifndef _WIN32
TEST_F(Saving, ARecordingIsWrittenThoughTheTracesReaderHasGone) {
  write("long.txt", "20000\n");
  run("simulate b.level.json --inputs long.txt --record x.sfrec | head -1");
  EXPECT_NE(run("replay x.sfrec --verify").err.find("all 20000 steps verified"), std::string::npos);
}
#endif

TEST_F(Saving, AFileThatADoorLeadsToIsNotReplaced) {
  const std::string before = read("b.level.json");
  write("short.txt", "2\n");
  expect_refused("inspect a.level.json --export b.level.json",
                 {"b.level.json", "part of the level"});
  expect_refused("simulate a.level.json --inputs short.txt --record b.level.json",
                 {"part of the level"});
  EXPECT_EQ(read("b.level.json"), before);
}

#ifdef SUREFOOT_HAS_REACH
TEST_F(Saving, AFolderThatCannotBeWrittenIsFoundBeforeTheSearch) {
  expect_refused("check b.level.json --replays a.level.json/r", {"cannot write in this folder"});
}

TEST_F(Saving, AReplayKeepsANameInAnyScript) {
  EXPECT_EQ(run("check names.level.json --replays r --targets-only").exit_code, 0);
  EXPECT_TRUE(exists(path("r") / path_from_text("日本語.sfrec")));
  EXPECT_TRUE(exists(path("r") / path_from_text("ゴール.sfrec")));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(path("r")), {}), 2);
}
#endif

}  // namespace
}  // namespace surefoot::program_test
