#include <algorithm>

#include "program.hpp"
#include "surefoot/game/recording.hpp"
#include "surefoot/io/tuning_file.hpp"
#include "surefoot/motor/presets.hpp"
#include "surefoot/motor/settings.hpp"

namespace surefoot::program_test {
namespace {

class Commands : public Program {
 protected:
  void SetUp() override {
    Program::SetUp();
    write("room.json", R"({"format": "surefoot-level", "version": 1,
        "rows": ["P..*..G..^..", "############"]})");
    write("plain.json", R"({"format": "surefoot-tuning", "version": 1, "run": {"speed": 8},
        "jump": {"height": 3}, "fall": {"gravity": 50, "max_speed": 25}})");
    write("run.txt", "70 right\n1 jump # hop\n50\n");
  }

  void change_recording(const std::string& name, void (*change)(Recording&)) const {
    const std::string text = read(name);
    Recording recording = *load_recording(Bytes(text.begin(), text.end()));
    change(recording);
    const Bytes bytes = save(recording);
    write(name, std::string(bytes.begin(), bytes.end()));
  }

  const std::string simulate_ = "simulate room.json --inputs run.txt";
  const std::string plain_ = simulate_ + " --tuning plain.json";
};

bool contains(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

TEST_F(Commands, HelpAndVersionGoToStandardOutput) {
  const Outcome help = run("--help");
  EXPECT_EQ(help.exit_code, 0);
  for (const std::string command : {"simulate", "tuning", "replay"}) {
    EXPECT_TRUE(contains(help.out, command));
    const Outcome own = run(command + " --help");
    EXPECT_EQ(own.exit_code, 0);
    EXPECT_TRUE(contains(own.out, "surefoot " + command)) << own.out;
  }
  EXPECT_EQ(run("--version").out, "surefoot " SUREFOOT_VERSION "\n");
}

TEST_F(Commands, WrongUsageIsExitTwo) {
  expect_refused("", {"Usage"});
  expect_refused("simulat", {"simulat"});
  expect_refused("simulate room.json", {"--inputs", "surefoot simulate --help"});
  expect_refused(simulate_ + " --fast", {"--fast"});
}

TEST_F(Commands, SimulatePrintsTheTrace) {
  const Outcome outcome = run(plain_);
  ASSERT_EQ(outcome.exit_code, 0) << outcome.err;
  EXPECT_EQ(outcome.err, "");
  const std::vector<std::string> lines = split(outcome.out, '\n');
  ASSERT_EQ(lines.size(), 124U);
  EXPECT_EQ(lines[0], "step,inputs,x,y,vx,vy,grounded,state,events");
  EXPECT_EQ(lines[1], "0,,0.500000000,1.000000000,0.000000000,0.000000000,1,idle,");
  EXPECT_EQ(lines[4], "3,right,0.900000000,1.000000000,8.000000000,0.000000000,1,run,");

  std::vector<std::string> events = column(outcome.out, "events");
  EXPECT_EQ(events[16], "pickup");
  std::erase(events, "");
  EXPECT_EQ(events, (std::vector<std::string>{"pickup", "goal", "enter_zone+death", "respawn",
                                              "jump+leave_ground", "land"}));
}

TEST_F(Commands, SimulateTakesPresetSetAndSpawn) {
  EXPECT_EQ(run(simulate_).out, run(simulate_ + " --preset nimble").out);
  const Outcome outcome =
      run("simulate --set run.speed=128 --set jump.height=64 room.json --inputs run.txt "
          "--preset lantern --spawn -0.1,1");
  ASSERT_EQ(outcome.exit_code, 0) << outcome.err;
  EXPECT_EQ(column(outcome.out, "x")[0], "-0.100000000");
  EXPECT_EQ(column(outcome.out, "vx")[30], "2.000000000");
}

TEST_F(Commands, SimulatePrintsJsonAndExplainsRefusals) {
  const Outcome json = run(plain_ + " --json");
  EXPECT_TRUE(json.out.starts_with(R"({"steps": [
  {"step": 0, "inputs": "", "x": 0.5, "y": 1, "vx": 0, "vy": 0, "grounded": true, )"
                                   R"("state": "idle", "events": []},)"))
      << json.out.substr(0, 200);
  EXPECT_TRUE(contains(json.out, R"("events": ["jump", "leave_ground"])"));
  EXPECT_TRUE(json.out.ends_with("}\n]}\n"));

  write("run.txt", "1 dash\n18\n1 dash\n");
  const Outcome explained = run(simulate_ + " --preset lantern --explain");
  EXPECT_EQ(explained.err, "step 20: dash still cooling down for 8 steps\n");
}

TEST_F(Commands, DoorsLeadToOtherFilesEvenOfTheSameName) {
  const auto write_room = [&](const std::string& file, int left, const std::string& to) {
    write(file, R"({"format": "surefoot-level", "version": 1, "name": "room", "origin": [)" +
                    std::to_string(left) + R"(, 0], "rows": ["P.....", "######"], "markers":
        [{"kind": "exit", "at": [)" +
                    std::to_string(left + 3) + R"(, 0], "to_level": ")" + to + "\"}]}");
  };
  write_room("room.json", 0, "copy.json");
  write_room("copy.json", 100, "room.json");
  write("run.txt", "170 right\n");
  const Outcome outcome = run(plain_);
  const std::vector<std::string> events = column(outcome.out, "events");
  const std::vector<std::string> xs = column(outcome.out, "x");
  std::vector<double> arrivals;
  for (std::size_t i = 0; i < events.size(); ++i) {
    if (events[i] == "warp_ended") arrivals.push_back(std::stod(xs[i]));
  }
  EXPECT_EQ(arrivals, (std::vector{100.5, 0.5}));

  write_room("copy.json", 100, "attic");
  expect_refused(plain_, {"door", "attic"});
}

TEST_F(Commands, BadInputNamesTheFileThePlaceAndTheCause) {
  write("typo.txt", "10 right\n5 jmup\n");
  write("broken.json", "{\"format\": \"surefoot-level\",\n \"version\": }");
  write("solid.json", R"({"format": "surefoot-level", "version": 1, "spawn": [4.5, 5], "shapes":
      [{"kind": "solid", "points": [[0, 0], [9, 0], [9, 9], [0, 9]]}]})");
  expect_refused("simulate nowhere.json --inputs run.txt", {"nowhere.json"});
  expect_refused("simulate broken.json --inputs run.txt", {"broken.json", "2"});
  expect_refused("simulate solid.json --inputs run.txt", {"solid.json", "room"});
  expect_refused("simulate room.json --inputs typo.txt", {"typo.txt", "2", "jmup"});
  expect_refused(simulate_ + " --preset nimbel", {"nimbel", "nimble"});
  expect_refused(plain_ + " --preset lantern", {"--preset", "--tuning", "extends"});
  expect_refused(simulate_ + " --set jump.heigth=3", {"--set jump.heigth=3", "jump.height"});
  expect_refused(simulate_ + " --set jump.height", {"NAME=VALUE"});
  expect_refused(simulate_ + " --set jump.coyote_time=-1", {"jump.coyote_time", "0 to 60"});
  expect_refused(simulate_ + " --set jump.min_height=9", {"jump.min_height"});
  expect_refused(simulate_ + " --set dimensions=3", {"3D", "2D"});
  expect_refused(simulate_ + " --ability fly", {"fly", "grapple"});
  expect_refused(simulate_ + " --body ragdoll", {"ragdoll", "box2d"});
  for (const std::string spawn : {"1", "1,2,3", "1:2", "nan,0", "1,1e999", "a,b"}) {
    expect_refused(simulate_ + " --spawn " + spawn, {"--spawn " + spawn, "X,Y"});
  }
}

TEST_F(Commands, ARecordingVerifiesWithItsFilesGoneAndGivesTheSameTrace) {
  write("run.txt", "5 user3\n30 right+user2\n20 right+jump+user1\n40 left+user0\n");
  const Outcome played = run(plain_ + " --record out/run.sfrec --sync-test --ability power_up " +
                             "--ability shoot --ability melee --ability grapple");
  ASSERT_EQ(played.exit_code, 0) << played.err;
  EXPECT_EQ(column(played.out, "vx")[10], "11.200000000");
  for (const char* name : {"room.json", "plain.json", "run.txt"})
    std::filesystem::remove(path(name));

  const Outcome replayed = run("replay out/run.sfrec --verify");
  EXPECT_EQ(replayed.exit_code, 0);
  EXPECT_EQ(replayed.out, played.out);
  EXPECT_EQ(replayed.err, "out/run.sfrec: all 95 steps verified\n");
  expect_refused("replay out/run.sfrec --verify --player 1", {"--player 1", "0 to 0"});
  expect_refused("replay out/run.sfrec --json", {"--verify"});
}

TEST_F(Commands, ADivergenceIsExitOneWithItsStep) {
  ASSERT_EQ(run(plain_ + " --record run.sfrec").exit_code, 0);
  change_recording("run.sfrec", [](Recording& recording) { recording.inputs[9].held = 0; });
  const Outcome outcome = run("replay run.sfrec --verify");
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_EQ(outcome.err, "surefoot: run.sfrec: diverges at step 10 of 121\n");
}

TEST_F(Commands, ARecordingOfOtherPhysicsPlaysWithAWarning) {
  ASSERT_EQ(run(plain_ + " --record run.sfrec").exit_code, 0);
  change_recording("run.sfrec", [](Recording& recording) { recording.physics = 999; });
  const Outcome outcome = run("replay run.sfrec --verify");
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_TRUE(contains(outcome.err, "physics version 999"));
}

TEST_F(Commands, ADamagedRecordingIsRefused) {
  ASSERT_EQ(run(plain_ + " --record run.sfrec").exit_code, 0);
  std::string bytes = read("run.sfrec");
  write("short.sfrec", bytes.substr(0, bytes.size() / 2));
  bytes[bytes.size() / 2] ^= 1;
  write("altered.sfrec", bytes);
  expect_refused("replay short.sfrec --verify", {"short.sfrec", "truncated"});
  expect_refused("replay altered.sfrec --verify", {"altered.sfrec", "altered or damaged"});
  expect_refused("replay room.json --verify", {"room.json", "not a Surefoot recording"});
}

TEST_F(Commands, RecordNeverReplacesAnInputAndReportsWhatItCannotWrite) {
  const std::string level = read("room.json");
  expect_refused(plain_ + " --record ./room.json", {"room.json", "--record"});
  EXPECT_EQ(read("room.json"), level);
  expect_refused(plain_ + " --record run.txt", {"run.txt", "--record"});

  const Outcome outcome = run(plain_ + " --record room.json/inside.sfrec");
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_TRUE(contains(outcome.err, "inside.sfrec"));
}

TEST_F(Commands, MeasureReportsWhatWasAskedFor) {
  const std::string json =
      run("measure --json --set run.speed=7 --set jump.height=4.5 --set jump.time_to_apex=0.5").out;
  const auto figure = [&](const std::string& key) {
    return std::stod(json.substr(json.find('"' + key + "\": ") + key.size() + 4));
  };
  EXPECT_NEAR(figure("top_speed"), 7, 1e-6);
  EXPECT_NEAR(figure("jump_height"), 4.5, 0.0045);
  EXPECT_NEAR(figure("time_to_apex"), 0.5, 1.0 / 60);
  EXPECT_TRUE(contains(run("measure --preset lantern").out, "168.03"));
  expect_refused("measure --tuning room.json", {"room.json"});
}

TEST_F(Commands, TuningPrintsAFileThatReadsBackExactly) {
  for (const Preset& each : presets()) {
    const Outcome outcome = run("tuning --preset " + std::string(each.name));
    EXPECT_TRUE(*parse_tuning(outcome.out) == each.tuning()) << each.name;
  }
  const Tuning changed = *parse_tuning(run("tuning --tuning plain.json --set jump.speed=9").out);
  EXPECT_EQ(changed.jump.speed, 9);
  EXPECT_FALSE(changed.jump.height);
}

}  // namespace
}  // namespace surefoot::program_test
