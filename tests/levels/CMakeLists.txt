# `surefoot check` must reach every goal and pickup of every shipped kinematic level. Each route is
# replayed and verified, so a coarse search proves as much as a fine one, in far less time.
file(GLOB unchecked CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/levels
     ${PROJECT_SOURCE_DIR}/levels/*.level.json)
list(REMOVE_ITEM unchecked crates.level.json)  # It is played on Box2D.
list(REMOVE_ITEM unchecked stack.level.json)   # It has no targets.

macro(check_level level preset)
  list(REMOVE_ITEM unchecked ${level}.level.json)
  add_test(NAME ShippedLevels.${level}.${preset}
           COMMAND surefoot_program check ${PROJECT_SOURCE_DIR}/levels/${level}.level.json
                   --preset ${preset} --resolution 2 --max-seconds 1200 ${ARGN})
  set_tests_properties(ShippedLevels.${level}.${preset} PROPERTIES LABELS levels)
endmacro()

check_level(grove nimble --min-window 10 --targets-only)
check_level(lantern lantern --fail-on-traps)
check_level(climber climber --fail-on-traps)
check_level(glider glider --fail-on-traps)
check_level(glider glider-shipped --fail-on-traps)
check_level(runner runner --fail-on-traps)
check_level(summit summit --targets-only)
check_level(hopper hopper --fail-on-traps)
check_level(comet comet --targets-only)
check_level(clockwork nimble --targets-only)
check_level(collision nimble --targets-only)
# Each ability multiplies the search, and the pogo alone crosses both beds of thorns.
check_level(abilities nimble --ability melee --targets-only)

# The garden has no targets, so a script plays it.
add_test(NAME ShippedLevels.garden
         COMMAND surefoot_program simulate ${PROJECT_SOURCE_DIR}/levels/grove.level.json
                 --inputs ${PROJECT_SOURCE_DIR}/levels/garden.inputs)
set_tests_properties(ShippedLevels.garden PROPERTIES LABELS levels FAIL_REGULAR_EXPRESSION death
                     PASS_REGULAR_EXPRESSION
                     "warp_ended.*bounce.*pickup.*crumbling.*stomp.*pickup.*air_jump.*warp_ended")

if(unchecked)
  message(FATAL_ERROR "Surefoot: list ${unchecked} in ${CMAKE_CURRENT_LIST_FILE}")
endif()
