#include "playground/desk.hpp"
#include "playground/draw/canvas.hpp"
#include "playground/draw/plane.hpp"
#include "playground/scenes/mechanism_view.hpp"
#include "playground/scenes/scene_2d.hpp"
#include "playground/shell/synth.hpp"
#include "surefoot/game/presentation.hpp"
#include "surefoot/motor/presets.hpp"

namespace surefoot::playground {
namespace {

TEST(Drawing, AConcavePolygonIsFilledExactlyInEitherWinding) {
  std::vector<Vec2> comb{{0, 0}, {1, 0}, {1, 2}, {2, 2}, {2, 0}, {3, 0}, {3, 2},
                         {4, 2}, {4, 0}, {5, 0}, {5, 3}, {2, 3}, {0, 3}};
  for (int winding = 0; winding < 2; ++winding) {
    Canvas canvas;
    canvas.fill(comb, rgb(0));
    double area = 0;
    for (std::size_t i = 0; i < canvas.indices().size(); i += 3) {
      const auto corner = [&](std::size_t k) {
        const Canvas::Vertex& vertex = canvas.vertices().at(canvas.indices()[i + k]);
        return Vec2{vertex.x, vertex.y};
      };
      area += std::abs(cross(corner(1) - corner(0), corner(2) - corner(0))) / 2;
    }
    EXPECT_EQ(area, 11);
    std::ranges::reverse(comb);
  }
}

TEST(Drawing, EveryFlatRoomDrawsWithEveryOverlayAtAnySize) {
  for (const Room& room : rooms()) {
    if (room.body == BodyKind::jolt) continue;
    const auto session = session_in(room.name);
    play_script(*session, "20 right\n10 right+jump+user1");
    const JumpArcs arcs = session->scene().arcs(session->editor().tuning());
    for (const auto& [width, whole_level] : {std::pair{1, false}, {700, false}, {3000, true}}) {
      const Frame frame{.width = width,
                        .height = 400,
                        .overlays = {true, true, true, true, true, whole_level},
                        .trail = session->timeline().positions(100),
                        .arcs = &arcs};
      Canvas canvas;
      session->scene().animate(frame);
      session->scene().draw(frame, canvas);
      EXPECT_GT(canvas.vertices().size(), 500U) << room.name;
      EXPECT_TRUE(std::ranges::all_of(canvas.vertices(), [](const Canvas::Vertex& vertex) {
        return std::isfinite(vertex.x + vertex.y);
      })) << room.name;
    }
  }
}

TEST(Drawing, AKeyAndItsGateAreGoneOnceTheKeyIsTaken) {
  const std::unique_ptr<Session> session = *Session::make(
      {.level = {.file = SUREFOOT_SOURCE_DIR "/tests/playground/mechanisms.level.json"}}, {});
  const Level& level = session->flat()->loaded().level;
  const detail::FlagColors flags;
  for (const bool taken : {false, true}) {
    if (taken) play_script(*session, "25 right");
    const Moment now = session->flat()->moment();
    const MechanismView view(level, now, flags, bounds(level), 1, 0);
    EXPECT_EQ(now.flag("red"), taken);
    EXPECT_EQ(view.has_marker(0), !taken);
    EXPECT_EQ(view.has_shape(0), !taken);
    EXPECT_TRUE(view.has_shape(1)) << "the blue gate stays";
    EXPECT_FALSE(view.has_shape(2)) << "the blue bridge waits for its flag";
  }
}

#ifdef SUREFOOT_HAS_BOX2D
using RigidScene = Desk;

TEST_F(RigidScene, DrawsItsCratesAndNoBlockThatHasCrumbled) {
  const auto open = [&](const std::string& more) {
    const std::string file = save("level.json", R"({"format": "surefoot-level", "version": 2,
      "legend": {"c": {"crumbles": 0.1}}, "rows": ["P...", "c...", "....", "####"])" +
                                                    more + "}");
    return *Session::make({.level = {.file = file}, .box2d = true}, {});
  };
  const auto vertices_of = [](const Session& session) {
    const Frame frame{.width = 400, .height = 400};
    Canvas canvas;
    session.scene().animate(frame);
    session.scene().draw(frame, canvas);
    return canvas.vertices().size();
  };
  const std::unique_ptr<Session> session = open("");
  EXPECT_GT(vertices_of(*open(R"(, "crates": [{"at": [2, 2]}])")), vertices_of(*session));

  play_script(*session, "30");
  const Level& level = session->flat()->loaded().level;
  const detail::FlagColors flags;
  const Moment now = session->flat()->moment();
  EXPECT_EQ(MechanismView(level, now, flags, bounds(level), 1, 0).gone(),
            (std::vector<Rect>{{{0, 1}, {1, 2}}}));
}
#endif

TEST(Drawing, TheArcsReachTheHeightsAskedFor) {
  Tuning tuning = *preset("nimble");
  tuning.jump.height = 5;
  tuning.jump.min_height = 2;
  const JumpArcs arcs = session_in("collision")->scene().arcs(tuning);
  EXPECT_NEAR(box_of(arcs.full).max.y, 5, 0.01);
  EXPECT_NEAR(box_of(arcs.shortest).max.y, 2, 0.01);
}

TEST(Sounds, EveryCueOfEveryPresetIsAudibleAndNeitherClipsNorClicks) {
  for (const Preset& each : presets()) {
    for (const SoundCue& cue : presentation(each.name).sounds) {
      const std::vector<float> samples = synthesise(cue.sound);
      ASSERT_FALSE(samples.empty()) << cue.sound;
      const auto [least, most] = std::ranges::minmax(samples);
      EXPECT_GT(most - least, 0.2) << cue.sound;
      EXPECT_LE(std::max(most, -least), 1) << cue.sound;
      EXPECT_LT(std::abs(samples.front()) + std::abs(samples.back()), 0.01) << cue.sound;
    }
  }
}

}  // namespace
}  // namespace surefoot::playground
