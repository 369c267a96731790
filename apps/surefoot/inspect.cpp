#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <span>

#include "commands.hpp"
#include "common/json.hpp"
#include "common/options.hpp"
#include "inspect_3d.hpp"
#include "surefoot/io/detail/map_rows.hpp"
#include "surefoot/io/files.hpp"
#include "surefoot/io/picture.hpp"

namespace surefoot::app {
namespace {

using NamedCounts = std::array<std::pair<std::string_view, std::size_t>, 11>;

NamedCounts named_counts(const LevelCounts& counts) {
  return {{{"solid", counts.solid},
           {"one_way", counts.one_way},
           {"ladder", counts.ladder},
           {"hazard", counts.hazard},
           {"water", counts.water},
           {"platform", counts.platform},
           {"pickup", counts.pickup},
           {"goal", counts.goal},
           {"door", counts.door},
           {"checkpoint", counts.checkpoint},
           {"crate", counts.crate}}};
}

template <class Items, class Format>
std::string joined(const Items& items, std::string_view separator, Format&& format) {
  std::string text;
  for (const auto& item : items) {
    const std::string part = format(item);
    if (!part.empty()) text.append(text.empty() ? "" : separator).append(part);
  }
  return text;
}

JsonValue layers_json(const std::vector<LayerSummary>& layers, std::string_view count_key) {
  JsonArray json;
  for (const LayerSummary& layer : layers) {
    json.add(JsonObject().add("name", layer.name).add(count_key, layer.non_empty));
  }
  return json;
}

JsonValue object_json(const MapObject& object) {
  JsonObject properties;
  std::set<std::string_view> names;
  for (const auto& [name, value] : object.properties) {
    if (names.insert(name).second) properties.add(name, value);
  }
  JsonObject json;
  json.add("layer", object.layer);
  json.add("class", object.class_name);
  json.add("name", object.name);
  json.add("area", object.area);
  json.add("properties", properties);
  json.add("is", object.meaning);
  json.add("id", object.id);
  return json;
}

JsonValue row_json(const detail::MapRow& row) {
  constexpr std::array<std::string_view, 4> kinds{"layer", "tile", "value", "objects"};
  constexpr std::array<std::string_view, 3> confidences{"doubtful", "likely", "certain"};
  JsonObject json;
  json.add("layer", row.layer);
  json.add("kind", kinds.at(static_cast<std::size_t>(row.kind)));
  json.add("name", row.label);
  json.add("count", row.count);
  json.add("is", row.meaning.empty() ? JsonValue() : row.meaning);
  json.add("confidence", confidences.at(static_cast<std::size_t>(row.confidence)));
  json.add("why", row.reason);
  return json;
}

std::span<const detail::MapRow> rows_of(const LoadedLevel& loaded) {
  return loaded.map ? std::span(loaded.map->rows) : std::span<const detail::MapRow>();
}

/// Counts the markers that set each flag.
std::map<std::string_view, int> setters_by_flag(const Level& level) {
  std::map<std::string_view, int> counts;
  for (const Marker& marker : level.markers) {
    if (!marker.sets.empty()) ++counts[marker.sets];
  }
  return counts;
}

JsonValue loaded_level_json(const LoadedLevel& loaded) {
  JsonObject counts;
  for (const auto& [kind, count] : named_counts(loaded.counts)) counts.add(kind, count);
  JsonArray flags;
  for (const auto& [flag, count] : setters_by_flag(loaded.level)) {
    flags.add(JsonObject().add("name", flag).add("markers", count));
  }
  JsonObject json(JsonLayout::indented);
  json.add("name", loaded.level.name);
  json.add("tile_size", loaded.level.tile_size);
  json.add("bounds", loaded.bounds);
  json.add("world_position", loaded.world_position);
  json.add("spawn", loaded.level.spawn);
  json.add("spawn_guessed", loaded.spawn_guessed);
  json.add("counts", counts);
  json.add("flags", flags);
  json.add("layers", layers_json(loaded.layers, "non_empty"));
  json.add("object_layers", layers_json(loaded.object_layers, "objects"));
  json.add("guesses", json_array(loaded.guesses, JsonLayout::indented));
  json.add("meanings", json_array(rows_of(loaded), JsonLayout::indented, row_json));
  json.add("objects", json_array(loaded.objects, JsonLayout::indented, object_json));
  return json;
}

void print_doubtful_rows(const LoadedLevel& loaded) {
  bool first = true;
  for (const detail::MapRow& row : rows_of(loaded)) {
    if (row.confidence != detail::Confidence::doubtful) continue;
    if (first) fmt::print("  doubtful (correct these in `surefoot play`, under Level)\n");
    first = false;
    fmt::print("    {}: {} ({})\n", printable(row_title(row)),
               row.meaning.empty() ? "mixed" : row.meaning, printable(row.reason));
  }
}

void print_level(const LoadedLevel& loaded) {
  const Level& level = loaded.level;
  const Vec2 tiles = (loaded.bounds.max - loaded.bounds.min) * (1 / level.tile_size);
  fmt::print("{}: {:g} x {:g} tiles of size {:g}\n", printable(level.name), tiles.x, tiles.y,
             level.tile_size);
  fmt::print("  spawn    {:g}, {:g}{}\n", level.spawn.x, level.spawn.y,
             loaded.spawn_guessed ? " (guessed)" : "");
  const auto row = [](std::string_view title, const std::string& text) {
    if (!text.empty()) fmt::print("  {:<8} {}\n", title, printable(text));
  };
  const auto layer = [](const LayerSummary& each) {
    return fmt::format("{} ({})", each.name, each.non_empty);
  };
  row("holds", joined(named_counts(loaded.counts), ", ", [](const auto& count) {
        return count.second == 0 ? "" : fmt::format("{} {}", count.second, count.first);
      }));
  row("flags", joined(setters_by_flag(level), ", ", [](const auto& flag) {
        return fmt::format("{} (set by {} marker{})", flag.first, flag.second,
                           flag.second == 1 ? "" : "s");
      }));
  row("cells", joined(loaded.layers, ", ", layer));
  row("objects", joined(loaded.object_layers, ", ", layer));
  row("ignored", joined(rows_of(loaded), ", ", [](const detail::MapRow& each) {
        const bool is_ignored =
            each.kind == detail::RowKind::objects && each.meaning == "ignore" && !each.is_route;
        return is_ignored ? fmt::format("{} ({})", each.label, each.count) : "";
      }));
  if (!loaded.guesses.empty()) fmt::print("  guesses\n");
  for (const std::string& guess : loaded.guesses) fmt::print("    {}\n", printable(guess));
  print_doubtful_rows(loaded);
}

Status save_picture(const LoadedLevel& loaded, const std::filesystem::path& file) {
  const Vec2 margin = Vec2{1, 1} * loaded.level.tile_size;
  const Rect area{loaded.bounds.min - margin, loaded.bounds.max + margin};
  const Vec2 most = (area.max - area.min) * (64 / loaded.level.tile_size);
  Picture picture(area, {24, 26, 34}, static_cast<int>(std::clamp(most.x, 480.0, 2400.0)),
                  static_cast<int>(std::clamp(most.y, 480.0, 1600.0)));
  const bool has_art = std::ranges::any_of(loaded.art.images, &ArtImage::found);
  picture.draw_art(loaded.art);
  // Dimmed, so that the overlay stands out from bright art or a bare background.
  picture.fill_box(area, {24, 26, 34, static_cast<std::uint8_t>(has_art ? 70 : 200)});
  picture.draw_collision(loaded.level, has_art ? 0.4 : 1);
  picture.add_legend();
  return picture.save(file);
}

class InspectCommand final : public Subcommand {
 public:
  std::string name() const override { return "inspect"; }
  std::string summary() const override { return "Show what a level holds, and what was guessed"; }

  void declare(Arguments& arguments) override {
    choice_.declare(arguments);
    arguments.push_back({"--json", &json_, "Print it as JSON"});
    arguments.push_back({"--picture OUT.png", &picture_, "Draw the collision over the map's art"});
    arguments.push_back({"--write-rules OUT", &rules_, "Save the guesses as a rules file to edit"});
    arguments.push_back({"--export OUT", &export_, "Save the level as a Surefoot level file"});
  }

  Result<Exit> run() override {
    if (const Result<int> dimensions = choice_.dimensions(); dimensions && *dimensions == 3) {
      if (picture_.empty() && rules_.empty() && export_.empty()) return inspect_3d(choice_, json_);
      return at(choice_.file,
                {ErrorCode::invalid,
                 "the level is 3D, and --picture, --write-rules and --export are for 2D"});
    }
    const std::filesystem::path file = path_from_text(choice_.file);
    const LevelOptions options{choice_.level, path_from_text(choice_.rules)};
    const Result<std::optional<Vec3>> spawn = choice_.spawn_point(2);
    if (!spawn) return spawn.error();
    LoadReport report;
    Result<std::vector<LoadedLevel>> levels = load_levels(file, options, &report);
    for (const std::string& warning : report.warnings) warn(warning);
    if (!levels) return levels.error();
    const auto move_spawn = [&](LoadedLevel& loaded) {
      if (const std::optional<Vec3>& feet = *spawn) {
        loaded.level.spawn = {feet->x, feet->y};
        loaded.spawn_guessed = false;
      }
    };
    if (levels->size() == 1) move_spawn(levels->front());
    if (!picture_.empty() || !export_.empty()) {
      // Of several levels, these show what `play` opens.
      Result<LoadedLevel> played =
          levels->size() == 1 ? levels->front() : load_level(file, options);
      if (!played) return played.error();
      move_spawn(*played);
      // The files that its doors lead to must not be replaced either, even if one fails to load.
      LoadReport linked{.files = report.files};
      const auto leads_away = [](const Marker& marker) { return !marker.to_level.empty(); };
      if (std::ranges::any_of(played->level.markers, leads_away)) {
        static_cast<void>(load_project(file, options, &linked));
      }
      if (const Status saved = save_level(*played, linked); !saved) return saved.error();
    }
    if (const Status saved = save_rules(report); !saved) return saved.error();
    print(*levels, report);
    return Exit::done;
  }

 private:
  Status save_level(const LoadedLevel& loaded, const LoadReport& report) const {
    for (const std::string& out : {picture_, export_}) {
      if (Status free = refuse_to_replace(path_from_text(out), report.files); !free) return free;
    }
    if (!picture_.empty()) {
      warn_unless_png(picture_);
      if (Status saved = save_picture(loaded, path_from_text(picture_)); !saved) return saved;
    }
    if (export_.empty()) return {};
    const Result<std::string> text = format_level(loaded.level);
    return text ? write_file(path_from_text(export_), *text) : text.error();
  }

  /// The rules in use are kept in what is written, so only their file may be replaced.
  Status save_rules(const LoadReport& report) const {
    if (rules_.empty()) return {};
    if (report.guessed_rules.empty()) {
      return Error{ErrorCode::invalid, choice_.file + ": a Surefoot level has no guesses to write"};
    }
    const std::filesystem::path file = path_from_text(rules_);
    std::error_code ignored;
    if (std::filesystem::is_regular_file(file, ignored) &&
        !std::filesystem::is_empty(file, ignored) &&
        !std::filesystem::equivalent(file, report.rules_file, ignored)) {
      const Result<std::string> old = read_file(file);
      if (old && *old == report.guessed_rules) return {};
      return Error{ErrorCode::invalid,
                   rules_ +
                       ": the file exists; pass it as --rules too, to keep its rules and add "
                       "the guesses, or remove it"};
    }
    return write_file(file, report.guessed_rules);
  }

  void print(const std::vector<LoadedLevel>& levels, const LoadReport& report) const {
    if (json_) {
      JsonObject json(JsonLayout::indented);
      json.add("levels", json_array(levels, JsonLayout::indented, loaded_level_json));
      json.add("warnings", json_array(report.warnings, JsonLayout::indented));
      print_json(stdout, json);
      return;
    }
    if (!report.rules_file.empty()) fmt::print("rules: {}\n", path_text(report.rules_file));
    for (const LoadedLevel& level : levels) {
      if (&level != levels.data()) fmt::print("\n");
      print_level(level);
    }
  }

  LevelChoice choice_;
  std::string picture_;
  std::string rules_;
  std::string export_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> inspect_command() {
  return std::make_unique<InspectCommand>();
}

}  // namespace surefoot::app
