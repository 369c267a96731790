#include "playground/shell/shell.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <chrono>
#include <thread>
#include <utility>

#include "playground/draw/plane.hpp"
#include "playground/panels/widgets.hpp"
#include "playground/scenes/bot.hpp"
#include "playground/scenes/kinematic_scene.hpp"
#include "playground/session/checker.hpp"
#include "playground/shell/audio.hpp"
#include "playground/shell/interaction.hpp"
#include "playground/shell/keyboard.hpp"
#include "playground/shell/status.hpp"
#include "surefoot/game/presentation.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::playground {
namespace {

using WallClock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr double longest_frame = 0.25;
constexpr double file_poll_seconds = 0.15;
constexpr double trail_seconds = 3;
/// Dear ImGui needs a few frames to settle after an event.
constexpr int frames_after_event = 3;

class Shell final : public LiveShell {
 public:
  Shell(Window& window, Session& session, Keymap& keymap, const ShellOptions& options)
      : options_(options),
        session_(session),
        bench_{.session = session,
               .keymap = keymap,
               .window = window,
               .devices = devices_,
               .checker = checker_},
        interaction_(bench_) {
    bench_.tools_open = options.panel.has_value();
    bench_.panel = options.panel.value_or(Panel::tune);
    bench_.recent = RecentFiles(options.data_folder);
    if (const std::string& file = session.source().level.file; !file.empty()) {
      session.notices().check(bench_.recent.add(path_from_text(file)));
    }
    keymap.key_label = key_label;
    bench_.overlays.arcs = bench_.overlays.trail = options.panel == Panel::feel;
    bench_.overlays.contacts = bench_.overlays.timers = options.panel == Panel::view;
    bench_.overlays.whole_level = options.panel == Panel::check && options.saves_pictures();
    bench_.show_controls = options.frames.empty();
    session.on_step.emplace_back([this](const app::TraceRow& row) { after_step(row); });
  }
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;
  ~Shell() override { session_.on_step.pop_back(); }

  void begin_live() {
    audio_.emplace();
    bench_.menu_open = options_.menu;
    last_frame_ = WallClock::now();
  }

  Status run_frame() override {
    const bool idle = is_idle();
    const WallClock::time_point before = std::exchange(last_frame_, WallClock::now());
    const double seconds = std::min(Seconds(last_frame_ - before).count(), longest_frame);

    bool stirred = interaction_.take_events(seconds, scene_area_);
    stirred |= poll_files(seconds);
    stirred |= checker_.update(session_);
    stirred |= session_.notices().advance(seconds);
    if (stirred || is_running()) wake();
    if (frames_due_ == 0) return {};
    --frames_due_;
    draw_frame(run_steps(idle ? 0 : seconds) + std::exchange(stepped_seconds_, 0));
    bench_.window.present();
    return report_status();
  }

  void wake() override { frames_due_ = frames_after_event; }
  Workbench& bench() override { return bench_; }
  std::string status() const override { return status_text(bench_, frames_); }

  Status run_live() {
    begin_live();
    while (!bench_.quit) {
      if (is_idle()) SDL_WaitEventTimeout(nullptr, whole(file_poll_seconds * 1000));
      const std::size_t drawn = frames_;
      if (Status ran = run_frame(); !ran) return ran;
      if (frames_ == drawn) continue;
      // A little short, so that a display that paces the frames itself still does.
      const double rate = options_.fps.value_or(bench_.window.refresh_rate() * 1.1);
      std::this_thread::sleep_until(last_frame_ + Seconds(1 / rate));
    }
    return session_.editor().commit();
  }

  Status run_for_pictures() {
    const double seconds = 1 / options_.fps.value_or(60);
    if (!has_script() && session_.playback() == Playback::live)
      session_.set_playback(Playback::paused);
    settle();
    for (int frame = 0; is_running(); ++frame) {
      SDL_PumpEvents();
      if (SDL_HasEvent(SDL_QUIT) == SDL_TRUE)
        return Error{ErrorCode::invalid, "stopped before the script's end"};
      const double passed = run_steps(seconds);
      if (options_.frames.empty()) {
        session_.scene().animate(frame_of(passed));
        continue;
      }
      draw_frame(passed);
      const std::filesystem::path file = options_.frames / fmt::format("{:05}.png", frame);
      if (Status saved = save_png(file, bench_.window.capture()); !saved) return saved;
    }
    if (options_.screenshot.empty()) return report_status();
    bench_.menu_open = options_.menu;
    if (options_.panel == Panel::check && session_.notices().check(checker_.start(session_))) {
      checker_.wait();
      checker_.update(session_);
    }
    settle();
    draw_frame(0);
    const Status saved = save_png(options_.screenshot, bench_.window.capture());
    return saved ? report_status() : saved;
  }

 private:
  Status report_status() {
    ++frames_;
    return options_.status.empty() ? Status{} : write_file(options_.status, status());
  }

  bool is_idle() const { return !is_running() && frames_due_ == 0; }
  bool is_running() const {
    return session_.playback() != Playback::paused && !bench_.menu_open &&
           !bench_.window.minimised();
  }
  bool has_script() const { return options_.script && script_step_ < options_.script->size(); }

  /// Lays the panels out without drawing them.
  void settle() {
    for (int i = 0; i < frames_after_event; ++i) {
      lay_out();
      ImGui::EndFrame();
    }
  }

  bool poll_files(double seconds) {
    since_poll_ += seconds;
    if (since_poll_ < file_poll_seconds) return false;
    since_poll_ = 0;
    const bool rebound = bench_.keymap.changed_on_disk();
    if (rebound && session_.notices().track("bindings", bench_.keymap.reload())) {
      session_.notices().say("Reloaded " + path_text(bench_.keymap.file().filename()));
    }
    return session_.reload_changes() || rebound;
  }

  double run_steps(double seconds) {
    if (!is_running()) return 0;
    const double passed = session_.advance(seconds, [&] {
      const Input live = interaction_.take_input();
      return has_script() ? (*options_.script)[script_step_++] : live;
    });
    const std::optional<Session::Finish> finish = session_.finish();
    const bool in_room = session_.source().room != nullptr;
    if (in_room && finish && finish->age > Session::finish_seconds && !has_script() &&
        session_.playback() == Playback::live) {
      session_.restart();
    }
    if (audio_ && in_room && session_.kinematic() != nullptr)
      audio_->keep_playing("crickets", bench_.volume);
    return passed;
  }

  void after_step(const app::TraceRow& row) {
    if (session_.playback() == Playback::paused)
      stepped_seconds_ += 1 / session_.scene().step_rate();
    if (options_.saves_pictures() && options_.script && !has_script())
      session_.set_playback(Playback::paused);
    if (!audio_) return;
    for (const Event& event : row.events) {
      if (const SoundCue* cue = find_cue(sounds_, event)) {
        audio_->play(cue->sound, cue->volume * bench_.volume, cue->pitch);
      }
    }
  }

  /// Keeps up with a new scene or preset.
  void follow_session() {
    const TuningEditor& editor = session_.editor();
    const Status bound = bench_.keymap.follow(editor.preset_name(), editor.tuning().dimensions);
    if (!bound) session_.notices().track("bindings", bound);
    if (generation_ == session_.generation()) return;
    generation_ = session_.generation();
    sounds_ = presentation(editor.preset_name()).sounds;
    sounds_.push_back({EventType::custom, "custom", 0.5});
    sounds_.push_back({EventType::goal, "goal", 0.5});
    bench_.felt.reset();
    follow_level();
    bench_.window.set_title("Surefoot: " + session_.title());
    const auto* flat = dynamic_cast<const Scene2D*>(&session_.scene());
    const bool has_art = flat != nullptr && flat->has_art();
    if (has_art != had_art_) bench_.overlays.collision = has_art;
    had_art_ = has_art;
    const Room* room = session_.source().room;
    if (room == nullptr || !room->companion || session_.kinematic() == nullptr) return;
    Bot& companion = session_.kinematic()->summon_bot();
    if (options_.saves_pictures()) companion.learn_level();
  }

  /// On a level that has only now been opened, points out the guesses that need an answer.
  void follow_level() {
    const std::string name = session_.source().level.file + "\n" + session_.source().level.level +
                             "\n" + session_.title();
    if (std::exchange(level_name_, name) == name) return;
    bench_.overlays.look_at.reset();
    bench_.character_save_due = false;
    session_.notices().track("character", {});
    const Scene2D* scene = session_.flat();
    if (scene == nullptr || !scene->loaded().map) return;
    if (!bench_.tools_open) bench_.panel = Panel::level;
    const std::size_t doubts = count_doubts(*scene->loaded().map);
    if (doubts == 0 || options_.saves_pictures() || bench_.shows(Panel::level)) return;
    session_.notices().say(
        fmt::format("{} of this map's meanings {} in doubt. The Level panel{} asks about {}.",
                    doubts, doubts == 1 ? "is" : "are", bench_.tools_open ? "" : " (Tab)",
                    doubts == 1 ? "it" : "them"));
  }

  void lay_out() {
    bench_.window.begin_frame();
    ui::marks().clear();
    follow_session();
    refresh_feel(bench_);
    scene_area_ = draw_tools(bench_);
    draw_menu(bench_);
    const Vec2 pointer = ui::point(ImGui::GetIO().MousePos);
    bench_.pointer.reset();
    if (meet(scene_area_, {pointer, pointer}) && !ImGui::GetIO().WantCaptureMouse) {
      bench_.pointer = (pointer - scene_area_.min) * bench_.window.density();
    }
    bench_.window.take_text(ImGui::GetIO().WantTextInput);
    if (!ImGui::IsAnyItemActive()) session_.notices().check(session_.editor().commit());
  }

  Frame frame_of(double seconds) const {
    const Vec2 pixels = extent(scaled(scene_area_, bench_.window.density()));
    const auto trail = static_cast<std::size_t>(trail_seconds * session_.scene().step_rate());
    Overlays overlays = bench_.overlays;
    overlays.arcs |= bench_.shows(Panel::character) ||
                     (bench_.shows(Panel::tune) && ImGui::GetIO().WantCaptureMouse);
    overlays.collision |= bench_.shows(Panel::level) || bench_.shows(Panel::character);
    if (!bench_.tools_open) overlays.look_at.reset();
    return {.seconds = seconds,
            .alpha = session_.alpha(),
            .width = std::max(whole(pixels.x), 1),
            .height = std::max(whole(pixels.y), 1),
            .scale = bench_.window.scale() * bench_.window.density(),
            .look = interaction_.pending_look(),
            .overlays = overlays,
            .trail = session_.timeline().positions(trail),
            .arcs = &bench_.arcs};
  }

  void draw_frame(double seconds) {
    lay_out();
    const Frame frame = frame_of(seconds);
    canvas_.clear();
    session_.scene().animate(frame);
    bench_.window.begin_scene(scene_area_);
    session_.scene().draw(frame, canvas_);
    draw_check_overlay(bench_, canvas_, frame.scale);
    draw_level_overlay(bench_, canvas_, frame.scale);
    bench_.window.draw(canvas_, scene_area_);
    draw_captions(bench_, canvas_, scene_area_, options_.saves_pictures());
    bench_.window.draw_panels();
  }

  const ShellOptions& options_;
  Session& session_;
  Devices devices_;
  Checker checker_;
  Workbench bench_;
  Interaction interaction_;
  std::optional<Audio> audio_;
  std::vector<SoundCue> sounds_;
  Canvas canvas_;
  Rect scene_area_{};
  std::size_t script_step_ = 0;
  std::size_t frames_ = 0;
  int frames_due_ = frames_after_event;
  WallClock::time_point last_frame_{};
  double since_poll_ = 0;
  double stepped_seconds_ = 0;  ///< By single steps, since the last frame.
  std::string level_name_;
  int generation_ = 0;
  bool had_art_ = false;
};

}  // namespace

std::unique_ptr<LiveShell> open_shell(Window& window, Session& session, Keymap& keymap,
                                      const ShellOptions& options) {
  auto shell = std::make_unique<Shell>(window, session, keymap, options);
  shell->begin_live();
  return shell;
}

Status run_shell(Window& window, Session& session, Keymap& keymap, const ShellOptions& options) {
  Shell shell(window, session, keymap, options);
  return options.saves_pictures() ? shell.run_for_pictures() : shell.run_live();
}

}  // namespace surefoot::playground
