#include "common/options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <cstdio>
#include <locale>
#include <sstream>
#include <utility>

#include "abilities/abilities.hpp"
#include "common/plugin.hpp"
#include "surefoot/io/detail/map_rows.hpp"
#include "surefoot/io/files.hpp"
#include "surefoot/io/tuning_file.hpp"
#include "surefoot/motor/presets.hpp"
#include "surefoot/motor/settings.hpp"

namespace surefoot::app {
namespace {

Error bad_input(std::string message) {
  return {ErrorCode::invalid, std::move(message)};
}

template <class Named>
std::string listed_names(const Named& all) {
  std::string names;
  for (const auto& each : all) names += fmt::format("{}{}", names.empty() ? "" : ", ", each.name);
  return names;
}

Status apply_set(Tuning& tuning, const std::string& assignment) {
  const std::string place = "--set " + assignment;
  const std::size_t equals = assignment.find('=');
  if (equals == std::string::npos) {
    return at(place, bad_input("expected NAME=VALUE, such as jump.height=3.5"));
  }
  const Status set =
      parse_setting(tuning, assignment.substr(0, equals), assignment.substr(equals + 1));
  return set ? Status{} : at(place, set.error());
}

}  // namespace

Error at(std::string_view place, Error error) {
  error.message = fmt::format("{}: {}", place, error.message);
  return error;
}

std::string printable(std::string text) {
  std::ranges::replace_if(
      text, [](char c) { return static_cast<unsigned char>(c) < ' '; }, '?');
  return text;
}

std::string row_title(const detail::MapRow& row) {
  const std::string part = row.kind == detail::RowKind::layer ? "" : row.label + ", ";
  return fmt::format("layer \"{}\", {}{} {}{}", row.layer, part, row.count,
                     row.of_objects ? "object" : "cell", row.count == 1 ? "" : "s");
}

Status check_body(const std::string& body) {
  if (body.empty() || body == "kinematic" || body == "box2d") return {};
  return bad_input("--body " + body + ": expected kinematic or box2d");
}

Status check_panel(const std::string& panel) {
  for (const char* name :
       {"", "level", "character", "check", "tune", "feel", "view", "input", "menu"}) {
    if (panel == name) return {};
  }
  return bad_input("--panel " + panel +
                   ": expected level, character, check, tune, feel, view, input or menu");
}

void warn_unless_png(const std::string& file) {
  std::string extension = path_text(path_from_text(file).extension());
  for (char& letter : extension)
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  if (extension.empty() || extension == ".png") return;
  warn(file + ": the picture is a PNG, so its name should end in .png");
}

void warn(std::string_view message) {
  std::fputs(fmt::format("surefoot: warning: {}\n", message).c_str(), stderr);
}

void note(std::string_view message) {
  std::fputs(fmt::format("surefoot: {}\n", message).c_str(), stderr);
}

void TuningOptions::declare(Arguments& arguments) {
  arguments.push_back({"--preset NAME", &preset,
                       fmt::format("One of {} (default {}; {} in 3D)", listed_names(presets()),
                                   default_preset, default_preset_3d)});
  arguments.push_back({"--tuning FILE", &file, "A tuning file, in place of a preset"});
  arguments.push_back(
      {"--set NAME=VALUE", &sets, "Change a setting, in the tuning's units (repeatable)"});
}

void TuningOptions::declare_abilities(Arguments& arguments) {
  arguments.push_back({"--ability NAME", &abilities,
                       "Add an example ability (repeatable): " + listed_names(example::entries())});
  declare_plugin(arguments);
}

Result<Tuning> TuningOptions::tuning(int dimensions,
                                     std::vector<std::filesystem::path>* files_read) const {
  if (!preset.empty() && !file.empty()) {
    return bad_input(fmt::format(
        "give --preset or --tuning, not both; to start from the preset, put \"extends\": {} in {}",
        json_quoted(preset), file));
  }
  const std::string_view fallback = dimensions == 3 ? default_preset_3d : default_preset;
  const std::string_view name = preset.empty() ? fallback : preset;
  Result<Tuning> chosen =
      file.empty() ? surefoot::preset(name) : load_tuning(path_from_text(file), files_read);
  if (!chosen) return chosen;

  for (const std::string& assignment : sets) {
    if (const Status set = apply_set(*chosen, assignment); !set) return set.error();
  }
  const std::string source = file.empty() ? fmt::format("preset {}", name) : file;
  if (const Status valid = validate(*chosen); !valid) {
    return at(sets.empty() ? source : source + " with --set", valid.error());
  }
  if (dimensions != 0 && chosen->dimensions != dimensions) {
    return at(source, bad_input(fmt::format("the tuning is for {}D, but the level is {}D",
                                            chosen->dimensions, dimensions)));
  }
  if (chosen->dimensions == 3) {
    for (const std::string& warning : setting_warnings(*chosen)) warn(source + ": " + warning);
  }
  return chosen;
}

Result<Moveset> TuningOptions::moveset(std::vector<std::filesystem::path>* files_read) const {
  const Result<Tuning> chosen = tuning(2, files_read);
  if (!chosen) return chosen.error();
  Moveset moves{.tuning = *chosen};
  for (const std::string& name : abilities) {
    if (const Status added = example::add_ability(moves, name); !added) {
      return at("--ability", added.error());
    }
  }
  return moves;
}

Result<Tuning> tuning_named(const std::string& preset_or_file) {
  Result<Tuning> named = preset(preset_or_file);
  if (named) return named;
  const std::filesystem::path file = path_from_text(preset_or_file);
  std::error_code ignored;
  if (file.has_extension() || std::filesystem::exists(file, ignored)) return load_tuning(file);
  return named;
}

void LevelChoice::declare(Arguments& arguments, bool level_is_required) {
  arguments.push_back({"LEVEL", &file, "A Surefoot, Tiled, LDtk or glTF file", level_is_required});
  arguments.push_back({"--level NAME", &level, "One level of an LDtk project or a Tiled world"});
  arguments.push_back({"--rules FILE", &rules, "What the map's layers, tiles and objects mean"});
  arguments.push_back({"--spawn X,Y[,Z]", &spawn, "Where the feet start, in the level's units"});
}

std::filesystem::path LevelChoice::character_file() const {
  return file.empty() ? "" : path_from_text(file).parent_path() / character_file_name;
}

void LevelChoice::hint_at_character(const TuningOptions& tuning) const {
  std::error_code missing;
  if (!tuning.preset.empty() || !tuning.file.empty() ||
      !std::filesystem::is_regular_file(character_file(), missing)) {
    return;
  }
  note(fmt::format("hint: this uses the preset {}. For your character, add --tuning {}",
                   default_preset, json_quoted(path_text(character_file()))));
}

Result<int> LevelChoice::dimensions() const {
  // A map can be large, and loading tells of one whose content belies its name.
  for (const char* ending : {".ldtk", ".tmx", ".tmj"}) {
    if (file.ends_with(ending)) return 2;
  }
  const Result<LevelFormat> format = detect_level_format(path_from_text(file));
  if (!format) return format.error();
  return *format == LevelFormat::native_3d || *format == LevelFormat::gltf ? 3 : 2;
}

Result<std::optional<Vec3>> LevelChoice::spawn_point(int dimensions) const {
  if (spawn.empty()) return std::optional<Vec3>{};
  std::istringstream text(spawn);
  text.imbue(std::locale::classic());
  std::array<double, 3> numbers{};
  bool good = true;
  for (int axis = 0; good && axis < dimensions; ++axis) {
    char comma = ',';
    if (axis > 0) text >> comma;
    double& number = numbers.at(static_cast<std::size_t>(axis));
    good = text >> number && comma == ',' && std::isfinite(number);
  }
  if (char rest = 0; !good || text >> rest) {
    return at("--spawn " + spawn, bad_input(dimensions == 3 ? "expected three numbers, X,Y,Z"
                                                            : "expected two numbers, X,Y"));
  }
  return std::optional<Vec3>{{numbers[0], numbers[1], numbers[2]}};
}

Result<std::vector<LoadedLevel>> LevelChoice::load(LoadReport* report) const {
  if (report == nullptr) {
    LoadReport own;
    Result<std::vector<LoadedLevel>> levels = load(&own);
    for (const std::string& warning : own.warnings) warn(warning);
    return levels;
  }

  const Result<std::optional<Vec3>> start = spawn_point(2);
  if (!start) return start.error();
  Result<std::vector<LoadedLevel>> levels =
      load_project(path_from_text(file), {level, path_from_text(rules), rules_text}, report);
  if (const std::optional<Vec3>& feet = *start; feet && levels) {
    levels->front().level.spawn = {feet->x, feet->y};
    levels->front().spawn_guessed = false;
  }
  return levels;
}

Result<std::vector<std::vector<LoadedLevel>>> LevelChoice::load_stages(LoadReport& report) const {
  if (spawn.empty()) {
    return detail::load_stages(path_from_text(file), {level, path_from_text(rules), rules_text},
                               &report);
  }
  Result<std::vector<LoadedLevel>> levels = load(&report);
  if (!levels) return levels.error();
  std::vector<std::vector<LoadedLevel>> stages;
  stages.push_back(*std::move(levels));
  return stages;
}

Result<GameSetup> game_setup(const std::vector<LoadedLevel>& levels, Moveset moveset) {
  GameSetup setup;
  for (const LoadedLevel& loaded : levels) setup.levels.push_back(loaded.level);
  const Plugin& own = plugin();
  moveset.abilities.insert(moveset.abilities.end(), own.abilities.begin(), own.abilities.end());
  setup.players.push_back(std::move(moveset));
  setup.logic = own.logic;
  if (!own.set_up) return setup;
  Status done = own.set_up(setup, levels);
  if (done && setup.levels.size() != levels.size()) {
    done = bad_input("its set_up must not add or remove levels");
  }
  if (!done) return at("--plugin " + plugin_file(), done.error());
  return setup;
}

Result<GameSetup> search_setup(const std::vector<LoadedLevel>& levels, Moveset moveset) {
  Result<GameSetup> setup = game_setup(levels, std::move(moveset));
  for (std::size_t index = 0; setup && index < levels.size(); ++index) {
    detail::fence_sides(levels[index], setup->levels[index]);
  }
  return setup;
}

Result<Game> load_game(const LevelChoice& level, const TuningOptions& tuning,
                       std::vector<std::filesystem::path>* files_read) {
  Result<Moveset> moveset = tuning.moveset(files_read);
  if (!moveset) return moveset.error();
  LoadReport report;
  const Result<std::vector<LoadedLevel>> levels = level.load(&report);
  for (const std::string& warning : report.warnings) warn(warning);
  if (files_read != nullptr)
    files_read->insert(files_read->end(), report.files.begin(), report.files.end());
  if (!levels) return levels.error();
  Result<GameSetup> setup = game_setup(*levels, *std::move(moveset));
  if (!setup) return setup.error();
  Result<Game> game = Game::make(*std::move(setup));
  if (!game) return at(level.file, game.error());
  return game;
}

Status refuse_to_replace(const std::filesystem::path& output,
                         const std::vector<std::filesystem::path>& inputs) {
  for (const std::filesystem::path& input : inputs) {
    std::error_code missing;
    if (!std::filesystem::equivalent(output, input, missing)) continue;
    return at(path_text(output), bad_input("this file is part of the level; write to another"));
  }
  return {};
}

Result<Recording> read_recording(const std::string& file) {
  const Result<std::string> text = read_file(path_from_text(file));
  if (!text) return text.error();
  std::vector<std::shared_ptr<const Ability>> abilities = plugin().abilities;
  for (const auto& ability : example::all_abilities()) abilities.push_back(ability);
  Result<Recording> recording =
      load_recording(Bytes(text->begin(), text->end()), abilities, plugin().logic);
  if (!recording) {
    Error error = at(file, recording.error());
    if (error.code == ErrorCode::not_found) error.message += missing_code_advice();
    return error;
  }
  return recording;
}

Status write_recording(const std::string& file, const Recording& recording) {
  const Bytes bytes = save(recording);
  return write_file(path_from_text(file), std::string(bytes.begin(), bytes.end()));
}

}  // namespace surefoot::app
