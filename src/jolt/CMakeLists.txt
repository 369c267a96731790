surefoot_library(jolt
  character3d.cpp controller.cpp dynamic_bodies.cpp game3d.cpp level_bodies.cpp measure3d.cpp motor3d.cpp
  neighbours.cpp own_world.cpp planes.cpp rigid_capsule.cpp settle.cpp state_fields.cpp travel.cpp
  view.cpp)
# Private, so that Jolt's instruction-set flags reach only those who link Jolt themselves.
target_link_libraries(surefoot_jolt PUBLIC surefoot::surefoot PRIVATE Jolt::Jolt)
# Jolt is usually built without RTTI, and then its classes cannot be derived from with it.
target_compile_options(surefoot_jolt PRIVATE $<IF:$<CXX_COMPILER_ID:MSVC>,/GR-,-fno-rtti>)
