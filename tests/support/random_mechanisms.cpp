#include "support/random_mechanisms.hpp"

#include <cmath>
#include <optional>
#include <utility>

namespace surefoot::testing {
namespace {

/// No expression here draws two random numbers unless braces order them, so that every compiler
/// builds the same level.
class Furnisher {
 public:
  Furnisher(Level& level, const Rect& room, Random& random)
      : level_(level), room_(room), random_(random), tile_(level.tile_size) {}

  void run() {
    add_tiles();
    add_shapes();
    add_platforms();
    add_switches();
    add_pickups();
    if (random_.chance(0.3)) add_edges();
  }

 private:
  const char* any_flag() { return random_flags[random_.below(random_flags.size())]; }
  double seconds() { return random_.chance(0.1) ? 0 : random_.between(0, 1.5); }

  /// Most places are low in the room, where the players spend their time.
  Rect place(double width, double height) {
    const double top = random_.chance(0.7) ? 10 : 4;
    Vec2 at{random_.between(0, 22), random_.between(top, 14)};
    if (random_.chance(0.5)) at = {std::round(at.x), std::round(at.y)};
    const Vec2 corner = room_.min + at * tile_;
    return {corner, corner + Vec2{width, height} * tile_};
  }

  template <class Item>
  void make_wait(Item& item) {
    if (random_.chance(0.5)) {
      item.when = any_flag();
    } else {
      item.unless = any_flag();
    }
  }

  Mechanism gate() {
    Mechanism mechanism;
    make_wait(mechanism);
    return mechanism;
  }

  Mechanism crumbling() {
    Crumbling crumbles{.after = seconds()};
    if (random_.chance(0.8)) crumbles.returns = seconds();
    Mechanism mechanism = random_.chance(0.15) ? gate() : Mechanism{};
    mechanism.crumbles = crumbles;
    return mechanism;
  }

  Mechanism breakable() {
    Mechanism mechanism = random_.chance(0.15) ? crumbling() : Mechanism{};
    mechanism.breaks = {random_.chance(0.7), random_.chance(0.7), random_.chance(0.5)};
    return mechanism;
  }

  Surface ground() { return {.kind = random_.chance(0.2) ? Kind::one_way : Kind::solid}; }

  void add_tiles() {
    TileGrid& grid = level_.grids[0];
    for (const Mechanism& mechanism : {gate(), gate(), crumbling(), breakable()}) {
      grid.types.push_back({.surface = ground(), .mechanism = mechanism});
      for (int patch = 0; patch < 2; ++patch) {
        const int first = random_.below(grid.width - 3);
        const int row = grid.height - 2 - random_.below(5);
        for (int column = first + random_.below(3); column >= first; --column) {
          grid.cells[row * grid.width + column] = static_cast<TileId>(grid.types.size());
        }
      }
    }
  }

  void add_shape(const Rect& box, const Surface& surface, const Mechanism& mechanism = {}) {
    level_.shapes.push_back({.points = corners(box), .surface = surface, .mechanism = mechanism});
  }

  void add_shapes() {
    for (const Mechanism& mechanism : {gate(), gate(), crumbling(), breakable(), breakable()}) {
      const Rect box = random_.chance(0.5) ? place(2, 0.5) : place(0.5, 2);
      add_shape(box, ground(), mechanism);
    }
    const Surface spring{.launch_height = random_.between(0.5, 7) * tile_};
    const Surface thrower{.launch = Vec2{random_.between(-20, 20), -12} * tile_};
    const Surface fan{.kind = Kind::wind,
                      .push = Vec2{random_.between(-40, 40), random_.between(-90, 0)} * tile_};
    add_shape(place(2, 0.25), spring);
    add_shape(place(1, 0.5), thrower);
    add_shape(place(2, 4), fan);
  }

  Platform& add_platform(Vec2 size, const Surface& surface, const Mechanism& mechanism) {
    const Vec2 from = place(0, 0).min;
    const Vec2 to = place(0, 0).min;
    return level_.platforms.emplace_back(
        Platform{.shape = {.points = corners({{}, size * tile_}),
                           .surface = surface,
                           .mechanism = mechanism},
                 .path = {.waypoints = {{{from.x, from.y}}, {{to.x + tile_ / 3, to.y}}},
                          .speed = random_.between(1, 6) * tile_}});
  }

  void add_platforms() {
    const char* const flag = any_flag();
    add_platform({2, 0.5}, ground(), {}).moves_when = flag;
    const Mechanism mechanism = random_.chance(0.5) ? crumbling() : gate();
    add_platform({2, 0.5}, ground(), mechanism);
    for (int i = 0; i < 2; ++i) {
      add_platform({1, 0.75}, {.kind = Kind::hazard},
                   {.stomp_height = random_.between(0, 4) * tile_});
    }
  }

  void add_marker(Marker marker) {
    marker.area = place(1.5, 2);
    if (random_.chance(0.25)) make_wait(marker);
    level_.markers.push_back(std::move(marker));
  }

  void add_switch(const char* flag, SwitchMode mode, std::optional<double> time = {}) {
    add_marker({.kind = MarkerKind::flag_switch, .sets = flag, .mode = mode, .seconds = time});
  }

  void add_switches() {
    add_switch("once", SwitchMode::once);
    add_switch("toggle", SwitchMode::toggle);
    add_switch("hold", SwitchMode::hold);
    add_switch("hold", SwitchMode::hold);
    add_switch("timed", SwitchMode::once, seconds());
    add_switch("timed hold", SwitchMode::hold, seconds());
    add_switch("timed toggle", SwitchMode::toggle, seconds());
    level_.markers.push_back({.area = place(1, 1), .when = "clock"});
  }

  void add_pickups() {
    add_marker({.sets = "key"});
    add_marker({.refills = true, .returns = seconds()});
    add_marker({.grants = {{"air_jump.count", 3}}});
    add_marker({.seconds = seconds(), .grants = {{"air_jump.count", 5}}, .returns = seconds()});
    add_marker({.grants = {{"run.speed", 9 * tile_}}});
  }

  void add_edges() {
    level_.shapes[0].surface.kind = Kind::trigger;
    level_.shapes[0].open = false;
    level_.shapes[0].points = corners(room_);
    constexpr std::array choices{Edge::open, Edge::wall, Edge::death, Edge::goal};
    Edges& edges = level_.edges;
    for (Edge* edge : {&edges.left, &edges.right, &edges.top, &edges.bottom}) {
      *edge = choices[random_.below(choices.size())];
    }
    edges.area = room_;
  }

  Level& level_;
  Rect room_;
  Random& random_;
  double tile_;
};

}  // namespace

void add_random_mechanisms(Level& level, const Rect& room, Random& random) {
  Furnisher(level, room, random).run();
}

}  // namespace surefoot::testing
