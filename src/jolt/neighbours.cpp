#include "jolt/neighbours.hpp"

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionDispatch.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>

#include <algorithm>
#include <utility>

namespace surefoot::detail::on_jolt {
namespace {

bool boxes_overlap(Vec3 least, Vec3 most, Vec3 other_least, Vec3 other_most) {
  return least.x <= other_most.x && most.x >= other_least.x && least.y <= other_most.y &&
         most.y >= other_least.y && least.z <= other_most.z && most.z >= other_least.z;
}

/// The two corners of the box around a capsule and its margin.
std::pair<Vec3, Vec3> bounds_of(Vec3 feet, Capsule capsule, double margin) {
  const double out = capsule.radius + margin;
  return {feet - Vec3{out, margin, out}, feet + Vec3{out, capsule.height + margin, out}};
}

Mobility mobility_of(const JPH::Body& body) {
  if (body.IsStatic()) return Mobility::fixed;
  return body.IsDynamic() ? Mobility::dynamic : Mobility::kinematic;
}

void keep_nearest(Touches& found, const Touch& touch) {
  if (!found.full()) return found.add(touch);
  Touch* farthest = std::max_element(found.begin(), found.end(),
                                     [](const Touch& a, const Touch& b) { return a.gap < b.gap; });
  if (touch.gap < farthest->gap) *farthest = touch;
}

class TouchCollector final : public JPH::CollideShapeCollector {
 public:
  TouchCollector(Touch common, Vec3 origin, Touches& found)
      : common_(common), origin_(origin), found_(found) {}

  void AddHit(const JPH::CollideShapeResult& hit) override {
    Touch touch = common_;
    touch.part = hit.mSubShapeID2.GetValue();
    touch.point = origin_ + from_jolt(hit.mContactPointOn2);
    touch.normal = direction_of(from_jolt(hit.mPenetrationAxis)) * -1;
    touch.gap = -static_cast<double>(hit.mPenetrationDepth);
    if (touch.normal != Vec3{}) keep_nearest(found_, touch);
  }

 private:
  Touch common_;
  Vec3 origin_;
  Touches& found_;
};

/// Most of a level is boxes that stand upright, and their nearest point needs no search. False if
/// this is no such box, or if the capsule's axis is inside it.
bool touch_upright_box(const JPH::Shape& shape, const BodyPose& pose, Vec3 feet, Capsule capsule,
                       Touch& touch) {
  const JPH::Quat q = pose.rotation;
  if (shape.GetSubType() != JPH::EShapeSubType::Box || q.GetX() != 0 || q.GetZ() != 0) return false;
  const auto& box = static_cast<const JPH::BoxShape&>(shape);
  const auto rounding = static_cast<double>(box.GetConvexRadius());
  const Vec3 half = from_jolt(box.GetHalfExtent()) - Vec3{rounding, rounding, rounding};
  const auto y = static_cast<double>(q.GetY());
  const auto w = static_cast<double>(q.GetW());
  const double cosine = (w * w - y * y) / (w * w + y * y);
  const double sine = 2 * w * y / (w * w + y * y);
  const auto turned = [cosine](Vec3 v, double by) {
    return Vec3{cosine * v.x + by * v.z, v.y, cosine * v.z - by * v.x};
  };

  Vec3 on_axis = turned(feet - pose.center, -sine);
  on_axis.y =
      clamped(-half.y, on_axis.y + capsule.radius, on_axis.y + capsule.height - capsule.radius);
  const Vec3 nearest{clamped(on_axis.x, -half.x, half.x), clamped(on_axis.y, -half.y, half.y),
                     clamped(on_axis.z, -half.z, half.z)};
  const double distance = length(on_axis - nearest);
  if (distance < capsule.radius / 1000) return false;
  touch.normal = turned(on_axis - nearest, sine) * (1 / distance);
  touch.point = pose.center + turned(nearest, sine) + touch.normal * rounding;
  touch.gap = distance - rounding - capsule.radius;
  return true;
}

}  // namespace

class Neighbours::Gatherer final : public JPH::CollideShapeBodyCollector {
 public:
  Gatherer(const Membership& member, Neighbours& out) : member_(member), out_(out) {}

  void AddHit(const JPH::BodyID& id) override {
    const JPH::Body* body = member_.world->GetBodyLockInterfaceNoLock().TryGetBody(id);
    const JPH::Body* self = member_.self;
    const JPH::BodyFilter* filter = member_.filter;
    if (body == nullptr || body == self || !is_wanted(*body) ||
        (self != nullptr && !self->GetCollisionGroup().CanCollide(body->GetCollisionGroup())) ||
        (filter != nullptr && !(filter->ShouldCollide(id) && filter->ShouldCollideLocked(*body)))) {
      return;
    }
    const JPH::AABox& bounds = body->GetWorldSpaceBounds();
    // The broad phase's own bounds depend on the world's history, which a restore does not repeat.
    if (!bounds.Overlaps(region)) return;
    out_.obstacles_.push_back(
        {body, pose_after(*body, 0), from_jolt(bounds.mMin), from_jolt(bounds.mMax)});
    out_.any_dynamic_ |= body->IsDynamic();
  }

  JPH::AABox region;

 private:
  bool is_wanted(const JPH::Body& body) const {
    if (member_.zone_kinds == 0) {
      return !body.IsSensor() && !body.IsSoftBody() && (member_.meets_dynamic || !body.IsDynamic());
    }
    if (!body.IsSensor()) return false;
    const std::optional<ZoneMet3d> zone =
        Zones3dAccess::find(*member_.zones, body.GetID().GetIndexAndSequenceNumber());
    return zone && (kinds(zone->kind) & member_.zone_kinds) != 0;
  }

  const Membership& member_;
  Neighbours& out_;
};

Neighbours::Neighbours(const Membership& member, Vec3 feet, Capsule capsule, Vec3 reach,
                       double seconds) {
  obstacles_.reserve(usual_count);
  const Vec3 half = reach + Vec3{capsule.radius, capsule.height / 2, capsule.radius};
  const Vec3 center = feet + upward(capsule.height / 2);
  gather(member, center, half);
  double push = 0;
  for (const Obstacle& obstacle : obstacles_) {
    if (!obstacle.body->IsKinematic()) continue;
    const JPH::Vec3 velocity = obstacle.body->GetPointVelocity(to_jolt_position(center));
    push = greater(push, length(from_jolt(velocity)) * seconds);
  }
  if (push > capsule.radius / 2) gather(member, center, half + Vec3{push, push, push});
}

void Neighbours::gather(const Membership& member, Vec3 center, Vec3 half) {
  obstacles_.clear();
  Gatherer gatherer(member, *this);
  gatherer.region = JPH::AABox(to_jolt(center - half), to_jolt(center + half));
  member.world->GetBroadPhaseQuery().CollideAABox(
      gatherer.region, gatherer, member.world->GetDefaultBroadPhaseLayerFilter(member.layer),
      member.world->GetDefaultLayerFilter(member.layer));
  // The broad phase's order depends on threads, and ties must not.
  std::sort(obstacles_.begin(), obstacles_.end(),
            [](const Obstacle& a, const Obstacle& b) { return a.body->GetID() < b.body->GetID(); });
}

void Neighbours::look_ahead(double seconds) {
  for (Obstacle& obstacle : obstacles_) {
    if (!obstacle.body->IsActive()) continue;
    obstacle.pose = pose_after(*obstacle.body, seconds);
    const JPH::AABox bounds = obstacle.body->GetShape()->GetWorldSpaceBounds(
        JPH::Mat44::sRotation(obstacle.pose.rotation), JPH::Vec3::sOne());
    obstacle.least = obstacle.pose.center + from_jolt(bounds.mMin);
    obstacle.most = obstacle.pose.center + from_jolt(bounds.mMax);
  }
}

bool Neighbours::is_far_from_all(Vec3 feet, Capsule capsule, double margin) const {
  const auto [least, most] = bounds_of(feet, capsule, margin);
  bool in_mesh = false;
  for (const Obstacle& obstacle : obstacles_) {
    if (!boxes_overlap(least, most, obstacle.least, obstacle.most)) continue;
    if (obstacle.body->GetShape()->GetType() == JPH::EShapeType::Convex) return false;
    in_mesh = true;
  }
  if (!in_mesh) return true;
  // The bounds of a mesh say little, as they often hold the whole level.
  Touches found;
  touches(feet, capsule, margin, found);
  return found.empty();
}

void Neighbours::touches(Vec3 feet, Capsule capsule, double margin, Touches& found) const {
  found.clear();
  const auto [least, most] = bounds_of(feet, capsule, margin);
  const Vec3 center = feet + upward(capsule.height / 2);
  for (std::uint32_t i = 0; i < obstacles_.size(); ++i) {
    const Obstacle& obstacle = obstacles_[i];
    if (!boxes_overlap(least, most, obstacle.least, obstacle.most)) continue;
    const JPH::Body& body = *obstacle.body;
    Touch touch{body.GetID().GetIndexAndSequenceNumber(), JPH::SubShapeID().GetValue(), i,
                mobility_of(body)};
    if (touch_upright_box(*body.GetShape(), obstacle.pose, feet, capsule, touch)) {
      if (touch.gap <= margin) keep_nearest(found, touch);
      continue;
    }
    const JPH::CapsuleShape shape(capsule_half_axis(capsule), static_cast<float>(capsule.radius));
    shape.SetEmbedded();
    JPH::CollideShapeSettings settings;
    settings.mMaxSeparationDistance = static_cast<float>(margin);
    settings.mActiveEdgeMode = JPH::EActiveEdgeMode::CollideWithAll;
    settings.mBackFaceMode = JPH::EBackFaceMode::CollideWithBackFaces;
    TouchCollector collector(touch, center, found);
    JPH::CollisionDispatch::sCollideShapeVsShape(
        &shape, body.GetShape(), JPH::Vec3::sOne(), JPH::Vec3::sOne(), JPH::Mat44::sIdentity(),
        JPH::Mat44::sRotationTranslation(obstacle.pose.rotation,
                                         to_jolt(obstacle.pose.center - center)),
        {}, {}, settings, collector);
  }
}

std::optional<Tread> Neighbours::look_down(Vec3 from, double distance) const {
  JPH::RayCastResult hit;
  Vec3 normal;
  bool found = false;
  for (const Obstacle& obstacle : obstacles_) {
    if (!boxes_overlap(from - upward(distance), from, obstacle.least, obstacle.most)) continue;
    const JPH::Quat inverse = obstacle.pose.rotation.Conjugated();
    const JPH::RayCast ray(inverse * to_jolt(from - obstacle.pose.center),
                           inverse * to_jolt(upward(-distance)));
    const JPH::Shape& shape = *obstacle.body->GetShape();
    if (!shape.CastRay(ray, {}, hit)) continue;
    if (hit.mFraction <= 0) return {};
    found = true;
    normal = from_jolt(obstacle.pose.rotation *
                       shape.GetSurfaceNormal(hit.mSubShapeID2, ray.GetPointOnRay(hit.mFraction)));
  }
  if (!found) return {};
  return Tread{from.y - distance * static_cast<double>(hit.mFraction),
               normal * (normal.y < 0 ? -1 : 1)};
}

std::optional<Hit3d> Neighbours::cast_ray(Vec3 from, Vec3 displacement) const {
  JPH::RayCastResult hit;
  std::optional<Hit3d> first;
  for (std::uint32_t i = 0; i < obstacles_.size(); ++i) {
    const Obstacle& obstacle = obstacles_[i];
    const JPH::Quat inverse = obstacle.pose.rotation.Conjugated();
    const JPH::RayCast ray(inverse * to_jolt(from - obstacle.pose.center),
                           inverse * to_jolt(displacement));
    if (!obstacle.body->GetShape()->CastRay(ray, {}, hit)) continue;
    const auto fraction = static_cast<double>(hit.mFraction);
    const Touch touch{.body = obstacle.body->GetID().GetIndexAndSequenceNumber(),
                      .part = hit.mSubShapeID2.GetValue(),
                      .obstacle = i,
                      .point = from + displacement * fraction,
                      .normal = direction_of(displacement) * -1};
    // A ray that starts inside a body has met no face.
    const Vec3 normal = fraction > 0 ? face_normal(touch) : touch.normal;
    first = {fraction, touch.point, normal, velocity_at(touch), touch.body};
  }
  return first;
}

Vec3 Neighbours::face_normal(const Touch& touch) const {
  const Obstacle& obstacle = obstacles_[touch.obstacle];
  const JPH::Quat rotation = obstacle.pose.rotation;
  JPH::SubShapeID part;
  part.SetValue(touch.part);
  const JPH::Vec3 local = rotation.Conjugated() * to_jolt(touch.point - obstacle.pose.center);
  const Vec3 normal =
      from_jolt(rotation * obstacle.body->GetShape()->GetSurfaceNormal(part, local));
  // A triangle is solid from both sides.
  return normal * (dot(normal, touch.normal) < 0 ? -1 : 1);
}

Vec3 Neighbours::velocity_at(const Touch& touch) const {
  const Obstacle& obstacle = obstacles_[touch.obstacle];
  if (!obstacle.body->IsActive()) return {};
  return from_jolt(obstacle.body->GetPointVelocityCOM(to_jolt(touch.point - obstacle.pose.center)));
}

}  // namespace surefoot::detail::on_jolt
