#include "reach/known_moves.hpp"

namespace surefoot::reach::detail {
namespace {

constexpr std::ptrdiff_t moves_per_pair = 2;

KnownMoves::End end_of(const Terrain& terrain, Spot spot) {
  const Vec2 centre = middle(terrain.extent_of(spot));
  if (!terrain.is_ledge(spot)) return {terrain.level_of(spot), centre, false};
  return {terrain.level_of(spot), terrain.ledges[spot].point_at(centre.x)};
}

}  // namespace

MoveLibrary::MoveLibrary(const Terrain& terrain, const KnownMoves* earlier)
    : terrain_(terrain), by_ledge_(terrain.ledges.size()), covered_(terrain.ledges.size()) {
  if (earlier == nullptr) return;
  std::map<std::tuple<std::uint32_t, double, double>, Spot> marks;
  for (Spot spot = terrain.target_spot(0); spot < terrain.death(); ++spot) {
    const KnownMoves::End end = end_of(terrain, spot);
    marks[{end.level, end.at.x, end.at.y}] = spot;
  }
  const auto spot_at = [&](const KnownMoves::End& end) {
    if (end.level >= terrain.maps.size()) return no_spot;
    if (end.is_ledge) return terrain.ledge_at(end.level, end.at);
    const auto mark = marks.find({end.level, end.at.x, end.at.y});
    return mark != marks.end() ? mark->second : no_spot;
  };
  for (const KnownMoves::Entry& entry : earlier->entries) {
    KnownMove move = entry.move;
    move.to = spot_at(entry.to);
    move.is_imported = true;
    const Spot from = spot_at(entry.from);
    if (from == no_spot || move.to == no_spot) continue;
    covered_[from] = true;
    if (terrain.is_ledge(move.to)) covered_[move.to] = true;
    add(from, std::move(move));
  }
}

void MoveLibrary::add(Spot ledge, KnownMove move) {
  if (terrain_.ledges[ledge].platform || move.to == terrain_.death()) return;
  if (terrain_.is_ledge(move.to) && terrain_.ledges[move.to].platform) return;
  std::vector<KnownMove>& moves = by_ledge_[ledge];
  const auto merit = [](const KnownMove& each) {
    return std::tuple(!each.is_imported, each.is_measured, each.window);
  };
  KnownMove* worst = nullptr;
  std::ptrdiff_t count = 0;
  for (KnownMove& other : moves) {
    if (other.to != move.to || other.grants != move.grants) continue;
    const bool is_same = other.flight == move.flight && other.take_off == move.take_off;
    if (is_same || worst == nullptr || merit(other) < merit(*worst)) worst = &other;
    count += is_same ? moves_per_pair : 1;
    if (is_same) break;
  }
  if (count < moves_per_pair) {
    bytes_ += sizeof(KnownMove) + move.flight.size() * sizeof(StepInput);
    moves.push_back(std::move(move));
  } else if (merit(*worst) < merit(move)) {
    *worst = std::move(move);
  }
}

std::shared_ptr<const KnownMoves> MoveLibrary::exported() const {
  auto all = std::make_shared<KnownMoves>();
  for (Spot ledge = 0; ledge < by_ledge_.size(); ++ledge) {
    for (const KnownMove& move : by_ledge_[ledge])
      all->entries.push_back({end_of(terrain_, ledge), end_of(terrain_, move.to), move});
  }
  return all;
}

}  // namespace surefoot::reach::detail
