#include "surefoot/io/symbols.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <set>
#include <utility>

#include "io/plane.hpp"

namespace surefoot::detail {
namespace {

using io::Affine;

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

constexpr Color symbol_dark{22, 20, 34};
constexpr Color symbol_light{250, 248, 240};
constexpr Color steel_color{176, 186, 208};
constexpr Color spring_color{110, 236, 130};
constexpr Color fan_color{170, 235, 240};
constexpr Color sand_color{214, 180, 122};
constexpr Color brick_color{196, 104, 66};
constexpr Color enemy_color{232, 72, 111};
constexpr Color refill_color{96, 240, 190};
constexpr Color grant_color{190, 130, 255};
constexpr Color wood_color{176, 126, 78};
/// A shape that is larger than this many tiles gets larger copies of its pattern, and not more.
constexpr double most_repeats = 24;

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

Color darker(Color color, double share) {
  const auto part = [&](std::uint8_t value) { return static_cast<std::uint8_t>(value * share); };
  return {part(color.r), part(color.g), part(color.b), color.a};
}

Color see_through(Color color, double opacity) {
  color.a = static_cast<std::uint8_t>(color.a * std::clamp(opacity, 0.0, 1.0));
  return color;
}

Affine frame_of(const Rect& box) {
  return Affine::shift(box.min) * Affine::stretch(io::size_of(box));
}

Rect square_at(Vec2 middle, double side) {
  return {middle - Vec2{side, side} * 0.5, middle + Vec2{side, side} * 0.5};
}

/// The box's frame, turned so that its top faces along the larger part of `way`.
Affine frame_facing(const Rect& box, Vec2 way) {
  double degrees = way.y > 0 ? 180 : 0;
  if (std::abs(way.x) > std::abs(way.y)) degrees = way.x > 0 ? 90 : -90;
  return frame_of(box) * Affine::shift({0.5, 0.5}) * Affine::turn(degrees) *
         Affine::shift({-0.5, -0.5});
}

/// Adds strokes to a symbol. Places run from (0, 0) to (1, 1) over the frame, and widths are shares
/// of a tile.
struct SymbolPen {
  Symbol& symbol;
  Affine frame;
  double tile;

  void fill(std::initializer_list<Vec2> points, Color color) const {
    symbol.strokes.push_back({io::transformed(frame, std::vector(points)), color});
  }
  void box(Vec2 min, Vec2 max, Color color) const {
    fill({min, {max.x, min.y}, max, {min.x, max.y}}, color);
  }
  void line(std::initializer_list<Vec2> points, double width, Color color) const {
    symbol.strokes.push_back({io::transformed(frame, std::vector(points)), color, width * tile});
  }
  /// The upper half only, if `degrees` is 180.
  void oval(Vec2 middle, Vec2 radii, Color color, int degrees = 360) const {
    constexpr int degrees_per_side = 20;
    Stroke stroke{.color = color};
    for (int angle = 0; angle <= std::min(degrees, 359); angle += degrees_per_side) {
      const Vec2 out = Affine::turn(angle)({-1, 0});
      stroke.points.push_back(frame(middle + Vec2{out.x * radii.x, out.y * radii.y}));
    }
    symbol.strokes.push_back(std::move(stroke));
  }
  void disc(Vec2 middle, double radius, Color color) const {
    oval(middle, {radius, radius}, color);
  }
  /// An arrowhead that points up.
  void chevron(Vec2 tip, double size, double width, Color color) const {
    line({tip + Vec2{-size, size}, tip, tip + Vec2{size, size}}, width, color);
  }
  SymbolPen in(const Affine& other) const { return {symbol, other, tile}; }

  /// Calls `draw` with a pen for each part of the frame that is about a tile across.
  template <class Draw>
  void repeat(const Draw& draw, bool rows_too = true) const {
    const auto count = [&](Vec2 axis) {
      const double tiles = std::round(std::hypot(axis.x, axis.y) / tile);
      return tiles >= 1 ? static_cast<int>(std::min(tiles, most_repeats)) : 1;
    };
    const int columns = count(frame.x_axis);
    const int rows = rows_too ? count(frame.y_axis) : 1;
    for (int row = 0; row < rows; ++row) {
      for (int column = 0; column < columns; ++column) {
        draw(in(frame * Affine::stretch({1.0 / columns, 1.0 / rows}) *
                Affine::shift({column * 1.0, row * 1.0})));
      }
    }
  }
};

bool is_spring(const Surface& surface) {
  return surface.launch_height > 0 || surface.launch != Vec2{};
}

bool is_breakable(const Mechanism& mechanism) {
  return mechanism.breaks != Breaks{};
}

std::string_view flag_of(const std::string& when, const std::string& unless) {
  return unless.empty() ? when : unless;
}

void add_dashed_outline(const SymbolPen& pen, Color color) {
  constexpr double width = 0.06;
  for (int side = 0; side < 4; ++side) {
    const Affine turned = pen.frame * Affine::shift({0.5, 0.5}) * Affine::turn(90 * side) *
                          Affine::shift({-0.5, -0.5});
    pen.in(turned).repeat(
        [&](const SymbolPen& part) {
          part.line({{0, 0}, {0.15, 0}}, width, color);
          part.line({{0.35, 0}, {0.65, 0}}, width, color);
          part.line({{0.85, 0}, {1, 0}}, width, color);
        },
        false);
  }
}

void add_outline(const SymbolPen& pen, double width, Color color) {
  pen.line({{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}, width, color);
}

void add_keyhole(const SymbolPen& pen, Color color) {
  pen.disc({0.5, 0.5}, 0.4, symbol_dark);
  pen.disc({0.5, 0.5}, 0.34, color);
  pen.disc({0.5, 0.42}, 0.11, symbol_dark);
  pen.fill({{0.46, 0.46}, {0.54, 0.46}, {0.6, 0.72}, {0.4, 0.72}}, symbol_dark);
}

void add_cracks(const SymbolPen& pen) {
  const Color crack = darker(sand_color, 0.3);
  pen.line({{0.3, 0}, {0.42, 0.3}, {0.28, 0.55}, {0.45, 1}}, 0.06, crack);
  pen.line({{0.42, 0.3}, {0.68, 0.45}, {0.8, 0.1}}, 0.045, crack);
  pen.line({{0.68, 0.45}, {0.66, 0.72}, {1, 0.82}}, 0.045, crack);
  pen.line({{0.28, 0.55}, {0, 0.62}}, 0.04, crack);
}

/// An arrow at each side that it is broken from.
void add_bricks(const SymbolPen& pen, const Breaks& breaks) {
  const Color mortar = darker(brick_color, 0.35);
  add_outline(pen, 0.06, mortar);
  pen.line({{0, 0.5}, {1, 0.5}}, 0.05, mortar);
  pen.line({{0.33, 0}, {0.33, 0.5}}, 0.05, mortar);
  pen.line({{0.67, 0.5}, {0.67, 1}}, 0.05, mortar);
  if (breaks.head) pen.fill({{0.5, 0.62}, {0.68, 0.92}, {0.32, 0.92}}, symbol_light);
  if (breaks.land) pen.fill({{0.5, 0.38}, {0.32, 0.08}, {0.68, 0.08}}, symbol_light);
  if (!breaks.dash) return;
  pen.fill({{0.36, 0.5}, {0.08, 0.67}, {0.08, 0.33}}, symbol_light);
  pen.fill({{0.64, 0.5}, {0.92, 0.33}, {0.92, 0.67}}, symbol_light);
}

void add_spring(const SymbolPen& pen) {
  pen.line({{0.75, 0.25}, {0.25, 0.42}, {0.75, 0.58}, {0.25, 0.74}, {0.75, 0.88}}, 0.08,
           steel_color);
  pen.box({0.1, 0.84}, {0.9, 1}, darker(steel_color, 0.6));
  pen.box({0, 0}, {1, 0.28}, spring_color);
}

/// Arrows that point along a throw, above the spring's face.
void add_throw(const SymbolPen& pen, const Rect& box, Vec2 way, double seconds) {
  const Vec2 up = way * (1 / std::hypot(way.x, way.y));
  const Vec2 face = frame_facing(box, way)({0.5, 0});
  const SymbolPen arrows = pen.in({face, Vec2{-up.y, up.x} * pen.tile, -up * pen.tile});
  const double bob = 0.05 * std::sin(seconds * 6);
  arrows.chevron({0, -0.42 + bob}, 0.2, 0.08, spring_color);
  arrows.chevron({0, -0.68 + bob}, 0.2, 0.08, see_through(spring_color, 0.6));
}

void add_draught(const SymbolPen& pen, double seconds) {
  const double phase = seconds * 1.5 - std::floor(seconds * 1.5);
  pen.repeat([&](const SymbolPen& part) {
    for (const double offset : {0.25, 0.75}) {
      const double share = std::fmod(phase + offset, 1.0);
      part.chevron({0.5, 0.85 * (1 - share)}, 0.16, 0.06,
                   see_through(fan_color, 1.2 - 2 * std::abs(share - 0.5)));
    }
  });
}

void add_enemy(const SymbolPen& pen, double seconds) {
  const double stride = 0.06 * std::sin(seconds * 10);
  pen.oval({0.28 + stride, 0.91}, {0.18, 0.09}, darker(enemy_color, 0.5));
  pen.oval({0.72 - stride, 0.91}, {0.18, 0.09}, darker(enemy_color, 0.5));
  pen.oval({0.5, 0.86}, {0.5, 0.86}, enemy_color, 180);
  for (const double side : {-1.0, 1.0}) {
    pen.oval({0.5 + side * 0.17, 0.5}, {0.11, 0.13}, symbol_light);
    pen.oval({0.5 + side * 0.14, 0.53}, {0.05, 0.07}, symbol_dark);
    pen.line({{0.5 + side * 0.3, 0.3}, {0.5 + side * 0.06, 0.4}}, 0.06, symbol_dark);
  }
}

void add_key(const SymbolPen& pen, Color color) {
  for (const auto& [margin, paint] : {std::pair{0.04, symbol_dark}, std::pair{0.0, color}}) {
    const Vec2 more{margin, margin};
    pen.disc({0.24, 0.5}, 0.22 + margin, paint);
    pen.box(Vec2{0.4, 0.44} - more, Vec2{0.96, 0.56} + more, paint);
    pen.box(Vec2{0.84, 0.5} - more, Vec2{0.96, 0.74} + more, paint);
    pen.box(Vec2{0.64, 0.5} - more, Vec2{0.75, 0.69} + more, paint);
  }
  pen.disc({0.22, 0.5}, 0.09, symbol_dark);
}

void add_lever(const SymbolPen& pen, Color color, bool on, bool toggles) {
  const Vec2 knob{on ? 0.82 : 0.18, 0.3};
  pen.line({{0.5, 0.9}, knob}, 0.09, steel_color);
  pen.disc(knob, 0.19, symbol_dark);
  pen.disc(knob, 0.15, color);
  pen.oval({0.5, 1}, {0.38, 0.32}, darker(color, on ? 1 : 0.55), 180);
  if (!toggles) return;
  pen.fill({{0.24, 0.88}, {0.44, 0.78}, {0.44, 0.98}}, symbol_light);
  pen.fill({{0.76, 0.88}, {0.56, 0.98}, {0.56, 0.78}}, symbol_light);
}

void add_clock(const SymbolPen& pen) {
  pen.disc({0.5, 0.5}, 0.5, symbol_dark);
  pen.disc({0.5, 0.5}, 0.42, symbol_light);
  pen.line({{0.5, 0.22}, {0.5, 0.5}, {0.72, 0.6}}, 0.045, symbol_dark);
}

void add_switch(const SymbolPen& pen, const Marker& marker, Color color, bool on) {
  const Vec2 feet = io::feet_of(marker.area);
  const double tile = pen.tile;
  if (marker.mode == SwitchMode::hold) {
    pen.symbol.name = "pressure plate";
    const double half = std::max(io::size_of(marker.area).x, tile / 2) / 2;
    const SymbolPen plate = pen.in(frame_of({feet - Vec2{half, 0.3 * tile}, feet + Vec2{half, 0}}));
    plate.box({0.1, on ? 0.5 : 0}, {0.9, 1}, color);
    plate.fill({{0.04, 0.68}, {0.96, 0.68}, {1, 1}, {0, 1}}, steel_color);
  } else {
    pen.symbol.name = "switch";
    add_lever(pen.in(frame_of(square_at(feet - Vec2{0, tile / 2}, tile))), color, on,
              marker.mode == SwitchMode::toggle);
  }
  const double clock_height = marker.mode == SwitchMode::hold ? 0.6 : 1.05;
  if (marker.seconds) {
    add_clock(pen.in(frame_of(square_at(feet - Vec2{0, clock_height * tile}, 0.4 * tile))));
  }
}

void add_pickup(const SymbolPen& pen, const Marker& marker, Color flag_color) {
  Symbol& symbol = pen.symbol;
  if (!marker.grants.empty()) {
    symbol.name = "grants a move";
    symbol.color = grant_color;
    symbol.has_flag_color = false;
    pen.disc({0.5, 0.5}, 0.48, marker.sets.empty() ? symbol_light : flag_color);
    pen.disc({0.5, 0.5}, 0.41, darker(grant_color, 0.75));
    pen.fill({{0.6, 0.16}, {0.52, 0.56}, {0.28, 0.56}}, symbol_light);
    pen.fill({{0.4, 0.84}, {0.48, 0.44}, {0.72, 0.44}}, symbol_light);
    if (marker.seconds) add_clock(pen.in(pen.frame * frame_of({{0.66, -0.06}, {1.08, 0.36}})));
  } else if (!marker.sets.empty()) {
    symbol.name = "key";
    add_key(pen, flag_color);
  } else {
    symbol.name = "refill";
    symbol.color = refill_color;
    symbol.has_flag_color = false;
    pen.fill({{0.5, 0.02}, {0.9, 0.5}, {0.5, 0.98}, {0.1, 0.5}}, symbol_light);
    pen.fill({{0.5, 0.12}, {0.82, 0.5}, {0.5, 0.88}, {0.18, 0.5}}, refill_color);
    pen.fill({{0.5, 0.12}, {0.82, 0.5}, {0.5, 0.88}}, darker(refill_color, 0.7));
  }
}

/// The box to draw a shape in. A line, and a one-way tile, are a plank hanging from their top.
Rect drawn_box(const Shape& shape, double tile) {
  constexpr double plank_depth = 0.35;
  Rect box = io::box_around(shape.points);
  const bool plank =
      shape.surface.kind == Kind::one_way && shape.points.size() == 4 && !is_spring(shape.surface);
  if (plank || box.max.y == box.min.y) box.max.y = box.min.y + plank_depth * tile;
  if (box.max.x == box.min.x) box.max.x += plank_depth * tile;
  return box;
}

void add_body(Symbol& symbol, const Shape& shape, const Rect& box, double tile, Color color) {
  const bool is_line = shape.open || shape.points.size() < 3;
  const bool as_drawn = box == io::box_around(shape.points);
  symbol.strokes.push_back(
      {as_drawn ? shape.points : corners(box), color, as_drawn && is_line ? 0.2 * tile : 0, true});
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

bool symbol_replaces(const Surface& surface, const Mechanism& mechanism) {
  const bool blocks = (kinds(surface.kind) & blocking_kinds) != 0;
  return is_spring(surface) || mechanism.stomp_height || (blocks && mechanism != Mechanism{});
}

bool symbol_replaces(const Marker& marker) {
  const bool special = !marker.sets.empty() || !marker.grants.empty() || marker.refills;
  return marker.kind == MarkerKind::flag_switch || (marker.kind == MarkerKind::pickup && special);
}

bool has_symbol(const Surface& surface, const Mechanism& mechanism) {
  return is_spring(surface) || surface.push != Vec2{} || mechanism != Mechanism{};
}

Symbol symbol_of(const Shape& shape, const SymbolStyle& style, std::string_view moves_when) {
  const Surface& surface = shape.surface;
  const Mechanism& mechanism = shape.mechanism;
  const double tile = style.tile_size;
  const Rect box = drawn_box(shape, tile);
  const std::string_view flag = flag_of(mechanism.when, mechanism.unless);
  Symbol symbol{
      .name = flag.empty() ? "" : "gate", .color = style.flags(flag), .has_flag_color = true};
  const SymbolPen pen{symbol, frame_of(box), tile};
  if (style.absent) {
    const bool returns = mechanism.crumbles && mechanism.crumbles->returns;
    if (!flag.empty() || returns) {
      add_dashed_outline(pen, see_through(flag.empty() ? sand_color : symbol.color, 0.7));
    }
    return symbol;
  }

  const bool blocks = (kinds(surface.kind) & blocking_kinds) != 0;
  const double smaller_side = std::min({io::size_of(box).x, io::size_of(box).y, tile});
  const SymbolPen badge =
      pen.in(frame_of(square_at(io::middle_of(box), std::max(smaller_side, 0.6 * tile))));
  if (mechanism.stomp_height) {
    symbol = {"enemy", enemy_color};
    add_enemy(pen, style.seconds);
  } else if (is_spring(surface)) {
    symbol = {"spring", spring_color};
    const Vec2 way = surface.launch == Vec2{} ? Vec2{0, -1} : surface.launch;
    pen.in(frame_facing(box, way)).repeat(add_spring, false);
    add_throw(pen, box, way, style.seconds);
  } else if (mechanism.crumbles) {
    symbol = {"crumbles", sand_color};
    add_body(symbol, shape, box, tile, sand_color);
    pen.repeat(add_cracks);
    add_outline(pen, 0.04, darker(sand_color, 0.5));
  } else if (is_breakable(mechanism)) {
    symbol = {"breaks", brick_color};
    add_body(symbol, shape, box, tile, brick_color);
    pen.repeat([&](const SymbolPen& part) { add_bricks(part, mechanism.breaks); });
  } else if (!flag.empty() && blocks) {
    add_body(symbol, shape, box, tile, darker(symbol.color, 0.35));
    pen.repeat(
        [&](const SymbolPen& part) {
          for (const double x : {0.3, 0.7})
            part.line({{x, 0}, {x, 1}}, 0.08, darker(symbol.color, 0.8));
        },
        false);
    add_keyhole(badge, symbol.color);
  }
  if (surface.push != Vec2{}) {
    symbol.name = "fan";
    symbol.color = fan_color;
    symbol.has_flag_color = false;
    add_body(symbol, shape, box, tile, see_through(fan_color, 0.1));
    add_draught(pen.in(frame_facing(box, surface.push)), style.seconds);
  }
  if (!flag.empty()) add_outline(pen, 0.09, style.flags(flag));
  if (!moves_when.empty()) {
    if (symbol.name.empty()) symbol.name = "waits for a flag";
    add_outline(pen, 0.07, style.flags(moves_when));
    badge.disc({0.5, 0.5}, 0.42, style.flags(moves_when));
    badge.fill({{0.38, 0.28}, {0.74, 0.5}, {0.38, 0.72}}, symbol_dark);
  }
  return symbol;
}

Symbol symbol_of(const Marker& marker, const SymbolStyle& style) {
  const double tile = style.tile_size;
  const std::string_view flag = flag_of(marker.when, marker.unless);
  Symbol symbol{.color = style.flags(marker.sets), .has_flag_color = true};
  const SymbolPen pen{symbol, frame_of(marker.area), tile};
  const Vec2 middle = io::middle_of(marker.area);
  if (!flag.empty()) add_dashed_outline(pen, see_through(style.flags(flag), 0.8));
  if (style.absent) {
    if (marker.returns) {
      pen.in(frame_of(square_at(middle, tile)))
          .line({{0.5, 0.1}, {0.84, 0.5}, {0.5, 0.9}, {0.16, 0.5}, {0.5, 0.1}}, 0.04,
                see_through(symbol_light, 0.45));
    }
  } else if (marker.kind == MarkerKind::flag_switch) {
    add_switch(pen, marker, symbol.color, style.on);
  } else if (symbol_replaces(marker)) {
    const Vec2 bob{0, 0.07 * tile * std::sin(style.seconds * 3)};
    add_pickup(pen.in(frame_of(square_at(middle + bob, tile))), marker, symbol.color);
  }
  return symbol;
}

Symbol crate_symbol(const Rect& area, const SymbolStyle& style) {
  Symbol symbol{"pushable crate", wood_color};
  symbol.strokes.push_back({corners(area), wood_color, 0, true});
  const SymbolPen pen{symbol, frame_of(area), style.tile_size};
  const Color grain = darker(wood_color, 0.5);
  for (const double y : {0.2, 0.8}) pen.line({{0.06, y}, {0.94, y}}, 0.04, grain);
  pen.line({{0.04, 0.04}, {0.96, 0.04}, {0.96, 0.96}, {0.04, 0.96}, {0.04, 0.04}}, 0.08, grain);
  pen.box({0.3, 0.45}, {0.7, 0.55}, symbol_light);
  pen.fill({{0.14, 0.5}, {0.36, 0.32}, {0.36, 0.68}}, symbol_light);
  pen.fill({{0.86, 0.5}, {0.64, 0.68}, {0.64, 0.32}}, symbol_light);
  return symbol;
}

void visit_symbol_cells(const TileGrid& grid, double tile_size, const Rect& view,
                        const std::function<void(const Shape&)>& visit) {
  std::vector<bool> shown{false};
  for (const TileType& type : grid.types) shown.push_back(has_symbol(type.surface, type.mechanism));
  if (std::ranges::count(shown, true) == 0) return;
  const Vec2 size = grid.cell_size == Vec2{} ? Vec2{tile_size, tile_size} : grid.cell_size;
  const auto index = [](double cells, int count) {
    return cells > 0 ? static_cast<int>(std::min<double>(cells, count)) : 0;
  };
  const Vec2 first = view.min - grid.origin;
  const Vec2 last = view.max - grid.origin;
  for (int row = index(first.y / size.y, grid.height);
       row < index(last.y / size.y + 1, grid.height); ++row) {
    for (int column = index(first.x / size.x, grid.width);
         column < index(last.x / size.x + 1, grid.width); ++column) {
      const std::size_t at = static_cast<std::size_t>(row) * grid.width + column;
      const std::size_t id = at < grid.cells.size() ? grid.cells[at] : 0;
      if (id >= shown.size() || !shown[id]) continue;
      const TileType& type = grid.types[id - 1];
      const Affine cell = Affine::shift(grid.origin) * Affine::stretch(size) *
                          Affine::shift({column * 1.0, row * 1.0});
      const auto visit_outline = [&](const std::vector<Vec2>& outline) {
        visit({.points = io::transformed(cell, outline),
               .surface = type.surface,
               .mechanism = type.mechanism});
      };
      if (type.outlines.empty()) visit_outline(corners({{0, 0}, {1, 1}}));
      std::ranges::for_each(type.outlines, visit_outline);
    }
  }
}

std::string grants_text(const Marker& marker) {
  std::vector<std::string> groups;
  std::string text;
  for (const Grant& grant : marker.grants) {
    std::string group = grant.setting.substr(0, grant.setting.find('.'));
    if (grant.setting == "fall.glide_speed") group = "glide";
    std::ranges::replace(group, '_', ' ');
    if (std::ranges::count(groups, group) > 0) continue;
    text += (text.empty() ? "" : ", ") + group;
    groups.push_back(std::move(group));
  }
  return text;
}

}  // namespace surefoot::detail
