// The menu of rooms and recent files, and its page for choosing any file.
#include <fmt/format.h>

#include <algorithm>

#include "playground/panels/widgets.hpp"
#include "playground/panels/workbench.hpp"
#include "playground/session/setting_search.hpp"
#include "playground/shell/window.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::playground {
namespace {

constexpr std::size_t recent_files_in_menu = 4;

void open_and_leave(Workbench& bench, const std::filesystem::path& file) {
  if (open_file(bench, path_text(file))) bench.menu_open = false;
}

void draw_room_button(Workbench& bench, const Room& room) {
  const float left = ImGui::GetCursorPosX();
  const bool chosen =
      ui::list_line(fmt::format("room {}", room.name), bench.session.source().room == &room);
  ui::text(room.title);
  ImGui::SameLine(left + ui::em(9.5));
  ui::text(room.summary, hue::quiet);
  if (chosen && bench.session.notices().check(bench.session.open_room(room))) {
    bench.menu_open = false;
  }
}

/// The end of a path, as much of it as fits in this width.
std::string path_tail(const std::filesystem::path& path, float width) {
  std::string tail = path_text(path);
  for (std::size_t cut = tail.find_first_of("/\\", 4);
       cut != std::string::npos && ImGui::CalcTextSize(tail.c_str()).x > width;
       cut = tail.find_first_of("/\\", 4)) {
    tail.replace(0, cut, "...");
  }
  return tail;
}

void draw_recent_files(Workbench& bench, std::size_t most, bool with_folders) {
  // A copy, because opening one changes the list.
  std::vector<std::filesystem::path> files = bench.recent.files();
  files.resize(std::min(files.size(), most));
  for (const std::filesystem::path& file : files) {
    const std::string name = path_text(file.filename());
    ImGui::PushID(path_text(file).c_str());
    const bool chosen = ui::list_line("recent " + name, false);
    ImGui::PopID();
    ui::tooltip(path_text(file));
    ui::text(name);
    if (with_folders) {
      ImGui::SameLine(0, ui::em(1));
      ui::text(path_tail(file.parent_path(), ImGui::GetContentRegionAvail().x), hue::quiet);
    }
    if (chosen) open_and_leave(bench, file);
  }
}

void draw_rooms_page(Workbench& bench) {
  ImGui::GetWindowDrawList()->AddText(bench.window.font(ui::em(2.4)), ui::em(2.4),
                                      ImGui::GetCursorScreenPos(), hue::accent, "Surefoot");
  ImGui::Dummy({0, ui::em(2.6)});
  if (ui::button("Carry on")) bench.menu_open = false;
  ImGui::SetItemDefaultFocus();
  ImGui::SameLine();
  if (ui::button("Open a file", true, "A map, tuning, rules, bindings or recording")) {
    open_picker(bench);
  }
  ImGui::SameLine();
  if (ui::button(bench.tools_open ? "Hide the tools" : "Show the tools")) {
    bench.tools_open = !bench.tools_open;
    bench.menu_open = false;
  }
  if (bench.browser == nullptr) {
    ImGui::SameLine();
    if (ui::button("Quit")) bench.quit = true;
  }
  if (!bench.recent.files().empty()) {
    ui::heading("Recent files");
    draw_recent_files(bench, recent_files_in_menu, true);
  }
  ui::heading("Rooms");
  for (const Room& room : rooms()) draw_room_button(bench, room);
  if (bench.browser == nullptr) return;
  ui::wrapped("The 3D rooms, 3D levels and plugins need the native program.", hue::quiet);
  ui::mark("left out");
}

void enter_folder(Workbench& bench, const std::filesystem::path& folder) {
  const std::filesystem::path full = full_path(folder);
  Result<std::vector<FolderEntry>> entries = list_folder(full);
  if (!entries) return bench.session.notices().say(entries.error().message, true);
  bench.picker = {.open = true, .folder = full, .entries = *std::move(entries)};
}

void open_or_enter(Workbench& bench, const std::filesystem::path& path) {
  if (folder_exists(path)) {
    enter_folder(bench, path);
  } else {
    open_and_leave(bench, path);
  }
}

/// Those whose names hold what has been typed.
std::vector<const FolderEntry*> matching_entries(const FilePicker& picker) {
  const std::string wanted = spoken(picker.typed);
  std::vector<const FolderEntry*> found;
  for (const FolderEntry& entry : picker.entries) {
    if (spoken(entry.name).find(wanted) != std::string::npos) found.push_back(&entry);
  }
  return found;
}

/// Returns the entry that was clicked.
std::optional<std::filesystem::path> draw_entries(const FilePicker& picker) {
  std::optional<std::filesystem::path> chosen;
  const std::vector<const FolderEntry*> entries = matching_entries(picker);
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(entries.size()));
  while (clipper.Step()) {
    for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
      const FolderEntry& entry = *entries[static_cast<std::size_t>(index)];
      if (ui::list_line("file " + entry.name, false)) chosen = entry.path;
      ui::text(entry.is_folder ? entry.name + "/" : entry.name,
               entry.is_folder ? hue::cool : hue::text);
      ImGui::SameLine();
      const float kind_left = ImGui::GetWindowWidth() - ui::em(7.5);
      ImGui::SetCursorPosX(std::max(kind_left, ImGui::GetCursorPosX()));
      ui::text(entry.kind, hue::quiet);
    }
  }
  if (entries.empty()) {
    ui::wrapped(picker.typed.empty() ? "This folder has nothing that Surefoot opens."
                                     : "No name here matches. Enter opens it as a path.",
                hue::quiet);
  }
  return chosen;
}

/// What Enter opens: the path that was typed, or else the only name that holds it.
std::filesystem::path typed_path(const FilePicker& picker) {
  const bool from_home = picker.typed == "~" || picker.typed.starts_with("~/");
  std::filesystem::path path = from_home
                                   ? home_folder() / path_from_text("." + picker.typed.substr(1))
                                   : picker.folder / path_from_text(picker.typed);
  const std::vector<const FolderEntry*> entries = matching_entries(picker);
  const bool exists = file_exists(path) || folder_exists(path);
  return !exists && entries.size() == 1 ? entries.front()->path : path;
}

/// The buttons that bring files into the browser, and that take them out again.
void draw_browser_buttons(Browser& browser) {
  if (ui::button("Choose a folder", true, "One that holds a map with its tilesets and images")) {
    browser.pick_files(true);
  }
  ImGui::SameLine();
  if (ui::button("Choose files")) browser.pick_files(false);
  ImGui::SameLine();
  if (ui::button("Forget all", true, "Removes the copies that this browser keeps")) {
    browser.forget_files();
  }
}

void draw_files_page(Workbench& bench) {
  FilePicker& picker = bench.picker;
  std::optional<std::filesystem::path> chosen;
  ui::heading("Open a map, tuning, rules, bindings or recording");
  if (bench.works_on_copies()) {
    draw_browser_buttons(*bench.browser);
    ImGui::SameLine(0, ui::em(0.8));
  }
  // A page's working folder holds all that it may open.
  const bool at_top = !picker.folder.has_relative_path() ||
                      (bench.browser != nullptr && picker.folder == full_path({}));
  if (ui::button("Up", !at_top)) chosen = picker.folder.parent_path();
  if (bench.browser == nullptr) {
    ImGui::SameLine();
    if (ui::button("Home", !home_folder().empty())) chosen = home_folder();
    ImGui::SameLine();
    if (ui::button("Here", true, "The folder that Surefoot was started in")) chosen = full_path({});
  }
  ImGui::SameLine(0, ui::em(0.8));
  ui::text(path_tail(picker.folder, ImGui::GetContentRegionAvail().x));

  const auto height = static_cast<float>(
      std::clamp<double>(bench.window.size().y - ui::em(13), ui::em(4), ui::em(22)));
  const bool any_recent = !bench.recent.files().empty();
  ImGui::PushStyleColor(ImGuiCol_ChildBg, hue::well);
  ImGui::PushID(path_text(picker.folder).c_str());
  ImGui::BeginChild("entries", {any_recent ? -ui::em(15) : 0, height}, false,
                    ImGuiWindowFlags_NavFlattened);
  if (auto clicked = draw_entries(picker)) chosen = std::move(clicked);
  ImGui::EndChild();
  ImGui::PopID();
  ImGui::PopStyleColor();
  if (any_recent) {
    ImGui::SameLine();
    ImGui::BeginChild("recent", {0, height}, false, ImGuiWindowFlags_NavFlattened);
    ui::text("Recent files", hue::quiet);
    draw_recent_files(bench, bench.recent.files().size(), false);
    ImGui::EndChild();
  }

  ImGui::SetNextItemWidth(-ui::em(7.5));
  const bool entered = ui::text_box("##open", "Part of a name, or a path", picker.typed);
  ImGui::SameLine();
  if ((ui::button("Open##typed", !picker.typed.empty()) || entered) && !picker.typed.empty()) {
    chosen = typed_path(picker);
  }
  ImGui::SameLine();
  if (ui::button("Back")) picker.open = false;
  const char* hint = "You can also drop a file on the window.";
  if (bench.browser != nullptr) {
    hint = bench.works_on_copies()
               ? "You can also drop a folder or files on the page. Nothing leaves your computer."
               : "The page sees only the map's own files and folder.";
  }
  ui::wrapped(hint, hue::quiet);
  if (chosen) open_or_enter(bench, *chosen);
}

}  // namespace

bool open_file(Workbench& bench, const std::string& name) {
  const std::filesystem::path file = path_from_text(name);
  const Result<std::string> text = read_file(file);
  const bool bindings = text && text->find("\"actions\"") != std::string::npos &&
                        text->find("\"bindings\"") != std::string::npos;
  Notices& notices = bench.session.notices();
  if (!notices.check(bindings ? bench.keymap.open(file) : bench.session.open_file(file))) {
    return false;
  }
  notices.say("Opened " + path_text(file.filename()));
  notices.check(bench.recent.add(file));
  return true;
}

void open_picker(Workbench& bench) {
  std::filesystem::path folder = bench.picker.folder;
  if (folder.empty()) folder = path_from_text(bench.session.source().level.file).parent_path();
  bench.picker = {.open = true};
  enter_folder(bench, folder);
  bench.menu_open = true;
}

void draw_menu(Workbench& bench) {
  if (!bench.menu_open) bench.picker.open = false;
  if (bench.menu_open && !ImGui::IsPopupOpen("menu")) ImGui::OpenPopup("menu");
  const Vec2 size = bench.window.size();
  ImGui::SetNextWindowPos(ui::point(size * 0.5), ImGuiCond_Always, {0.5F, 0.5F});
  const auto width =
      static_cast<float>(std::min<double>(ui::em(bench.picker.open ? 48 : 35), size.x));
  ImGui::SetNextWindowSizeConstraints({width, 0}, {width, static_cast<float>(size.y)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui::em(1.2), ui::em(1)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, ui::em(0.6));
  const bool shown = ImGui::BeginPopupModal(
      "menu", nullptr,
      ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
  ImGui::PopStyleVar(2);
  if (!shown) return;
  if (bench.picker.open) {
    draw_files_page(bench);
  } else if (bench.menu_open) {
    draw_rooms_page(bench);
  }
  if (!bench.menu_open) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

}  // namespace surefoot::playground
