#include "io/tiled/tiled.hpp"
#include "io/words.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::io {
namespace {

std::optional<std::filesystem::path> find_tiled_project(const std::filesystem::path& map,
                                                        Sources& sources) {
  constexpr int most_folders = 4;
  const bool on_disk = sources.uses_disk();
  std::filesystem::path folder =
      (on_disk ? identity_of(std::filesystem::absolute(map)) : map.lexically_normal())
          .parent_path();
  for (int count = 0; count < most_folders && (folder.has_relative_path() || !on_disk); ++count) {
    for (const auto& [lower, name] : sources.listing(folder)) {
      // A dot starts the name of a file that macOS leaves beside the real one.
      if (lower.ends_with(".tiled-project") && !lower.starts_with("._")) return folder / name;
    }
    folder = folder.parent_path();
  }
  return {};
}

void read_classes(Json root, SourceProject& project) {
  for (const Json type : root["propertyTypes"].items()) {
    if (short_text(type["type"]) != "class") continue;
    Tags members;
    read_properties(type["members"], members, project);
    // A blank default means that the member is not set.
    std::erase_if(members.properties, [](const Property& each) {
      return each.value.empty() || (each.is_reference && each.value == "0");
    });
    project.class_defaults[short_text(type["name"])] = std::move(members.properties);
  }
}

}  // namespace

void read_tiled_project(const std::filesystem::path& file, SourceProject& project) {
  const std::optional<std::filesystem::path> found = find_tiled_project(file, project.sources);
  if (!found) return;
  try {
    read_classes(project.sources.shared_document(*found).root(), project);
  } catch (const Failure& failure) {
    project.warn(failure.error.message + "; its classes' default properties are not used");
  }
}

}  // namespace surefoot::io
