// The symbols of keys, switches, and pickups that refill or grant.
#include <algorithm>
#include <cmath>

#include "io/symbols/pen.hpp"

namespace surefoot::detail {
namespace {

constexpr Color refill_color{96, 240, 190};
constexpr Color grant_color{190, 130, 255};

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

}  // namespace

bool symbol_replaces(const Marker& marker) {
  const bool special = !marker.sets.empty() || !marker.grants.empty() || marker.refills;
  return marker.kind == MarkerKind::flag_switch || (marker.kind == MarkerKind::pickup && special);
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
