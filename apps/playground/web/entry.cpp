// The playground as the page drives it. bindings/js/playground/module.ts lists these calls.
#include <imgui.h>

#include <memory>
#include <new>
#include <string>
#include <utility>

#include "common/json.hpp"
#include "playground/browser.hpp"
#include "playground/play.hpp"
#include "playground/scenes/scene_2d.hpp"
#include "playground/shell/shell.hpp"
#include "playground/web/page.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::playground {
namespace {

/// Holds drafts, changed bindings and the list of recent files. The page keeps it in the browser.
constexpr const char* page_data_folder = "/.surefoot";

class Page final : public Browser {
 public:
  bool reaches_disk() const override { return reaches_disk_; }
  void pick_files(bool folder) override { page_pick_files(folder); }
  void download(const std::filesystem::path& file) override {
    page_download(path_text(full_path(file)).c_str());
  }
  void share(const std::string& room, const std::string& tuning) override {
    page_share(room.c_str(), tuning.c_str());
  }
  void forget_files() override { page_forget_files(); }

  void set_option(const std::string& name, const std::string& value) {
    app::Arguments arguments;
    options_.declare(arguments);
    for (const app::Argument& argument : arguments) {
      if (argument.name.substr(0, argument.name.find(' ')) != name) continue;
      if (auto* const* one = std::get_if<std::string*>(&argument.target)) **one = value;
      if (auto* const* many = std::get_if<std::vector<std::string>*>(&argument.target)) {
        (*many)->push_back(value);
      }
    }
  }

  /// Uses up the options that were set. After a failure it may be called again with others.
  Status start(bool reaches_disk) {
    reaches_disk_ = reaches_disk;
    PlayOptions options = std::exchange(options_, {});
    if (Status opened = open_window(); !opened) return opened;
    if (Status read = read_recording_named(options); !read) return read;
    Result<Source> source = source_of(options);
    if (!source) return source.error();
    Result<ShellOptions> shell = shell_options(options);
    if (!shell) return shell.error();
    auto session = Session::make(*std::move(source), options.tuning, page_data_folder);
    if (!session) return session.error();

    session_ = *std::move(session);
    keymap_.emplace(path_from_text(options.bindings), page_data_folder);
    session_->notices().track("bindings", keymap_->follow(session_->editor().preset_name(), 2));
    shell_options_ = *std::move(shell);
    shell_options_.data_folder = page_data_folder;
    shell_ = open_shell(*window_, *session_, *keymap_, shell_options_);
    bench().browser = this;
    return {};
  }

  void run_frame() {
    session_->notices().check(shell_->run_frame());
    std::string options = options_to_reopen().text();
    if (options != remembered_) page_remember(options.c_str());
    remembered_ = std::move(options);
  }

  LiveShell& shell() { return *shell_; }
  Workbench& bench() { return shell_->bench(); }

  /// What was last copied here, or pasted into the page.
  std::string clipboard;

 private:
  Status open_window() {
    if (window_) return {};
    Result<std::unique_ptr<Window>> window = Window::open({});
    if (!window) return window.error();
    window_ = *std::move(window);
    ImGuiIO& io = ImGui::GetIO();
    io.ClipboardUserData = &clipboard;
    io.GetClipboardTextFn = [](void* kept) { return static_cast<std::string*>(kept)->c_str(); };
    io.SetClipboardTextFn = [](void* kept, const char* text) {
      *static_cast<std::string*>(kept) = text;
      page_copy(text);
    };
    return {};
  }

  app::JsonValue options_to_reopen() {
    app::JsonArray pairs;
    const auto add = [&](const char* name, std::string_view value) {
      if (!value.empty()) pairs.add(app::JsonArray().add(name).add(value));
    };
    const Source& source = session_->source();
    add("--room", source.room == nullptr ? "" : source.room->name);
    add("LEVEL", source.level.file);
    add("--level", source.level.level);
    add("--rules", source.level.rules);
    add("--spawn", source.level.spawn);
    add("--body", source.box2d ? "box2d" : "");
    for (const std::string& ability : source.abilities) add("--ability", ability);
    add("--preset", session_->editor().options().preset);
    add("--tuning", session_->editor().options().file);
    for (const std::string& set : session_->editor().sets()) add("--set", set);
    add("--bindings", path_text(keymap_->own_file()));
    if (bench().tools_open) add("--panel", panel_option(bench().panel));
    return pairs;
  }

  bool reaches_disk_ = false;
  PlayOptions options_;
  std::unique_ptr<Window> window_;
  std::unique_ptr<Session> session_;
  std::optional<Keymap> keymap_;
  ShellOptions shell_options_;
  std::unique_ptr<LiveShell> shell_;
  std::string remembered_;
};

Page& page() {
  static Page only;
  return only;
}

/// Keeps a text until the next call, so that JavaScript can copy it.
const char* returned(std::string text) {
  static std::string kept;
  kept = std::move(text);
  return kept.c_str();
}

/// A map that is too large for the browser's memory must not end the module.
Status within_memory(const auto& action) {
  try {
    return action();
  } catch (const std::bad_alloc&) {
    return Error{ErrorCode::over_limit, "out of memory"};
  }
}

}  // namespace

extern "C" {

void playground_option(const char* name, const char* value) {
  page().set_option(name, value);
}

/// Returns why it could not start, or "".
const char* playground_start(bool reaches_disk) {
  const Status started = within_memory([&] { return page().start(reaches_disk); });
  return returned(started ? "" : started.error().message);
}

void playground_frame() {
  page().run_frame();
}

bool playground_is_level(const char* file) {
  return static_cast<bool>(detect_level_format(path_from_text(file)));
}

/// Opens a file, or lists a folder in the menu. A failure is shown as a notice.
bool playground_open(const char* path) {
  Workbench& bench = page().bench();
  page().shell().wake();
  if (folder_exists(path_from_text(path))) {
    bench.picker.folder = path_from_text(path);
    open_picker(bench);
    return true;
  }
  bool opened = false;
  bench.session.notices().check(within_memory([&] {
    opened = open_file(bench, path);
    return Status{};
  }));
  if (opened) bench.menu_open = false;
  return opened;
}

void playground_say(const char* text, bool bad) {
  page().bench().session.notices().say(text, bad);
  page().shell().wake();
}

void playground_paste(const char* text) {
  page().clipboard = text;
}

const char* playground_status() {
  return returned(page().shell().status());
}
}

}  // namespace surefoot::playground
