#include <regex>

#include "io/document.hpp"
#include "io/limits.hpp"
#include "io/tiled/tiled.hpp"
#include "io/words.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::io {
namespace {

/// Whether a repeat count or a back-reference is long enough to overflow libstdc++'s parser.
bool has_huge_number(std::string_view pattern) {
  bool counts = false;
  int digits = 0;
  for (const char c : pattern) {
    const bool is_digit = c >= '0' && c <= '9';
    digits = is_digit ? digits + 1 : 0;
    if (counts && digits > 4) return true;
    if (!is_digit) counts = c == '\\' || c == '{' || (c == ',' && counts);
  }
  return false;
}

std::regex read_pattern(Json text) {
  if (text.text().size() > 200)
    text.fail("over the limit of 200 characters", ErrorCode::over_limit);
  if (has_huge_number(text.text())) {
    text.fail("a count in it is over the limit of 9,999", ErrorCode::over_limit);
  }
  auto flags = std::regex::ECMAScript;
#ifdef __GLIBCXX__
  // Otherwise a pattern such as (a*)*b takes exponential time. Other libraries give up on it.
  flags |= std::regex_constants::__polynomial;
#endif
  try {
    std::regex pattern(std::string(text.text()), flags);
    if (pattern.mark_count() != 2) text.fail("a pattern must capture two numbers, x and y");
    return pattern;
  } catch (const std::regex_error&) {
    text.fail(in_quotes(text.text()) + " is not a regular expression that can be used");
  }
}

class WorldReader {
 public:
  WorldReader(const std::filesystem::path& file, TiledLibrary& library)
      : file_(file), library_(library), project_(library.project()) {}

  std::filesystem::path find_listed(Json entry) {
    const Json name = entry["fileName"];
    const std::optional<std::filesystem::path> map = project_.sources.find(file_, name.text());
    if (!map) {
      project_.sources.remember(Sources::literal(file_, name.text()));
      name.fail("the map " + in_quotes(name.text()) + " is missing", ErrorCode::not_found);
    }
    return *map;
  }

  void add_listed(Json entry) {
    add_map(find_listed(entry), {entry["x"].number(0), entry["y"].number(0)}, entry["fileName"]);
  }

  void add_matching(Json entry) {
    const std::regex pattern = read_pattern(entry["regexp"]);
    for (const auto& [lower, name] : project_.sources.listing(file_.parent_path())) {
      const std::string text = path_text(name);
      std::smatch match;
      // Editors leave backups such as "map.tmx~" and "map.tmx.bak" beside a map.
      if (text.ends_with('~') || lower.ends_with(".bak") || lower.ends_with(".rules.json") ||
          !std::regex_search(text, match, pattern)) {
        continue;
      }
      const auto place = [&](std::size_t group, const char* multiplier, const char* offset) {
        return to_number(match.str(group)).value_or(0) * entry[multiplier].number(1) +
               entry[offset].number(0);
      };
      add_map(file_.parent_path() / name,
              {place(1, "multiplierX", "offsetX"), place(2, "multiplierY", "offsetY")}, entry);
    }
  }

 private:
  void add_map(const std::filesystem::path& file, Vec2 position, Json place) {
    const std::string name = in_quotes(path_text(file.filename()));
    if (identity_of(file) == identity_of(file_)) place.fail("the world lists itself, in a cycle");
    if (!seen_.insert(identity_of(file)).second) {
      project_.warn(path_text(file_) + ": " + name + " is listed twice; the first place is used");
      return;
    }
    if (seen_.size() > max_levels)
      place.fail("over the limit of 10,000 maps", ErrorCode::over_limit);
    const std::unique_ptr<JsonDocument> document = read_document(project_.sources, file);
    if (!is_tiled_map(document->root())) {
      place.fail(name + " is not a Tiled map; a world holds maps, and no other world or cycle");
    }
    SourceLevel& level =
        project_.levels.emplace_back(read_tiled_map(document->root(), file, library_));
    level.position = position;
    level.id = path_text(
        file.lexically_normal().lexically_relative(file_.parent_path().lexically_normal()));
    if (!is_within_limit(position + level.bounds.min, level.tile_size()) ||
        !is_within_limit(position + level.bounds.max, level.tile_size())) {
      place.fail(past_coordinate_limit, ErrorCode::over_limit);
    }
  }

  const std::filesystem::path& file_;
  TiledLibrary& library_;
  SourceProject& project_;
  std::set<std::filesystem::path> seen_;
};

}  // namespace

void read_tiled_world(Json root, const std::filesystem::path& file, TiledLibrary& library) {
  WorldReader reader(file, library);
  if (root["patterns"].size() > 16) {
    root["patterns"].fail("over the limit of 16 patterns", ErrorCode::over_limit);
  }
  if (root["maps"].size() > max_levels)
    root["maps"].fail("over the limit of 10,000 maps", ErrorCode::over_limit);
  // A missing map is told of before the others are read.
  for (const Json entry : root["maps"].items()) reader.find_listed(entry);
  for (const Json entry : root["maps"].items()) reader.add_listed(entry);
  for (const Json entry : root["patterns"].items()) reader.add_matching(entry);
  if (library.project().levels.empty()) root.fail("the world lists no map, and matches none");
}

}  // namespace surefoot::io
