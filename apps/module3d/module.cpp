#include "common/physics3d.hpp"
#include "surefoot/jolt/measure3d.hpp"

#ifdef _WIN32
#define SUREFOOT_MODULE_EXPORT __declspec(dllexport)
#else
#define SUREFOOT_MODULE_EXPORT __attribute__((visibility("default")))
#endif

extern "C" SUREFOOT_MODULE_EXPORT const surefoot::app::Physics3d* surefoot_physics_3d() {
  using namespace surefoot;
  static constexpr app::Physics3d physics{Game3d::make_with, measure3d,        start_recording3d,
                                          record_step3d,     record_command3d, save_recording3d,
                                          load_recording3d,  replay3d,         jolt_version};
  return &physics;
}
