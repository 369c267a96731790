#include <algorithm>
#include <utility>

#include "character/kinematic_body.hpp"

namespace surefoot::detail {
namespace {

constexpr Kinds zone_kinds = all_kinds & ~blocking_kinds;

/// Zones in order of kind and tag. When full, the last in that order are left out.
template <std::size_t Capacity>
struct ZoneSet {
  using Zone = std::pair<Kind, std::uint32_t>;

  bool has(Zone zone) const { return std::binary_search(begin(), end(), zone); }
  void add(Zone zone) {
    const auto place = static_cast<std::size_t>(std::lower_bound(begin(), end(), zone) - begin());
    if (place == Capacity || (place < count && zones[place] == zone)) return;
    count = std::min(count + 1, Capacity);
    for (std::size_t i = count - 1; i > place; --i) zones[i] = zones[i - 1];
    zones[place] = zone;
  }
  const Zone* begin() const { return zones.data(); }
  const Zone* end() const { return zones.data() + count; }

  std::array<Zone, Capacity> zones{};
  std::size_t count = 0;
};

Box inset(const Box& box, double by) {
  const double across = lesser(by, box.half_width * 0.9);
  const double along = lesser(by, box.height * 0.45);
  return {{box.feet.x, box.feet.y - along}, box.half_width - across, box.height - 2 * along};
}

bool crossed(const Piece& piece, const Solver& solver, const Box& last) {
  const double touch = solver.view.touch;
  // A thinner box, because a sweep also reports a mere touch.
  const Box thin = inset(last, 3 * touch);
  const auto passes = [&](Vec2 from, Vec2 to) {
    Impact impact;
    return sweep_piece(piece, thin.moved(from - solver.box.feet), to - from, touch, impact);
  };
  if (piece.delta() != Vec2{}) return passes(solver.path_point(0) + piece.delta(), solver.box.feet);
  for (std::size_t i = 1; i < solver.path_size(); ++i) {
    if (passes(solver.path_point(i - 1), solver.path_point(i))) return true;
  }
  return false;
}

}  // namespace

void sense_zones(const Solver& solver, double hurt_inset, CharacterState& state, Events& events) {
  ZoneSet<ZoneMemory::capacity> inside;
  ZoneSet<Events::capacity> met;
  Kinds present = 0;
  Rect flows;  // The strongest each way, so that two zones side by side do not add up.
  const auto stay_in = [&](const Piece& piece) {
    inside.add({piece.kind, piece.surface->tag});
    met.add({piece.kind, piece.surface->tag});
    present |= kinds(piece.kind);
    flows = joined(flows, {piece.surface->flow, piece.surface->flow});
  };
  const auto test = [&](const Piece& piece) {
    const Box box = piece.kind == Kind::hazard ? inset(solver.box, hurt_inset) : solver.box;
    if (separation(piece, box) < -solver.view.touch) {
      stay_in(piece);
    } else if (crossed(piece, solver, box)) {
      met.add({piece.kind, piece.surface->tag});
    }
  };
  Rect area = solver.box.bounds();
  for (std::size_t i = 0; i < solver.path_size(); ++i) {
    area = joined(area, shifted(solver.box.bounds(), solver.path_point(i) - solver.box.feet));
  }
  solver.view.visit_uncached(area, zone_kinds, PieceVisitor(test));
  solver.view.visit_around(solver.box, zone_kinds, PieceVisitor(stay_in));

  ZoneSet<ZoneMemory::capacity> before;
  for (std::size_t i = 0; i < std::min<std::size_t>(state.zones.count, ZoneMemory::capacity); ++i) {
    before.add({state.zones.kinds[i], state.zones.tags[i]});
  }
  const auto report = [&](EventType type, const auto& zone) {
    events.add({type, static_cast<std::uint8_t>(zone.first), zone.second, 0, {}, {}});
  };
  for (const auto& zone : before) {
    if (!inside.has(zone)) report(EventType::leave_zone, zone);
  }
  for (const auto& zone : met) {
    if (before.has(zone)) continue;
    report(EventType::enter_zone, zone);
    if (!inside.has(zone)) report(EventType::leave_zone, zone);
  }

  state.zones = {};
  for (const auto& [kind, tag] : inside) {
    state.zones.kinds[state.zones.count] = kind;
    state.zones.tags[state.zones.count++] = tag;
  }
  state.motor.zones = present;
  state.flow = flows.min + flows.max;
}

}  // namespace surefoot::detail
