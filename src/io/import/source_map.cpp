#include "io/import/source_map.hpp"

#include <algorithm>
#include <charconv>

#include "io/limits.hpp"
#include "io/words.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::io {

SourceProject::SourceProject(Sources& sources_used, std::vector<std::string>* warnings)
    : sources(sources_used),
      cells(max_cells, "64 million cells, over all layers"),
      objects(max_shapes, "1 million shapes and objects"),
      points(max_points, "8 million points"),
      properties(max_properties, "1 million properties"),
      stamps(max_shapes, "1 million distinct tiles, over all layers"),
      layers(max_layers, "50,000 layers"),
      warnings_(warnings) {}

void SourceProject::warn(const std::string& message) {
  constexpr std::size_t most = 100;
  if (warnings_ == nullptr || warned_.size() > most || !warned_.insert(message).second) return;
  warnings_->push_back(warned_.size() > most ? "further warnings are left out" : message);
}

int SourceProject::find_image(const std::filesystem::path& from, std::string_view reference,
                              std::optional<Color> transparent) {
  if (trimmed(reference).empty()) return -1;
  const std::filesystem::path wanted = Sources::literal(from, reference);
  const auto [known, fresh] = image_indices_.emplace(path_text(wanted.lexically_normal()), -1);
  if (!fresh) return known->second;
  const std::optional<std::filesystem::path> file = sources.find(from, reference);
  const std::string extension = lower_case(path_text(wanted.extension()));
  const bool readable = extension != ".ase" && extension != ".aseprite" && extension != ".svg" &&
                        extension != ".webp" && extension != ".psd";
  images.push_back({file.value_or(wanted), file && readable, transparent});
  sources.remember(images.back().file);
  if (images.back().found) return known->second = static_cast<int>(images.size() - 1);
  constexpr int most_named = 8;
  if (++missing_images_ > most_named) {
    warn("more images are missing");
    return -1;
  }
  warn(path_text(from) + ": the image " + in_quotes(reference) +
       (file ? " is of a kind that cannot be drawn; export it as PNG" : " is missing"));
  return -1;
}

SourceTile& SourceProject::add_tile(Json place) {
  if (tiles_.size() >= max_distinct_tiles) {
    place.fail("over the limit of 250,000 distinct tiles", ErrorCode::over_limit);
  }
  return tiles_.emplace_back();
}

std::string short_text(Json value) {
  return value.is_text() ? std::string(value.text().substr(0, 200)) : value.scalar_text();
}

std::optional<Color> read_color(Json value) {
  std::string_view digits = value.is_text() ? trimmed(value.text()) : "";
  if (digits.starts_with('#')) digits.remove_prefix(1);
  if (digits.size() != 6 && digits.size() != 8) return {};
  std::uint32_t bits = 0;
  const char* end = digits.data() + digits.size();
  if (std::from_chars(digits.data(), end, bits, 16).ptr != end) return {};
  const auto byte = [&](unsigned shift) { return static_cast<std::uint8_t>(bits >> shift); };
  return Color{byte(16), byte(8), byte(0), digits.size() == 8 ? byte(24) : std::uint8_t{255}};
}

std::vector<Vec2> outline_of(const SourceObject& object, const SourceLayer& layer) {
  const Affine to_level = Affine::shift(layer.art.offset);
  if (!object.points.empty()) return transformed(to_level, object.points);
  return transformed(to_level * object.square, corners({{0, 0}, {1, 1}}));
}

std::optional<double> typed_number(std::string_view text, std::optional<double> tile_size) {
  if (const std::optional<double> plain = to_number(text)) return plain;
  text = trimmed(text);
  std::string digits(text.substr(0, text.find_first_not_of("0123456789+-.,")));
  const std::string unit = lower_case(trimmed(text.substr(digits.size())));
  if (const std::size_t comma = digits.find(','); comma != std::string::npos) {
    // "1,500" may be one and a half, or fifteen hundred.
    if (digits.size() - comma == 4 && to_number(digits.substr(0, comma)) != 0.0) return {};
    digits[comma] = '.';
  }
  const std::optional<double> number = to_number(digits);
  if (!number) return {};
  if (unit == "%") return *number / 100;
  if (tile_size && (unit == "tile" || unit == "tiles" || unit == "tiles/s")) {
    return *number * *tile_size;
  }
  if (unit == "ms") return *number / 1000;
  constexpr std::string_view plain_units = "  f px pixels px/s px/sec pixels/s s sec seconds kg ";
  return plain_units.find(" " + unit + " ") != plain_units.npos ? number : std::nullopt;
}

Tags merged_tags(const SourceObject& object) {
  Tags merged = object.tags;
  if (object.tile == nullptr) return merged;
  if (merged.class_name.empty()) merged.class_name = object.tile->tags.class_name;
  for (const Property& inherited : object.tile->tags.properties) {
    const std::vector<Property>& own = object.tags.properties;
    if (std::ranges::find(own, inherited.name, &Property::name) != own.end()) continue;
    merged.properties.push_back(inherited);
  }
  return merged;
}

const Property* find_property(const Tags& tags, std::string_view names) {
  for (const Property& property : tags.properties) {
    const std::string name = folded(property.name.substr(property.name.find_last_of(":.") + 1));
    for (std::size_t at = 0; !name.empty() && (at = names.find(name, at)) != names.npos; ++at) {
      const std::size_t end = at + name.size();
      if ((at == 0 || names[at - 1] == ' ') && (end == names.size() || names[end] == ' ')) {
        property.used = true;
        return &property;
      }
    }
  }
  return nullptr;
}

}  // namespace surefoot::io
