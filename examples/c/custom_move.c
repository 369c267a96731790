/* A game on an engine's own tile ids, with a move of its own. It prints how high that move flies.
 */
#include <stdio.h>

#include "surefoot/surefoot.h"

/* While its button is held, the jetpack lifts the body, for half a second in each flight. */
static surefoot_status fly(void* user, surefoot_ability_context* context) {
  const double* speed = user;
  double* seconds_used = &context->memory[0];
  if (context->grounded) *seconds_used = 0;
  if ((context->input.held & SUREFOOT_BUTTON_USER) && *seconds_used < 0.5) {
    *seconds_used += context->seconds;
    context->velocity.y = -context->down * *speed;
  }
  return SUREFOOT_OK;
}

static surefoot_status make_level(surefoot_level** level) {
  static const int32_t ids[] = {0, 0, 0, 0, 301, 302, 302, 303};
  surefoot_tile_rule rule;
  surefoot_tile_rule_defaults(&rule, sizeof rule);
  rule.first_id = 300;
  rule.last_id = 399;
  rule.tile = SUREFOOT_TILE_SOLID;

  surefoot_tile_map map;
  surefoot_tile_map_defaults(&map, sizeof map);
  map.width = 4;
  map.height = 2;
  map.ids = ids;
  map.rules = &rule;
  map.rule_count = 1;
  return surefoot_level_create("yard", 16, 32, 16, level) ||
         surefoot_level_add_tile_map(*level, &map, NULL);
}

int main(void) {
  static double speed = 120;
  surefoot_ability jetpack;
  surefoot_ability_defaults(&jetpack, sizeof jetpack);
  jetpack.name = "jetpack";
  jetpack.memory_size = 1;
  jetpack.buttons = SUREFOOT_BUTTON_USER;
  jetpack.user = &speed;
  jetpack.after = fly;

  surefoot_level* level = NULL;
  surefoot_tuning* tuning = NULL;
  surefoot_moveset* moveset = NULL;
  surefoot_game* game = NULL;
  surefoot_character* hero = NULL;
  surefoot_game_setup setup;
  surefoot_game_setup_defaults(&setup, sizeof setup);
  setup.levels = (const surefoot_level* const*)&level;
  setup.level_count = 1;
  setup.players = (const surefoot_moveset* const*)&moveset;
  setup.player_count = 1;
  if (make_level(&level) || surefoot_tuning_create("nimble", &tuning) ||
      surefoot_moveset_create(tuning, &moveset) ||
      surefoot_moveset_add_ability(moveset, &jetpack) || surefoot_game_create(&setup, &game) ||
      surefoot_game_view_character(game, 0, &hero)) {
    fprintf(stderr, "%s\n", surefoot_last_error());
    return 1;
  }

  const surefoot_input input = {.held = SUREFOOT_BUTTON_USER};
  for (int step = 0; step < 15; ++step) surefoot_game_step(game, &input, NULL, 1, NULL);
  surefoot_state state;
  surefoot_character_get_state(hero, &state);
  printf("%.1f pixels up after a quarter of a second\n", 16 - state.position.y);

  void* const handles[] = {level, tuning, moveset, game, hero};
  for (size_t i = 0; i < 5; ++i) surefoot_destroy(handles[i]);
  return 0;
}
