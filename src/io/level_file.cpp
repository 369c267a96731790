#include "surefoot/io/level_file.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <tuple>

#include "io/document.hpp"
#include "io/import/assemble.hpp"
#include "io/import/guesses.hpp"
#include "io/import/inference.hpp"
#include "io/ldtk/ldtk.hpp"
#include "io/level3d.hpp"
#include "io/mechanism_keys.hpp"
#include "io/native_level.hpp"
#include "io/tiled/tiled.hpp"
#include "io/words.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::io {
namespace {

LevelFormat format_of(Json root, const std::filesystem::path& file) {
  std::string found = "it is not a Surefoot level, a Tiled map or world, or an LDtk project";
  if (root.is_object()) {
    const std::string format = folded(short_text(root["format"]));
    const std::string type = short_text(root["type"]);
    if (format == "surefootlevel3d") return LevelFormat::native_3d;
    if (format == "surefootlevel" || root["rows"]) return LevelFormat::native;
    if (is_gltf(root)) return LevelFormat::gltf;
    if (is_tiled_map(root)) return LevelFormat::tiled_map;
    if (root["defs"] || root["jsonVersion"] || root["layerInstances"]) return LevelFormat::ldtk;
    if (type == "world" || root["maps"] || root["patterns"]) return LevelFormat::tiled_world;
    if (type == "tileset" || type == "template")
      found = "this is a Tiled " + type + "; open a map that uses it";
    if (root["format"])
      found = "its format is " + in_quotes(short_text(root["format"])) + ", not \"surefoot-level\"";
  }
  fail(path_text(file) + ": not a level: " + found);
}

/// "cave.level.json" is the level "cave".
std::string plain_name(const std::filesystem::path& file) {
  const std::filesystem::path stem = file.stem();
  return path_text(lower_case(path_text(stem.extension())) == ".level" ? stem.stem() : stem);
}

/// A level file that has been parsed. Its levels are built when the first is asked for.
class LevelFile {
 public:
  LevelFile(std::filesystem::path file, Sources& sources, LoadReport* report)
      : file_(std::move(file)), project_(sources, report != nullptr ? &report->warnings : nullptr) {
    if (!sources.uses_disk() || !is_glb_file(file_)) document_ = read_document(sources, file_);
    if (document_) format_ = format_of(document_->root(), file_);
    if (format_ == LevelFormat::native_3d || format_ == LevelFormat::gltf) {
      fail(path_text(file_) + ": this is a 3D level, not a 2D one");
    }
    if (format_ == LevelFormat::native) own_name_ = short_text(document_->root()["name"]);
  }

  bool holds_one_level() const {
    return format_ == LevelFormat::native || format_ == LevelFormat::tiled_map;
  }

  /// A file that holds one level leaves other names to the files beside it.
  bool answers_to(const std::string& name) const {
    return !holds_one_level() || name.empty() || folded(name) == folded(plain_name(file_)) ||
           (!own_name_.empty() && folded(name) == folded(own_name_));
  }

  /// With `reuse`, a world's levels can be asked for more than once.
  void build(const LevelOptions& options, bool reuse) {
    if (!document_) return;
    if (format_ == LevelFormat::native) {
      if (!options.rules.empty()) {
        project_.warn(path_text(file_) + ": a native level takes no rules, so they are not used");
      }
      native_ = read_native_level(document_->root(), plain_name(file_));
      document_.reset();
      return;
    }
    read_rules(options);
    TiledLibrary library(project_);
    if (format_ != LevelFormat::ldtk) read_tiled_project(file_, project_);
    if (format_ == LevelFormat::ldtk) read_ldtk(document_->root(), file_, project_);
    if (format_ == LevelFormat::tiled_world) read_tiled_world(document_->root(), file_, library);
    if (format_ == LevelFormat::tiled_map) {
      project_.levels.push_back(read_tiled_map(document_->root(), file_, library));
    }
    document_.reset();
    infer_meanings(project_, rules_);
    assembler_.emplace(project_, rules_, reuse && !holds_one_level());
  }

  /// An empty name means the level to start in.
  LoadedLevel level(const std::string& name) {
    if (!assembler_) return std::move(native_);
    if (name.empty() || holds_one_level()) return assembler_->start();
    return assembler_->named(name, path_text(file_));
  }

  std::vector<LoadedLevel> each_alone() {
    if (assembler_) return assembler_->each_alone();
    std::vector<LoadedLevel> one;
    one.push_back(std::move(native_));
    return one;
  }

  std::optional<LoadedLevel> next_stage() {
    return assembler_ && !holds_one_level() ? assembler_->next_stage() : std::nullopt;
  }

  const std::filesystem::path& used_rules_file() const { return used_rules_file_; }

  void describe(LoadReport& report) {
    if (!assembler_) return;
    report.guessed_rules = decisions_as_rules(project_, rules_);
    report.levels.clear();
    for (std::size_t index = 0; !holds_one_level() && index < project_.levels.size(); ++index) {
      report.levels.push_back(assembler_->unique_name(index));
    }
  }

 private:
  void read_rules(const LevelOptions& options) {
    const std::string usual_name = path_text(file_.stem()) + ".rules.json";
    used_rules_file_ = options.rules.empty() ? project_.sources.find(file_, usual_name).value_or("")
                                             : options.rules;
    const std::filesystem::path rules_file =
        used_rules_file_.empty() ? Sources::literal(file_, usual_name) : used_rules_file_;
    if (options.rules_text) {
      if (!used_rules_file_.empty()) project_.sources.remember(rules_file);
      if (!options.rules_text->empty())
        rules_ = parse_rules(*options.rules_text, path_text(rules_file));
    } else if (!used_rules_file_.empty()) {
      rules_ = parse_rules(project_.sources.read_text(rules_file), path_text(rules_file));
    }
    rules_.file = rules_file;
  }

  std::filesystem::path file_;
  SourceProject project_;
  std::unique_ptr<JsonDocument> document_;  ///< Until the levels are built.
  LevelFormat format_ = LevelFormat::gltf;
  std::string own_name_;
  std::filesystem::path used_rules_file_;
  RuleSet rules_;
  std::optional<Assembler> assembler_;
  LoadedLevel native_;
};

/// Adds the level unless it is there already, and returns the name that it goes by.
std::string add_linked_level(std::vector<LoadedLevel>& levels, LoadedLevel next) {
  Level& level = next.level;
  for (;; level.name += '+') {
    const auto known = std::ranges::find_if(
        levels, [&](const LoadedLevel& each) { return each.level.name == level.name; });
    if (known == levels.end()) break;
    // A copied file often keeps the name of its original.
    const Level& other = known->level;
    if (other.grids == level.grids && other.shapes == level.shapes &&
        std::ranges::equal(other.markers, level.markers, {}, &Marker::area, &Marker::area)) {
      return level.name;
    }
  }
  return levels.emplace_back(std::move(next)).level.name;
}

/// One call of a public function: the file that it names, and those that doors lead to.
class LevelLoader {
 public:
  LevelLoader(std::filesystem::path file, const LevelOptions& options, LoadReport* report)
      : file_(std::move(file)),
        options_(options),
        report_(report),
        sources_(report != nullptr ? &report->files : nullptr, options.files) {}

  LoadedLevel one_level() {
    LoadedLevel level = build_first(false).level(first_name_);
    warn_of_flags_unless_linked({&level, 1});
    return level;
  }

  std::vector<LoadedLevel> each_alone() {
    LevelFile& first = build_first(false);
    std::vector<LoadedLevel> levels;
    if (first_name_.empty()) {
      levels = first.each_alone();
    } else {
      levels.push_back(first.level(first_name_));
    }
    if (levels.size() > 1) {
      warn_of_flags(levels);
    } else {
      warn_of_flags_unless_linked(levels);
    }
    return levels;
  }

  std::vector<LoadedLevel> project() { return with_linked(build_first(true).level(first_name_)); }

  std::vector<std::vector<LoadedLevel>> stages() {
    std::vector<std::vector<LoadedLevel>> all;
    all.push_back(project());
    while (first_name_.empty()) {
      std::optional<LoadedLevel> start = first_->next_stage();
      if (!start) break;
      all.push_back(with_linked(*std::move(start)));
    }
    return all;
  }

 private:
  /// A file, and a level's name within it. An empty name means the level to start in.
  using Address = std::pair<LevelFile*, std::string>;

  void warn_of_flags(std::span<const LoadedLevel> levels) const {
    if (report_ == nullptr) return;
    for (const std::string& warning : unset_flag_warnings(levels)) {
      report_->warnings.push_back(path_text(file_) + ": " + warning);
    }
  }

  /// A level behind a door may set the flag.
  void warn_of_flags_unless_linked(std::span<const LoadedLevel> levels) const {
    const auto leads_away = [](const Marker& marker) { return !marker.to_level.empty(); };
    if (std::ranges::none_of(levels.front().level.markers, leads_away)) warn_of_flags(levels);
  }

  LevelFile& parsed(const std::filesystem::path& file) {
    std::unique_ptr<LevelFile>& known = files_[identity_of(file)];
    if (!known) known = std::make_unique<LevelFile>(file, sources_, report_);
    return *known;
  }

  Address find(const std::string& name) {
    if (opened_ == nullptr) opened_ = &parsed(file_);
    if (opened_->answers_to(name)) return {opened_, opened_->holds_one_level() ? "" : name};
    for (const char* ending : {"", ".level.json", ".tmx", ".tmj", ".json"}) {
      if (const auto found = sources_.find(file_, name + ending)) return {&parsed(*found), ""};
    }
    fail(path_text(file_) + ": there is no level " + in_quotes(name) +
             " in this file or in a file beside it",
         ErrorCode::not_found);
  }

  LevelFile& build_first(bool reuse) {
    std::tie(first_, first_name_) = find(options_.level);
    try {
      first_->build(options_, reuse);
    } catch (const Failure&) {
      if (report_ != nullptr) report_->rules_file = first_->used_rules_file();
      throw;
    }
    if (report_ != nullptr) {
      report_->rules_file = first_->used_rules_file();
      first_->describe(*report_);
    }
    // Other maps have rules files of their own, unless one was named for all.
    if (options_.rules.empty()) options_.rules_text.reset();
    return *first_;
  }

  std::vector<LoadedLevel> with_linked(LoadedLevel start) {
    // A door may know a level by its file or id, and a game knows it by its name.
    std::map<std::string, std::string> names{{start.level.name, start.level.name}};
    std::map<Address, std::string> loaded;
    if (first_->holds_one_level()) loaded[{first_, ""}] = start.level.name;
    std::vector<LoadedLevel> levels;
    levels.push_back(std::move(start));
    const auto follow = [&](const std::string& to_level) {
      const Address address = find(to_level);
      if (!loaded.contains(address)) {
        address.first->build(options_, true);
        loaded[address] = add_linked_level(levels, address.first->level(address.second));
      }
      names.emplace(to_level, loaded[address]);
      names.emplace(loaded[address], loaded[address]);
    };
    for (std::size_t from = 0; from < levels.size(); ++from) {
      for (std::size_t index = 0; index < levels[from].level.markers.size(); ++index) {
        const Marker& marker = levels[from].level.markers[index];
        const bool is_door = marker.kind == MarkerKind::door || marker.kind == MarkerKind::exit;
        if (!is_door || marker.to_level.empty()) continue;
        const Marker door = marker;  // Following it may move the levels.
        try {
          if (!names.contains(door.to_level)) follow(door.to_level);
        } catch (const Failure& failure) {
          fail("door " + in_quotes(door.name) + ": " + failure.error.message, failure.error.code);
        }
        levels[from].level.markers[index].to_level = names[door.to_level];
      }
    }
    warn_of_flags(levels);
    return levels;
  }

  std::filesystem::path file_;
  LevelOptions options_;
  LoadReport* report_;
  Sources sources_;
  std::map<std::filesystem::path, std::unique_ptr<LevelFile>> files_;
  LevelFile* opened_ = nullptr;  ///< The file that was named.
  LevelFile* first_ = nullptr;   ///< The one that holds the level that was asked for.
  std::string first_name_;
};

}  // namespace
}  // namespace surefoot::io

namespace surefoot {

Result<LevelFormat> detect_level_format(const std::filesystem::path& file) {
  return io::guarded(path_text(file), [&] {
    if (io::is_glb_file(file)) return LevelFormat::gltf;
    io::Sources sources(nullptr);
    return io::format_of(io::read_document(sources, file)->root(), file);
  });
}

Result<LoadedLevel> parse_level(std::string_view text, const std::filesystem::path& file) {
  return io::guarded(path_text(file), [&] {
    const io::JsonDocument document(std::string(text), path_text(file));
    return io::read_native_level(document.root(), io::plain_name(file));
  });
}

Result<LoadedLevel> load_level(const std::filesystem::path& file, const LevelOptions& options,
                               LoadReport* report) {
  return io::guarded(path_text(file),
                     [&] { return io::LevelLoader(file, options, report).one_level(); });
}

Result<std::vector<LoadedLevel>> load_project(const std::filesystem::path& file,
                                              const LevelOptions& options, LoadReport* report) {
  return io::guarded(path_text(file),
                     [&] { return io::LevelLoader(file, options, report).project(); });
}

Result<std::vector<LoadedLevel>> load_levels(const std::filesystem::path& file,
                                             const LevelOptions& options, LoadReport* report) {
  return io::guarded(path_text(file),
                     [&] { return io::LevelLoader(file, options, report).each_alone(); });
}

Result<std::vector<std::vector<LoadedLevel>>> detail::load_stages(const std::filesystem::path& file,
                                                                  const LevelOptions& options,
                                                                  LoadReport* report) {
  return io::guarded(path_text(file),
                     [&] { return io::LevelLoader(file, options, report).stages(); });
}

}  // namespace surefoot
