#include "surefoot/io/level_file.hpp"

#include "io/native_level.hpp"
#include "io/sources.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot {

Result<LevelFormat> detect_level_format(const std::filesystem::path& file) {
  return io::guarded(path_text(file), [&] {
    const io::JsonDocument document(io::take(read_file(file)), path_text(file));
    if (document.root()["format"].scalar_text() == "surefoot-level-3d") {
      return LevelFormat::native_3d;
    }
    document.root().expect_format("surefoot-level");
    return LevelFormat::native;
  });
}

Result<LoadedLevel> parse_level(std::string_view text, const std::filesystem::path& file) {
  return io::guarded(path_text(file), [&] {
    const io::JsonDocument document(std::string(text), path_text(file));
    return io::read_native_level(document.root(), path_text(file.stem().stem()));
  });
}

Result<LoadedLevel> load_level(const std::filesystem::path& file, const LevelOptions&,
                               LoadReport* report) {
  if (report != nullptr) report->files.push_back(file);
  const Result<std::string> text = read_file(file);
  if (!text) return text.error();
  return parse_level(*text, file);
}

Result<std::vector<LoadedLevel>> load_levels(const std::filesystem::path& file,
                                             const LevelOptions& options, LoadReport* report) {
  Result<LoadedLevel> level = load_level(file, options, report);
  if (!level) return level.error();
  return std::vector{*std::move(level)};
}

}  // namespace surefoot
