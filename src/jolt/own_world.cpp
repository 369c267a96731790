#include "jolt/own_world.hpp"

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/JobSystemThreadPool.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/RegisterTypes.h>

#include <mutex>

namespace surefoot::detail::on_jolt {
namespace {

void set_up_jolt() {
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  if (JPH::Factory::sInstance != nullptr) return;
#ifndef JPH_DISABLE_CUSTOM_ALLOCATOR
  if (JPH::Allocate == nullptr) JPH::RegisterDefaultAllocator();
#endif
  JPH::Factory::sInstance = new JPH::Factory;
  JPH::RegisterTypes();
}

bool layers_meet(unsigned a, unsigned b) {
  return a != b || a == OwnWorld::moving;
}

}  // namespace

class OwnLayers final : public JPH::BroadPhaseLayerInterface,
                        public JPH::ObjectVsBroadPhaseLayerFilter,
                        public JPH::ObjectLayerPairFilter {
 public:
  JPH::uint GetNumBroadPhaseLayers() const override { return 3; }
  JPH::BroadPhaseLayer GetBroadPhaseLayer(JPH::ObjectLayer layer) const override {
    return JPH::BroadPhaseLayer(static_cast<JPH::BroadPhaseLayer::Type>(layer));
  }
  bool ShouldCollide(JPH::ObjectLayer a, JPH::BroadPhaseLayer b) const override {
    return layers_meet(a, b.GetValue());
  }
  bool ShouldCollide(JPH::ObjectLayer a, JPH::ObjectLayer b) const override {
    return layers_meet(a, b);
  }
#if defined(JPH_EXTERNAL_PROFILE) || defined(JPH_PROFILE_ENABLED)
  const char* GetBroadPhaseLayerName(JPH::BroadPhaseLayer /*layer*/) const override {
    return "surefoot";
  }
#endif
};

struct OwnWorld::Parts {
  explicit Parts(JPH::uint contacts)
      : scratch(std::min(contacts, 1U << 18U) * 1024 + (1U << 20U)) {}

  OwnLayers layers;
  JPH::TempAllocatorImplWithMallocFallback scratch;
  std::unique_ptr<JPH::JobSystem> jobs;
  JPH::PhysicsSystem system;
};

OwnWorld::OwnWorld(std::size_t fixed_bodies, std::size_t moving_bodies, int threads) {
  set_up_jolt();
  const auto contacts =
      static_cast<JPH::uint>(std::min<std::size_t>(256 + 16 * moving_bodies, 1U << 21U));
  parts_ = std::make_unique<Parts>(contacts);
  if (threads > 1) {
    parts_->jobs = std::make_unique<JPH::JobSystemThreadPool>(
        JPH::cMaxPhysicsJobs, JPH::cMaxPhysicsBarriers, threads - 1);
  } else {
    parts_->jobs = std::make_unique<JPH::JobSystemSingleThreaded>(JPH::cMaxPhysicsJobs);
  }
  OwnLayers& layers = parts_->layers;
  parts_->system.Init(static_cast<JPH::uint>(fixed_bodies + moving_bodies), 0, 2 * contacts,
                      contacts, layers, layers, layers);
}

OwnWorld::~OwnWorld() = default;

JPH::PhysicsSystem& OwnWorld::system() const {
  return parts_->system;
}

void OwnWorld::update(double seconds, int collision_steps) {
  parts_->system.Update(static_cast<float>(seconds), collision_steps, &parts_->scratch,
                        parts_->jobs.get());
}

}  // namespace surefoot::detail::on_jolt
