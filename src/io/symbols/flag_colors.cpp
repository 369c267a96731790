// Gives each flag a colour.
#include <algorithm>
#include <cctype>
#include <set>
#include <utility>

#include "io/symbols/pen.hpp"

namespace surefoot::detail {
namespace {

constexpr std::pair<std::string_view, Color> flag_palette[] = {
    {"yellow", {255, 214, 64}}, {"blue", {72, 150, 255}},    {"red", {255, 84, 84}},
    {"green", {84, 214, 104}},  {"purple", {186, 116, 255}}, {"orange", {255, 148, 48}},
    {"cyan", {72, 226, 232}},   {"pink", {255, 134, 204}},   {"white", {240, 240, 246}},
    {"brown", {182, 128, 84}},  {"lime", {196, 255, 72}},    {"teal", {32, 166, 150}}};
constexpr std::pair<std::string_view, std::string_view> color_synonyms[] = {{"gold", "yellow"},
                                                                            {"golden", "yellow"},
                                                                            {"silver", "white"},
                                                                            {"violet", "purple"},
                                                                            {"bronze", "brown"}};

/// Splits at whatever is no letter, and between a small letter and a capital.
std::set<std::string, std::less<>> words_in_flag(std::string_view flag) {
  std::set<std::string, std::less<>> words;
  std::string word;
  bool after_small = false;
  for (const char letter : flag) {
    const auto byte = static_cast<unsigned char>(letter);
    if (std::isalpha(byte) == 0 || (after_small && std::isupper(byte) != 0)) {
      words.insert(std::exchange(word, {}));
    }
    if (std::isalpha(byte) != 0) word += static_cast<char>(std::tolower(byte));
    after_small = std::islower(byte) != 0;
  }
  words.insert(word);
  for (const auto& [synonym, color] : color_synonyms) {
    if (words.contains(synonym)) words.emplace(color);
  }
  return words;
}

}  // namespace

void FlagColors::add(const Level& level) {
  std::set<std::string> flags;
  const auto add_flags = [&](const Mechanism& mechanism) {
    flags.insert({mechanism.when, mechanism.unless});
  };
  for (const TileGrid& grid : level.grids) {
    for (const TileType& type : grid.types) add_flags(type.mechanism);
  }
  for (const Shape& shape : level.shapes) add_flags(shape.mechanism);
  for (const Platform& platform : level.platforms) {
    add_flags(platform.shape.mechanism);
    flags.insert(platform.moves_when);
  }
  for (const Marker& marker : level.markers)
    flags.insert({marker.when, marker.unless, marker.sets});
  flags.erase("");

  const auto uses = [&](Color color) {
    return std::ranges::count_if(colors_, [&](const auto& each) { return each.second == color; });
  };
  for (const std::string& flag : flags) {
    const std::set<std::string, std::less<>> words = words_in_flag(flag);
    for (const auto& [name, color] : flag_palette) {
      if (words.contains(name) && uses(color) == 0) colors_.emplace(flag, color);
    }
  }
  for (const std::string& flag : flags) {
    const auto rarest = std::ranges::min_element(
        flag_palette, {}, [&](const auto& each) { return uses(each.second); });
    colors_.emplace(flag, rarest->second);
  }
}

Color FlagColors::operator()(std::string_view flag) const {
  const auto found = colors_.find(flag);
  return found == colors_.end() ? steel_color : found->second;
}

}  // namespace surefoot::detail
