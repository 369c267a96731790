#include "update.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <iterator>
#include <map>

#include "pins.hpp"

namespace surefoot::portability {
namespace {

namespace fs = std::filesystem;
using Names = std::vector<std::string>;

Recording walk(Buttons held) {
  Game game = *Game::make({.shapes = {{corners({{-20, 0}, {20, 1}})}}}, Tuning{});
  Recording recording = start_recording(game);
  *record_command(recording, game, command::ToPlayer{0, command::ForceJump{5}});
  for (int i = 0; i < 20; ++i) record_step(recording, game, Input{.held = held});
  return recording;
}

/// Each test starts with a folder that holds one pin, right.sfrec.
class Pinning : public ::testing::Test {
 protected:
  void SetUp() override {
    fs::remove_all(root);
    fs::create_directories(folder);
    write(root / "right.sfrec", walk(button::right));
    ASSERT_TRUE(update_pins(folder, {.additions = {root / "right.sfrec"}}));
  }

  void TearDown() override { fs::remove_all(root); }

  static void write(const fs::path& file, const Recording& recording) {
    const Bytes bytes = save(recording);
    std::ofstream(file, std::ios::binary) << std::string(bytes.begin(), bytes.end());
  }

  /// Makes the pin look as if physics of this version had given another result on step 8.
  void pin_other_result(std::uint32_t physics) const {
    Recording recording = walk(button::right);
    recording.physics = physics;
    recording.hashes[7] ^= 1U;
    write(folder / "right.sfrec", recording);
    std::ofstream(folder / "hashes.txt") << "right.sfrec 1 2\n";
  }

  std::map<std::string, std::string> files() const {
    std::map<std::string, std::string> found;
    for (const fs::path& path : fs::directory_iterator(folder)) {
      std::ifstream file(path, std::ios::binary);
      found[path.filename().string()].assign(std::istreambuf_iterator<char>(file), {});
    }
    return found;
  }

  void expect_refusal(const UpdateOptions& options, const std::string& message) const {
    const auto before = files();
    EXPECT_EQ(update_pins(folder, options).error().message, message);
    EXPECT_EQ(files(), before);
  }

  const fs::path root = fs::path(::testing::TempDir()) /
                        (std::string("surefoot-pins-") +
                         ::testing::UnitTest::GetInstance()->current_test_info()->name());
  const fs::path folder = root / "pinned";
};

TEST_F(Pinning, RefusesAnotherResultUnderTheSameVersion) {
  pin_other_result(physics_version());
  expect_refusal({}, "right.sfrec: diverges at step 8, but physics_version() has not risen");
}

TEST_F(Pinning, RefusesEitherOtherHashUnderTheSameVersion) {
  const Pin pin = read_pins(folder.string()).at(0);
  std::ofstream(folder / "hashes.txt") << std::hex << "right.sfrec 1 " << pin.drill << '\n';
  expect_refusal(
      {},
      "right.sfrec: its events or its last snapshot differ, but physics_version() has not risen");
  std::ofstream(folder / "hashes.txt") << std::hex << "right.sfrec " << pin.playback << " 2\n";
  expect_refusal({},
                 "right.sfrec: solid characters, y-up, move_and_slide or a query differs, but "
                 "physics_version() has not risen");
}

TEST_F(Pinning, RefusesAPinThatWasTakenOffTheList) {
  fs::remove(folder / "hashes.txt");
  expect_refusal({}, "right.sfrec: hashes.txt does not list it, or cannot be read");
}

TEST_F(Pinning, RefusesAVersionThatFell) {
  pin_other_result(physics_version() + 1);
  expect_refusal({}, "right.sfrec: was pinned for a later physics version");
}

TEST_F(Pinning, RenewsTheSameGameOnceTheVersionRose) {
  const auto right = files();
  pin_other_result(physics_version() - 1);
  EXPECT_EQ(update_pins(folder, {})->changed, Names{"right.sfrec"});
  EXPECT_EQ(files(), right);
}

TEST_F(Pinning, AmendsOnlyAVersionThatIsNotReleased) {
  const auto right = files();
  pin_other_result(physics_version());
  expect_refusal({.amend = true, .released_physics = physics_version()},
                 "--amend: this physics version was released; raise physics_version()");
  EXPECT_TRUE(update_pins(folder, {.amend = true, .released_physics = physics_version() - 1}));
  EXPECT_EQ(files(), right);
}

TEST_F(Pinning, AddsOnlyWhatIsNotCoveredAndLeavesOldPinsAlone) {
  const auto before = files();
  const UpdateOptions options{.wanted = {"jump forced", "jump air"}};
  const Update update = *update_pins(folder, options);
  EXPECT_EQ(update.changed, Names{});
  ASSERT_EQ(update.added.size(), 1U);
  EXPECT_TRUE(update.added[0].starts_with("jump-air-")) << update.added[0];
  EXPECT_EQ(files().at("right.sfrec"), before.at("right.sfrec"));
  EXPECT_TRUE(files().at("hashes.txt").starts_with(before.at("hashes.txt")));
  EXPECT_EQ(update_pins(folder, options)->added, Names{});
}

TEST_F(Pinning, AddsAGivenRecordingButNeverOverAnOldOne) {
  write(root / "left.sfrec", walk(button::left));
  EXPECT_EQ(update_pins(folder, {.additions = {root / "left.sfrec"}})->added, Names{"left.sfrec"});
  write(root / "right.sfrec", walk(button::left));
  expect_refusal({.additions = {root / "right.sfrec"}},
                 "right.sfrec: there is a pin of this name already");
}

}  // namespace
}  // namespace surefoot::portability
