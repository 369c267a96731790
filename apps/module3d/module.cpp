#include "common/physics3d.hpp"
#include "surefoot/jolt/measure3d.hpp"

#ifdef _WIN32
#define SUREFOOT_MODULE_EXPORT __declspec(dllexport)
#else
#define SUREFOOT_MODULE_EXPORT __attribute__((visibility("default")))
#endif

extern "C" SUREFOOT_MODULE_EXPORT const surefoot::app::Physics3d* surefoot_physics_3d() {
  static constexpr surefoot::app::Physics3d physics{surefoot::Game3d::make, surefoot::measure3d};
  return &physics;
}
