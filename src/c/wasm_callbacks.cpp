// The C API takes its callbacks as function pointers, which JavaScript cannot make. So the npm
// package's modules import one function for each kind of callback, and hand out their addresses.
#include <array>

#include "surefoot/surefoot.h"

#define SUREFOOT_IMPORT(name) __attribute__((import_module("surefoot"), import_name(#name))) name

extern "C" {

surefoot_status SUREFOOT_IMPORT(before)(void* user, surefoot_ability_context* context);
surefoot_status SUREFOOT_IMPORT(after)(void* user, surefoot_ability_context* context);
surefoot_status SUREFOOT_IMPORT(climbable)(void* user, const surefoot_hit_details* wall,
                                           int32_t* answer);
surefoot_status SUREFOOT_IMPORT(logic)(void* user, surefoot_logic_context* context);
void SUREFOOT_IMPORT(release)(void* user);
surefoot_status SUREFOOT_IMPORT(readFile)(void* user, const char* path, const void** bytes,
                                          size_t* size);
surefoot_status SUREFOOT_IMPORT(listFolder)(void* user, const char* path, const void** bytes,
                                            size_t* size);
int32_t SUREFOOT_IMPORT(progress)(void* user, const surefoot_search_progress* now);
void SUREFOOT_IMPORT(visitShape)(void* user, surefoot_collider collider,
                                 const surefoot_shape* shape);

/// The order is that of `callbackNames` in bindings/js/src/runtime/module.ts.
void* callback_address(size_t index) {
  const std::array addresses{reinterpret_cast<void*>(before),     reinterpret_cast<void*>(after),
                             reinterpret_cast<void*>(climbable),  reinterpret_cast<void*>(logic),
                             reinterpret_cast<void*>(release),    reinterpret_cast<void*>(readFile),
                             reinterpret_cast<void*>(listFolder), reinterpret_cast<void*>(progress),
                             reinterpret_cast<void*>(visitShape)};
  return addresses[index];
}

}  // extern "C"
