surefoot_library(jolt
  abilities3d.cpp character3d.cpp controller.cpp dynamic_bodies.cpp game3d.cpp jumps3d.cpp
  ladder3d.cpp ledge3d.cpp level_bodies.cpp measure3d.cpp motor3d.cpp neighbours.cpp own_world.cpp
  planes.cpp probe.cpp recording3d.cpp rigid_capsule.cpp settle.cpp state_fields.cpp steering3d.cpp
  swim3d.cpp travel.cpp view.cpp wall3d.cpp zones3d.cpp)
# Private, so that Jolt's instruction-set flags reach only those who link Jolt themselves.
target_link_libraries(surefoot_jolt PUBLIC surefoot::surefoot PRIVATE Jolt::Jolt)
# Jolt is usually built without RTTI, and then its classes cannot be derived from with it.
target_compile_options(surefoot_jolt PRIVATE $<IF:$<CXX_COMPILER_ID:MSVC>,/GR-,-fno-rtti>)
