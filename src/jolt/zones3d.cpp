#include "surefoot/jolt/zones3d.hpp"

#include <algorithm>
#include <string>

#include "base/text.hpp"
#include "jolt/neighbours.hpp"
#include "surefoot/motor/events.hpp"

namespace surefoot {

Status Zones3d::add(const JPH::PhysicsSystem& world, const JPH::BodyID& sensor, Kind kind,
                    std::uint32_t tag) {
  if (Status status = validate_zone({.kind = kind}); !status) return status;
  const std::uint32_t id = sensor.GetIndexAndSequenceNumber();
  const JPH::Body* body =
      sensor.IsInvalid() ? nullptr : world.GetBodyLockInterfaceNoLock().TryGetBody(sensor);
  if (body == nullptr) return Error{ErrorCode::not_found, "a zone's body is not in this world"};
  if (!body->IsSensor()) return detail::invalid("a zone's body must be a sensor: set mIsSensor");
  const auto place = std::ranges::lower_bound(entries_, id, {}, &Entry::body);
  if (place != entries_.end() && place->body == id) {
    return detail::invalid("the body is already a zone of the kind " +
                           std::string(name(place->kind)));
  }
  entries_.insert(place, {id, kind, tag});
  return {};
}

void Zones3d::remove(const JPH::BodyID& sensor) {
  std::erase_if(entries_, [&](const Entry& entry) {
    return entry.body == sensor.GetIndexAndSequenceNumber();
  });
}

std::optional<ZoneMet3d> detail::Zones3dAccess::find(const Zones3d& zones, std::uint32_t body) {
  const auto found = std::ranges::lower_bound(zones.entries_, body, {}, &Zones3d::Entry::body);
  if (found == zones.entries_.end() || found->body != body) return {};
  return ZoneMet3d{found->kind, found->tag};
}

}  // namespace surefoot
