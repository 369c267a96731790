#include "surefoot/surefoot.h"

int main(void) {
  surefoot_world* world = NULL;
  surefoot_tuning* tuning = NULL;
  surefoot_character* hero = NULL;
  const surefoot_input input = {.held = SUREFOOT_BUTTON_RIGHT};
  surefoot_state state;
  if (surefoot_world_create(1, 60, 0, NULL, &world) || surefoot_tuning_create("nimble", &tuning) ||
      surefoot_character_create(world, tuning, 0, 0, &hero) ||
      surefoot_character_step(hero, &input, NULL) || surefoot_character_get_state(hero, &state)) {
    return 1;
  }
  return state.position.x > 0 && state.position.y > 0 ? 0 : 1;
}
