#include "playground/desk.hpp"
#include "playground/scenes/bot.hpp"
#include "playground/scenes/kinematic_scene.hpp"
#include "playground/session/checker.hpp"
#include "surefoot/motor/presets.hpp"

namespace surefoot::playground {
namespace {

using Sessions = Desk;

std::uint64_t hash_of(const Session& session) {
  return session.kinematic()->game().hash();
}

void set_speed(Session& session, double speed) {
  ASSERT_TRUE(session.editor().set(**find_setting("run.speed"), speed));
}

std::string floor_level(std::string_view above) {
  return R"({"format": "surefoot-level", "version": 1, "spawn": [1.5, 2], "rows": ["", ")" +
         std::string(above) + R"(", "####################"]})";
}

void reload(Session& session) {
  EXPECT_FALSE(session.reload_changes()) << "a change must hold still first";
  EXPECT_TRUE(session.reload_changes());
}

/// Has no snapshots, and moves by its tuning's speed.
class Counter final : public Scene {
 public:
  double step_rate() const override { return 60; }
  void step(const Input& /*input*/) override { x_ += speed_; }
  app::TraceRow row() const override { return {.position = {x_}}; }
  Status set_tuning(const Tuning& tuning) override { return speed_ = tuning.run.speed, Status{}; }
  void restart() override { x_ = 0; }
  Status place(Vec3 feet) override { return x_ = feet.x, Status{}; }
  void draw(const Frame& /*frame*/, Canvas& /*canvas*/) override {}

 private:
  double x_ = 0;
  double speed_ = Tuning{}.run.speed;
};

TEST_F(Sessions, AReportLastsThroughWatchingButNotIntoAnotherLevel) {
  const auto session =
      *Session::make({.level = {.file = save("a.json", floor_level("....*"))}}, {});
  Checker checker;
  ASSERT_TRUE(checker.start(*session));
  checker.wait();
  checker.update(*session);
  const reach::Report* report = checker.report(*session);
  ASSERT_NE(report, nullptr);
  ASSERT_TRUE(session->watch(report->targets.at(0).route.value().recording));
  EXPECT_EQ(checker.report(*session), report);
  ASSERT_TRUE(session->open_file(save("b.json", floor_level("......*"))));
  EXPECT_EQ(checker.report(*session), nullptr) << "even before the next update";
}

TEST(Timeline, GoesBackWithoutSnapshotsByRepeatingEveryStep) {
  Counter scene;
  Timeline timeline(scene, {}, Vec3{100});
  for (int i = 0; i < 200; ++i) timeline.play({});
  ASSERT_TRUE(timeline.apply(command::Retune{0, {.run = {.speed = 1}}}));
  for (int i = 0; i < 50; ++i) timeline.play({});
  for (const auto& [step, x] : {std::pair{150, 1300}, {250, 1750}, {0, 100}, {201, 1701}}) {
    timeline.seek(step);
    EXPECT_EQ(timeline.row().position.x, x) << "at step " << step;
  }
}

TEST(Timeline, EveryMomentComesBackThroughRetuningRestartsAndPowerUps) {
  const auto session = session_in("abilities");
  std::vector<std::uint64_t> hashes{hash_of(*session)};
  session->on_step.emplace_back([&](const auto&) { hashes.push_back(hash_of(*session)); });
  play_script(*session, "40 right\n1 user3\n79 left+jump");
  set_speed(*session, 5);
  play_script(*session, "130 right");
  session->restart();
  play_script(*session, "100 right+jump");
  for (const std::size_t step : {349, 0, 119, 121, 41, 42, 300, 240, 7, 350}) {
    session->seek(step);
    EXPECT_EQ(hash_of(*session), hashes.at(step)) << "at step " << step;
  }
  const Recording recording = *session->recording();
  EXPECT_EQ(recording.commands.size(), 3U);
  EXPECT_EQ(recording.hashes.back(), static_cast<std::uint32_t>(hashes.back()));
  EXPECT_TRUE(verify(recording));
}

TEST(Timeline, PlayingOnForgetsTheFutureAndUsesTheTuningInHand) {
  const auto session = session_in("lantern");
  play_script(*session, "300");
  set_speed(*session, 60);
  play_script(*session, "10");
  session->seek(130);
  session->set_playback(Playback::live);
  for (int i = 0; i < 20; ++i)
    session->advance(1.0 / 60, [] { return Input{.held = button::right}; });
  EXPECT_EQ(session->timeline().length(), 150U);
  EXPECT_DOUBLE_EQ(session->timeline().row().velocity.x, 60);
  EXPECT_TRUE(verify(*session->recording()));
}

TEST(Timeline, TheSameInputsGiveTheSameHashesAtAnyFrameRate) {
  const std::vector<Input> tour = *parse_input_script(shipped_file("grove.inputs"));
  const auto hashes_at = [&](double frame_rate) {
    const auto session = session_in("grove");
    std::size_t next = 0;
    int frames = 0;
    for (; next < 600; ++frames) {
      const double seconds = session->advance(1 / frame_rate, [&] { return tour.at(next++); });
      session->scene().animate(
          {.seconds = seconds, .alpha = session->alpha(), .width = 640, .height = 360});
    }
    EXPECT_NEAR(frames, 10 * frame_rate, 1);
    session->seek(600);
    return hash_of(*session);
  };
  const std::uint64_t expected = hashes_at(60);
  EXPECT_EQ(hashes_at(30), expected);
  EXPECT_EQ(hashes_at(144), expected);
}

TEST(Timeline, SlowMotionRunsFewerSteps) {
  const auto session = session_in("lantern");
  session->speed = 0.25;
  for (int i = 0; i < 64; ++i) session->advance(1.0 / 16, [] { return Input{}; });
  EXPECT_EQ(session->timeline().now(), 60U);
}

TEST(Ghost, TakesTheSameInputsAndLeavesThePlayerAlone) {
  const auto haunted = session_in("collision");
  const auto alone = session_in("collision");
  Tuning slow = *preset("nimble");
  slow.run.speed = 2;
  haunted->kinematic()->set_ghost(slow);
  for (Session* session : {haunted.get(), alone.get()}) play_script(*session, "12 right");
  EXPECT_EQ(hash_of(*haunted), hash_of(*alone));
  const Actor ghost = haunted->kinematic()->moment().extras.at(0).actor;
  EXPECT_DOUBLE_EQ(ghost.state->velocity.x, 2);
  play_script(*haunted, "90");
  const Moment later = haunted->kinematic()->moment();
  EXPECT_EQ(later.extras.at(0).actor.position, later.player.position);
}

TEST(Companion, FollowsThroughTheGroveAndLeavesThePlayerAlone) {
  const auto followed = session_in("grove");
  const auto alone = session_in("grove");
  Bot& bot = followed->kinematic()->summon_bot();
  bot.learn_level();
  int jumps = 0;
  followed->on_step.emplace_back(
      [&](const auto&) { jumps += bot.actor().events.has(EventType::jump) ? 1 : 0; });
  for (Session* session : {followed.get(), alone.get()}) {
    play_script(*session, std::string(shipped_file("grove.inputs")) + "120");
  }
  EXPECT_EQ(hash_of(*followed), hash_of(*alone));
  EXPECT_GE(jumps, 3);
  EXPECT_NEAR(bot.actor().position.x, followed->timeline().row().position.x, 2.5);
}

TEST(Refusals, AreKeptWithTheirMargins) {
  const auto session = session_in("lantern");
  play_script(*session, "1 dash\n19\n1 dash\n20");
  ASSERT_EQ(session->refusals().size(), 1U);
  EXPECT_EQ(session->refusals().front().reason, "dash still cooling down for 7 steps");
}

TEST(Rooms, TheCollisionRoomsTriggerEditsTiles) {
  const auto session =
      *Session::make({.room = *find_room("collision"), .level = {.spawn = "161,20"}}, {});
  const auto plank = [&] {
    const Game& game = session->kinematic()->game();
    return *game.world(0).tile(game.colliders(0).grids.at(0), 166, 17);
  };
  play_script(*session, "20 right");
  EXPECT_EQ(plank(), tile::one_way);
  play_script(*session, "30 left");
  EXPECT_EQ(plank(), tile::empty);
}

TEST(Rooms, TheStackRoomsCharactersAreSolidAndItsLiftIsDriven) {
  const auto session = session_in("stack");
  const auto feet = [&] { return session->timeline().row().position; };
  play_script(*session, "90 right");
  EXPECT_NEAR(feet().x, 13.5 - 0.8, 1e-6);
  play_script(*session, "14 jump\n8 jump+right\n60");
  EXPECT_NEAR(feet().y, 16 - 1.5, 1e-6);

  const auto rider = *Session::make({.room = *find_room("stack"), .level = {.spawn = "35,15"}}, {});
  play_script(*rider, "200");
  EXPECT_NEAR(rider->timeline().row().position.y, 15.75 - 6, 1e-6);
  rider->seek(60);
  EXPECT_NEAR(rider->timeline().row().position.y, 13.25, 0.25);
}

TEST_F(Sessions, AReloadKeepsThePlaceAndABrokenFileKeepsTheLevel) {
  const auto session = *Session::make({.level = {.file = save("a.json", floor_level("."))}}, {});
  play_script(*session, "30 right\n30");
  const Vec3 place = session->timeline().row().position;
  save("a.json", "{\"format\": ");
  reload(*session);
  EXPECT_NE(session->notices().standing().at("level").find("a.json"), std::string::npos);
  EXPECT_EQ(session->generation(), 1);

  save("a.json", floor_level("..........#"));
  reload(*session);
  EXPECT_TRUE(session->notices().standing().empty());
  EXPECT_EQ(session->timeline().row().position, place);
  play_script(*session, "60 right");
  EXPECT_NEAR(session->timeline().row().position.x, 9.6, 1e-6);

  save("a.json", floor_level("......########"));
  reload(*session);
  EXPECT_EQ(session->timeline().row().position.y, 1) << "it is lifted out of new ground";
}

TEST_F(Sessions, ATuningFileIsReloaded) {
  const auto text = [](int speed) {
    return R"({"extends": "nimble", "run": {"speed": )" + std::to_string(speed) + "}}";
  };
  const auto session =
      *Session::make({.room = *find_room("grove")}, {.file = save("t.json", text(3))});
  save("t.json", text(-1));
  reload(*session);
  EXPECT_NE(session->notices().standing().at("tuning").find("run.speed"), std::string::npos);
  save("t.json", text(4));
  reload(*session);
  play_script(*session, "10 right");
  EXPECT_DOUBLE_EQ(session->timeline().row().velocity.x, 4);
}

TEST_F(Sessions, APresetBringsItsStepRateAndKeepsThePlace) {
  const auto session = session_in("grove");
  play_script(*session, "10 right\n20");
  const Vec3 place = session->timeline().row().position;
  ASSERT_TRUE(session->choose_preset("glider"));
  EXPECT_EQ(session->scene().step_rate(), 50);
  EXPECT_EQ(session->timeline().row().position, place);
}

TEST_F(Sessions, AFileOpensAsWhatItIs) {
  const auto session = session_in("grove");
  ASSERT_TRUE(session->open_file(save("x.json", floor_level("."))));
  EXPECT_EQ(session->title(), "x.json");
  ASSERT_TRUE(session->open_file(save("y.json", R"({"extends": "runner"})")));
  EXPECT_EQ(session->editor().preset_name(), "runner");
  EXPECT_FALSE(session->open_file(save("z.txt", "a shopping list")));
  EXPECT_EQ(session->title(), "x.json");

  play_script(*session, "50 right");
  const std::uint64_t end = hash_of(*session);
  ASSERT_TRUE(app::write_recording(path_text(folder / "r.sfrec"), *session->recording()));
  ASSERT_TRUE(session->open_file(folder / "r.sfrec"));
  EXPECT_EQ(session->playback(), Playback::replaying);
  for (int i = 0; i < 60; ++i) session->advance(1.0 / 60, {});
  EXPECT_EQ(session->playback(), Playback::paused);
  EXPECT_EQ(hash_of(*session), end);
}

}  // namespace
}  // namespace surefoot::playground
