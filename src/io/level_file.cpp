#include "surefoot/io/level_file.hpp"

#include "io/document.hpp"
#include "io/import/assemble.hpp"
#include "io/import/guesses.hpp"
#include "io/import/inference.hpp"
#include "io/ldtk/ldtk.hpp"
#include "io/level3d.hpp"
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

class LevelLoader {
 public:
  LevelLoader(const LevelOptions& options, LoadReport* report)
      : options_(options),
        report_(report),
        sources_(report != nullptr ? &report->files : nullptr),
        project_(sources_, report != nullptr ? &report->warnings : nullptr) {}

  /// With `joined`, there is one level.
  std::vector<LoadedLevel> load(const std::filesystem::path& file, bool joined) {
    std::unique_ptr<JsonDocument> document =
        is_glb_file(file) ? nullptr : read_document(sources_, file);
    const LevelFormat format = document ? format_of(document->root(), file) : LevelFormat::gltf;
    if (format == LevelFormat::native_3d || format == LevelFormat::gltf)
      fail(path_text(file) + ": this is a 3D level, not a 2D one");
    const bool single = format == LevelFormat::native || format == LevelFormat::tiled_map;
    if (single &&
        !is_wanted(file,
                   format == LevelFormat::native ? short_text(document->root()["name"]) : "")) {
      const std::filesystem::path other = find_beside(file);
      options_.level.clear();
      return load(other, joined);
    }
    std::vector<LoadedLevel> levels;
    if (format == LevelFormat::native) {
      if (!options_.rules.empty())
        project_.warn(path_text(file) + ": a native level takes no rules, so they are not used");
      levels.push_back(read_native_level(document->root(), plain_name(file)));
      return levels;
    }
    RuleSet rules = find_rules(file);
    read_sources(format, document->root(), file);
    document.reset();
    infer_meanings(project_, rules);
    Assembler assembler(project_, rules);
    if (!options_.level.empty() && !single) {
      levels.push_back(assembler.named(options_.level, path_text(file)));
    } else if (joined) {
      levels.push_back(assembler.start());
    } else {
      levels = assembler.each_alone();
    }
    if (report_ != nullptr) report_->guessed_rules = decisions_as_rules(project_, rules);
    return levels;
  }

 private:
  bool is_wanted(const std::filesystem::path& file, const std::string& own_name) const {
    const std::string wanted = folded(options_.level);
    return options_.level.empty() || wanted == folded(plain_name(file)) ||
           (!own_name.empty() && wanted == folded(own_name));
  }

  /// A file that holds one level knows the others by their files.
  std::filesystem::path find_beside(const std::filesystem::path& file) {
    for (const char* ending : {"", ".level.json", ".tmx", ".tmj", ".json"}) {
      if (const auto found = sources_.find(file, options_.level + ending)) return *found;
    }
    fail(path_text(file) + ": there is no level " + in_quotes(options_.level) +
             " in this file or in a file beside it",
         ErrorCode::not_found);
  }

  RuleSet find_rules(const std::filesystem::path& file) {
    std::filesystem::path rules = options_.rules;
    if (rules.empty())
      rules = sources_.find(file, path_text(file.stem()) + ".rules.json").value_or("");
    if (report_ != nullptr) report_->rules_file = rules;
    return rules.empty() ? RuleSet{} : read_rules(sources_, rules);
  }

  void read_sources(LevelFormat format, Json root, const std::filesystem::path& file) {
    TiledLibrary library(project_);
    if (format == LevelFormat::ldtk) read_ldtk(root, file, project_);
    if (format == LevelFormat::tiled_world) read_tiled_world(root, file, library);
    if (format == LevelFormat::tiled_map)
      project_.levels.push_back(read_tiled_map(root, file, library));
  }

  LevelOptions options_;
  LoadReport* report_;
  Sources sources_;
  SourceProject project_;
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
  return io::guarded(path_text(file), [&] {
    return LoadedLevel(std::move(io::LevelLoader(options, report).load(file, true)[0]));
  });
}

Result<std::vector<LoadedLevel>> load_levels(const std::filesystem::path& file,
                                             const LevelOptions& options, LoadReport* report) {
  return io::guarded(path_text(file),
                     [&] { return io::LevelLoader(options, report).load(file, false); });
}

}  // namespace surefoot
