#pragma once

// Jolt.h must come before Jolt's other headers.
#include <Jolt/Jolt.h>

#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterTable.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterTable.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/Physics/StateRecorderImpl.h>

#include "compatibility/hall.hpp"
#include "surefoot/jolt/character3d.hpp"

namespace surefoot::compatibility {

/// An empty Jolt world of the user's own. Make a `Game3d` first, which sets Jolt up.
class JoltWorld {
 public:
  JoltWorld() { system_.Init(64, 0, 64, 64, trees_, tree_filter_, pairs_); }

  Character3d spawn() {
    const Motor motor = *Motor::make({hall_tuning(), {hall_tuning()}}, 1, 60);
    return *Character3d::spawn(system_, motor, {});
  }

 private:
  JPH::ObjectLayerPairFilterTable pairs_{2};
  JPH::BroadPhaseLayerInterfaceTable trees_{2, 1};
  JPH::ObjectVsBroadPhaseLayerFilterTable tree_filter_{trees_, 1, pairs_, 2};
  JPH::PhysicsSystem system_;
};

}  // namespace surefoot::compatibility
