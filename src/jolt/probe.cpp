#include "jolt/probe.hpp"

namespace surefoot::detail::on_jolt {
namespace {

/// A sweep advances to the nearest contact plane at most this often. Only a graze needs many.
constexpr int most_advances = 256;
/// A sweep looks this many radii ahead at a time, so that it meets few triangles at once.
constexpr double look_ahead_radii = 2;

Vec3 absolute(Vec3 v) {
  return {std::abs(v.x), std::abs(v.y), std::abs(v.z)};
}

bool can_cast(Vec3 start, Vec3 displacement) {
  constexpr double farthest = 1e9;
  return finite(start) && finite(displacement) && displacement != Vec3{} &&
         greatest_part(start) + greatest_part(displacement) < farthest;
}

/// The kinds that matter most come first.
constexpr Kind zones_by_rank[] = {Kind::hazard, Kind::water, Kind::ladder, Kind::trigger};
constexpr Kinds all_zones = kinds(Kind::ladder, Kind::water, Kind::hazard, Kind::trigger);

std::optional<Hit3d> cast_ray_among(const Membership& member, Vec3 from, Vec3 displacement) {
  if (!can_cast(from, displacement)) return {};
  return Neighbours(member, from + displacement * 0.5, {}, absolute(displacement) * 0.5)
      .cast_ray(from, displacement);
}

/// Finds which way a ladder faces and leans, for a body whose middle is at `center`.
LadderTouch ladder_facing(const JPH::Body& body, Vec3 center) {
  // Sides that differ by less than this ratio make a pole.
  constexpr double alike = 1.05;
  const JPH::Vec3 size = body.GetShape()->GetLocalBounds().GetSize();
  Vec3 thin_axis{0, 0, 1};
  double least = unlimited;
  double most = 0;
  for (const JPH::Vec3 axis : {JPH::Vec3::sAxisZ(), JPH::Vec3::sAxisX(), JPH::Vec3::sAxisY()}) {
    const Vec3 turned = from_jolt(body.GetRotation() * axis);
    const auto thickness = static_cast<double>(size.Dot(axis));
    if (std::abs(turned.y) > length(level_part(turned))) continue;
    most = greater(most, thickness);
    if (thickness >= least) continue;
    least = thickness;
    thin_axis = turned;
  }
  const Vec3 out = center - from_jolt(body.GetCenterOfMassPosition());
  const Vec3 level = level_part(thin_axis);
  const bool is_pole = most < alike * least;
  const Vec3 side = is_pole && level_part(out) != Vec3{}
                        ? level_part(out)
                        : level * (dot(thin_axis, out) < 0 ? -1 : 1);
  return {.normal = direction_of(side),
          .lean = level * (-thin_axis.y / dot(level, level)),
          .is_pole = is_pole};
}

}  // namespace

Membership Probe::among_zones(Kinds wanted) const {
  Membership member = member_;
  member.zone_kinds = wanted;
  return member;
}

std::uint32_t Probe::tag_of(std::uint32_t body) const {
  const JPH::Body* found = find_body(*member_.world, body);
  return found != nullptr ? static_cast<std::uint32_t>(found->GetUserData()) : 0;
}

// No convex piece reaches past the plane of its nearest point, so it is safe to advance to that.
std::optional<Hit3d> Probe::cast(Vec3 offset, Vec3 displacement) const {
  if (!can_cast(offset, displacement)) return {};
  const Vec3 start = state_.position + offset;
  const double distance = length(displacement);
  const Vec3 way = displacement * (1 / distance);
  const double touching = tolerance();
  const Neighbours near(member_, start + displacement * 0.5, capsule(),
                        absolute(displacement) * 0.5 + Vec3{touching, touching, touching});
  const double longest = greater(look_ahead_radii * capsule().radius, 4 * distance / most_advances);
  Touches touches;
  double travelled = 0;
  for (int round = 1; travelled < distance; ++round) {
    double advance = lesser(distance - travelled, longest);
    near.touches(start + way * travelled, capsule(), advance, touches);
    const Touch* first = nullptr;
    for (const Touch& touch : touches) {
      const double approach = -dot(touch.normal, way);
      const double free = greater(touch.gap, 0);
      // Sliding along what it touches is no hit.
      if (approach * advance <= free + 2 * touching) continue;
      advance = free / approach;
      first = &touch;
    }
    travelled += advance;
    if (first != nullptr && (first->gap <= touching || round >= most_advances)) {
      return Hit3d{travelled / distance, first->point, first->normal, near.velocity_at(*first),
                   first->body};
    }
    if (first == nullptr && advance < longest) break;
  }
  return {};
}

std::optional<Hit3d> Probe::cast_ray(Vec3 from, Vec3 displacement) const {
  return cast_ray_among(member_, from, displacement);
}

std::optional<Hit3d> Probe::cast_ray_at_firm(Vec3 from, Vec3 displacement) const {
  Membership member = member_;
  member.meets_dynamic = false;
  return cast_ray_among(member, from, displacement);
}

std::optional<Hit3d> Probe::wall(double reach) const {
  if (!(reach >= 0 && reach < unlimited)) return {};
  const double margin = reach + 4 * tolerance();
  const Neighbours near(member_, state_.position, capsule(), {margin, 0, margin});
  Touches touches;
  near.touches(state_.position, capsule(), margin, touches);
  const Touch* nearest = nullptr;
  for (const Touch& touch : touches) {
    if (!is_wall(touch)) continue;
    if (nearest == nullptr || touch.gap < nearest->gap - tolerance()) nearest = &touch;
  }
  if (nearest == nullptr) return {};
  return Hit3d{clamped(nearest->gap / margin, 0, 1), nearest->point, nearest->normal,
               near.velocity_at(*nearest), nearest->body};
}

bool Probe::is_in_zone(Vec3 point, Kind kind) const {
  if (!has_zones() || !can_cast(point, upward(1))) return false;
  // A point on the joint between two zones must be in one of them, however it rounds.
  const double size = tolerance();
  const Capsule speck{size, 2 * size};
  Touches touches;
  Neighbours(among_zones(kinds(kind)), point - upward(size), speck, {})
      .touches(point - upward(size), speck, 0, touches);
  return !touches.empty();
}

Kinds Probe::zones_at(Vec3 point) const {
  Kinds found = 0;
  for (const Kind kind : zones_by_rank) {
    if (is_in_zone(point, kind)) found |= kinds(kind);
  }
  return found;
}

bool Probe::add_zones_along(Kinds wanted, Vec3 start, Vec3 displacement, ZonesMet& met) const {
  const Neighbours near(among_zones(wanted), start + displacement * 0.5, capsule(),
                        absolute(displacement) * 0.5);
  const double strides = std::ceil(length(displacement) / capsule().radius);
  const auto count = static_cast<int>(clamped(strides, 1, most_advances));
  Touches touches;
  bool had_room = true;
  for (int i = count; i > 0; --i) {
    near.touches(start + displacement * (static_cast<double>(i) / count), capsule(), 0, touches);
    had_room = had_room && !touches.full();
    for (const Touch& touch : touches) {
      const ZoneMet3d zone = *Zones3dAccess::find(*member_.zones, touch.body);
      // Standing on a zone's boundary is not being in it.
      if (touch.gap >= -2 * tolerance() || met.has(zone)) continue;
      had_room = had_room && !met.full();
      met.add(zone);
    }
  }
  return had_room;
}

ZonesMet Probe::zones_along(Vec3 offset, Vec3 displacement) const {
  ZonesMet met;
  const Vec3 start = state_.position + offset;
  if (!has_zones() || add_zones_along(all_zones, start, displacement, met)) return met;
  met.clear();
  for (const Kind kind : zones_by_rank) {
    add_zones_along(kinds(kind), start, displacement, met);
  }
  return met;
}

std::optional<LadderTouch> Probe::ladder(double margin, double below) const {
  if (!has_zones()) return {};
  const Vec3 feet = state_.position - upward(below);
  const Capsule reach{capsule().radius, capsule().height + below};
  const Neighbours near(among_zones(kinds(Kind::ladder)), feet, reach, {margin, margin, margin});
  Touches touches;
  near.touches(feet, reach, margin, touches);
  std::optional<LadderTouch> highest;
  for (const Touch& touch : touches) {
    if (highest && near.top_of(touch) <= highest->top) continue;
    const JPH::Body& body = *find_body(*member_.world, touch.body);
    highest = ladder_facing(body, state_.position + upward(state_.height / 2));
    highest->body = touch.body;
    highest->top = near.top_of(touch);
    highest->bottom = static_cast<double>(body.GetWorldSpaceBounds().mMin.GetY());
  }
  return highest;
}

}  // namespace surefoot::detail::on_jolt
