#include "playground/shell/demonstration.hpp"

#include <fmt/format.h>

#include <map>

#include "playground/draw/plane.hpp"
#include "playground/scenes/scene_2d.hpp"
#include "surefoot/io/files.hpp"
#include "surefoot/io/input_script.hpp"
#include "surefoot/io/picture.hpp"

namespace surefoot::playground {
namespace {

constexpr Color route_color{255, 255, 255, 255};
constexpr Color jump_color{255, 190, 92, 255};

/// A room's own tour suits only its own preset and spawn. Anything else gets a run and some jumps.
std::vector<Input> tour_of(const Session& session) {
  const Source& source = session.source();
  const TuningEditor& editor = session.editor();
  const bool as_shipped = source.room != nullptr && source.level.spawn.empty() && !source.box2d &&
                          editor.preset_name() == source.room->preset &&
                          editor.tuning() == editor.preset_tuning();
  std::string script(as_shipped ? shipped_file(fmt::format("{}.inputs", source.room->name)) : "");
  if (script.empty()) {
    const char* way = editor.tuning().dimensions == 3 ? "forward" : "right";
    for (int i = 0; i < 3; ++i)
      script += fmt::format("30 {0}\n24 {0}+jump\n1 {0}+dash\n30 {0}\n", way);
    script += "60\n";
  }
  return *parse_input_script(script);
}

struct Narrator {
  double step_rate;
  bool aloud;
  std::map<EventType, int> counts{};
  std::vector<std::vector<Vec2>> legs{{}};
  std::vector<Vec2> jumps{};

  void note(const app::TraceRow& row, bool flat) {
    const Vec2 at =
        flat ? Vec2{row.position.x, row.position.y} : Vec2{row.position.x, row.position.z};
    for (const Event& event : row.events) {
      ++counts[event.type];
      const bool leap = event.type == EventType::respawn || event.type == EventType::warp_ended;
      if (leap) legs.emplace_back();
      if (event.type == EventType::jump) jumps.push_back(at);
      const bool notable = leap || event.type == EventType::pickup ||
                           event.type == EventType::goal || event.type == EventType::checkpoint ||
                           event.type == EventType::death;
      if (!aloud || !notable) continue;
      fmt::print("{:7.2f} s  {} at {:.1f}, {:.1f}\n", static_cast<double>(row.step) / step_rate,
                 name(event.type), at.x, at.y);
    }
    legs.back().push_back(at);
  }

  std::string summary(std::size_t steps) {
    return fmt::format("{} steps ({:.1f} s): jumps {}, dashes {}, pickups {}, deaths {}, goals {}",
                       steps, static_cast<double>(steps) / step_rate, counts[EventType::jump],
                       counts[EventType::dash], counts[EventType::pickup], counts[EventType::death],
                       counts[EventType::goal]);
  }
};

Picture picture_of(const Session& session, const Narrator& run) {
  const auto* flat = dynamic_cast<const Scene2D*>(&session.scene());
  // A 3D run is drawn from above.
  Rect area = flat != nullptr ? flat->loaded().bounds : box_of(run.legs.front());
  for (const std::vector<Vec2>& leg : run.legs)
    area = leg.empty() ? area : joined(area, box_of(leg));
  Picture picture(grown(area, flat != nullptr ? flat->loaded().level.tile_size : 2));
  if (flat != nullptr) {
    Level level = flat->loaded().level;
    std::erase_if(level.markers,
                  [](const Marker& marker) { return marker.kind == MarkerKind::label; });
    picture.draw_art(flat->loaded().art);
    picture.draw_collision(level, flat->has_art() ? 0.35 : 1);
  }
  for (const std::vector<Vec2>& leg : run.legs) picture.draw_path(leg, route_color, 2);
  for (const Vec2 jump : run.jumps) picture.fill_circle(jump, 3, jump_color);
  if (flat != nullptr) picture.add_legend();
  return picture;
}

}  // namespace

Status demonstrate(const Error& reason, Session& session, const ShellOptions& options,
                   bool narrate) {
  if (!options.frames.empty()) return app::at("--frames", reason);
  const bool recorded = session.playback() == Playback::replaying;
  fmt::print(stderr, "surefoot: {}, so this plays {} without a window.\n", reason.message,
             recorded ? "the recording" : (options.script ? "the script" : "a demonstration"));
  const TuningEditor& editor = session.editor();
  if (narrate) {
    fmt::print("{}, with {}\n", session.title(),
               editor.options().file.empty() ? editor.preset_name() : editor.options().file);
  }
  Narrator run{session.scene().step_rate(), narrate};
  const bool flat = editor.tuning().dimensions == 2;
  const std::vector<Input> script = recorded
                                        ? session.timeline().inputs()
                                        : (options.script ? *options.script : tour_of(session));
  run.note(session.timeline().row(), flat);
  for (const Input& input : script) {
    session.single_step(input);
    run.note(session.timeline().row(), flat);
  }

  Picture picture = picture_of(session, run);
  picture.add_caption(run.summary(script.size()) + ". White is the route; dots are jumps.");
  const std::filesystem::path file =
      options.screenshot.empty() ? "surefoot-demo.png" : options.screenshot;
  if (Status saved = picture.save(file); !saved) return saved;
  if (narrate) fmt::print("{}\n", run.summary(script.size()));
  fmt::print(narrate ? stdout : stderr, "Wrote a picture of the run to {}\n", path_text(file));
  return {};
}

}  // namespace surefoot::playground
