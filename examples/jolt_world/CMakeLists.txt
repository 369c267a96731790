# This builds by itself too, against an installed Surefoot.
cmake_minimum_required(VERSION 3.22)
project(jolt_world LANGUAGES CXX)

if(NOT TARGET surefoot::jolt)
  find_package(surefoot REQUIRED COMPONENTS jolt)
endif()
add_executable(example_jolt_world jolt_world.cpp)
target_link_libraries(example_jolt_world PRIVATE surefoot::jolt Jolt::Jolt)
# As Jolt itself is built.
target_compile_options(example_jolt_world PRIVATE $<IF:$<CXX_COMPILER_ID:MSVC>,/GR-,-fno-rtti>)
