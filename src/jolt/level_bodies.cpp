#include "surefoot/jolt/level_bodies.hpp"

#include <numbers>

#include "base/space.hpp"
#include "base/text.hpp"
#include "jolt/jolt.hpp"

#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>

namespace surefoot {

using namespace detail::on_jolt;

namespace {

constexpr float level_friction = 0.5F;
/// A slightly rounded crate keeps Jolt on its quick path for contacts.
constexpr float crate_rounding = 0.02F;

JPH::BodyCreationSettings box_settings(Vec3 center, Vec3 size, const Rotation& rotation,
                                       JPH::EMotionType motion, std::uint32_t layer) {
  const JPH::Vec3 half = to_jolt(size * 0.5);
  const float rounding =
      motion == JPH::EMotionType::Dynamic ? std::min(crate_rounding, half.ReduceMin() / 4) : 0;
  return {new JPH::BoxShape(half, rounding), to_jolt_position(center), to_jolt(rotation), motion,
          static_cast<JPH::ObjectLayer>(layer)};
}

JPH::BodyCreationSettings settings_for(const Platform3d& platform, LevelLayers3d layers) {
  JPH::BodyCreationSettings settings =
      box_settings(platform.path.waypoints.front().at, platform.size, platform.rotation,
                   JPH::EMotionType::Kinematic, layers.moving);
  settings.mAllowSleeping = false;
  return settings;
}

JPH::BodyCreationSettings settings_for(const Box3d& box, LevelLayers3d layers) {
  if (box.mass == 0) {
    return box_settings(box.center, box.size, box.rotation, JPH::EMotionType::Static, layers.fixed);
  }
  JPH::BodyCreationSettings settings =
      box_settings(box.center, box.size, box.rotation, JPH::EMotionType::Dynamic, layers.moving);
  settings.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
  settings.mMassPropertiesOverride.mMass = static_cast<float>(box.mass);
  settings.mMotionQuality = JPH::EMotionQuality::LinearCast;
  return settings;
}

/// Null if no triangle has any area.
Result<JPH::ShapeRefC> mesh_shape(const Mesh3d& mesh, Vec3 origin) {
  const auto corner = [&](std::uint32_t i) { return to_jolt(mesh.vertices[i] - origin); };
  JPH::TriangleList triangles;
  triangles.reserve(mesh.triangles.size());
  for (const auto& [a, b, c] : mesh.triangles) {
    triangles.emplace_back(corner(a), corner(b), corner(c));
  }
  const JPH::MeshShapeSettings settings(triangles);
  if (settings.mIndexedTriangles.empty()) return JPH::ShapeRefC();
  const JPH::Shape::ShapeResult shape = settings.Create();
  if (shape.IsValid()) return JPH::ShapeRefC(shape.Get());
  return detail::invalid("Jolt refuses the mesh \"" + mesh.name +
                         "\": " + shape.GetError().c_str());
}

}  // namespace

void drive_platform(JPH::PhysicsSystem& world, const JPH::BodyID& body, const Timetable& timetable,
                    std::uint64_t step, double step_rate, double spin_degrees_per_second) {
  JPH::BodyInterface& bodies = world.GetBodyInterface();
  if (bodies.GetMotionType(body) != JPH::EMotionType::Kinematic) return;
  // Aiming from where it really is keeps rounding from adding up.
  const Vec3 target = timetable.position_at(static_cast<double>(step + 1) / step_rate);
  const JPH::Vec3 gap(to_jolt_position(target) - bodies.GetPosition(body));
  const double spin = spin_degrees_per_second * (std::numbers::pi / 180);
  bodies.SetLinearAndAngularVelocity(body, gap * static_cast<float>(step_rate),
                                     to_jolt(detail::upward(spin)));
}

Result<LevelBodies3d> LevelBodies3d::make(JPH::PhysicsSystem& world, const Level3d& level,
                                          LevelLayers3d layers) {
  if (const Status status = validate(level); !status) return status.error();
  LevelBodies3d made(world);
  JPH::BodyInterface& bodies = world.GetBodyInterface();
  JPH::Array<JPH::BodyID> ids;
  bool full = false;
  const auto create = [&](JPH::BodyCreationSettings settings) {
    settings.mFriction = level_friction;
    const JPH::Body* body = bodies.CreateBody(settings);
    full = full || body == nullptr;
    if (body == nullptr) return;
    ids.push_back(body->GetID());
    made.bodies_.push_back(body->GetID().GetIndexAndSequenceNumber());
  };

  for (const Platform3d& platform : level.platforms) {
    create(settings_for(platform, layers));
    made.routes_.push_back({*Timetable::make(platform.path), platform.spin_degrees_per_second});
  }
  for (const Box3d& box : level.boxes) create(settings_for(box, layers));
  for (const Mesh3d& mesh : level.meshes) {
    // About its own middle, a mesh far from the origin keeps its precision.
    const auto [least, most] = bounds({.meshes = {{mesh.vertices}}});
    const JPH::RVec3 origin = to_jolt_position((least + most) * 0.5);
    const Result<JPH::ShapeRefC> shape = mesh_shape(mesh, from_jolt(origin));
    if (!shape) return shape.error();
    if (*shape == nullptr) continue;
    create({shape->GetPtr(), origin, JPH::Quat::sIdentity(), JPH::EMotionType::Static,
            static_cast<JPH::ObjectLayer>(layers.fixed)});
  }
  for (const Zone3d& zone : level.zones) {
    JPH::BodyCreationSettings sensor =
        box_settings(zone.center, zone.size, zone.rotation, JPH::EMotionType::Static, layers.fixed);
    sensor.mIsSensor = true;
    create(sensor);
    if (full) break;
    const Status added = made.zones_->add(world, ids.back(), zone.kind, zone.tag);
    if (!added) return added.error();
  }
  if (full) {
    return Error{ErrorCode::over_limit, "the Jolt world has no room for the level's bodies"};
  }

  const int count = static_cast<int>(ids.size());
  bodies.AddBodiesFinalize(ids.data(), count, bodies.AddBodiesPrepare(ids.data(), count),
                           JPH::EActivation::Activate);
  return made;
}

LevelBodies3d& LevelBodies3d::operator=(LevelBodies3d&& other) noexcept {
  std::swap(world_, other.world_);
  bodies_.swap(other.bodies_);
  routes_.swap(other.routes_);
  zones_.swap(other.zones_);
  return *this;
}

LevelBodies3d::~LevelBodies3d() {
  for (const std::uint32_t body : bodies_) {
    JPH::BodyInterface& bodies = world_->GetBodyInterface();
    const JPH::BodyID id(body);
    if (bodies.IsAdded(id)) bodies.RemoveBody(id);
    bodies.DestroyBody(id);
  }
}

void LevelBodies3d::drive_platforms(std::uint64_t step, double step_rate) const {
  for (std::size_t i = 0; i < routes_.size(); ++i) {
    drive_platform(*world_, platform(i), routes_[i].timetable, step, step_rate, routes_[i].spin);
  }
}

JPH::BodyID LevelBodies3d::box(std::size_t index) const {
  detail::expect(index < bodies_.size() - routes_.size(), "the level has no such box");
  return JPH::BodyID(bodies_[routes_.size() + index]);
}

JPH::BodyID LevelBodies3d::platform(std::size_t index) const {
  detail::expect(index < routes_.size(), "the level has no such platform");
  return JPH::BodyID(bodies_[index]);
}

}  // namespace surefoot
