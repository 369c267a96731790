/* Tries a self-contained library as a game would: trial MAP RECORDING. It uses each part that needs
 * something of the platform: the decoders, exceptions, threads and exact arithmetic. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "surefoot/surefoot.h"

static void expect(int holds, const char* what) {
  if (holds) return;
  fprintf(stderr, "%s failed: %s\n", what, surefoot_last_error());
  exit(1);
}

#define CALL(call) expect((call) == SUREFOOT_OK, #call)

static void play_and_check(const char* file) {
  surefoot_level* level = NULL;
  surefoot_tuning* tuning = NULL;
  surefoot_moveset* moveset = NULL;
  surefoot_game* game = NULL;
  surefoot_game_setup setup;
  CALL(surefoot_level_open(file, NULL, &level));
  CALL(surefoot_tuning_create("nimble", &tuning));
  CALL(surefoot_moveset_create(tuning, &moveset));
  CALL(surefoot_game_setup_defaults(&setup, sizeof setup));
  setup.levels = (const surefoot_level*[]){level};
  setup.level_count = 1;
  setup.players = (const surefoot_moveset*[]){moveset};
  setup.player_count = 1;
  CALL(surefoot_game_create(&setup, &game));

  surefoot_budget budget;
  surefoot_check_options options;
  surefoot_report* report = NULL;
  surefoot_target target = {.struct_size = sizeof target};
  CALL(surefoot_budget_defaults(&budget, sizeof budget));
  CALL(surefoot_check_options_defaults(&options, sizeof options));
  budget.threads = 2;
  options.budget = &budget;
  options.targets_only = 1;
  CALL(surefoot_check(game, &options, &report));
  CALL(surefoot_report_get_target(report, 0, &target));
  expect(target.route >= 0, "the search for the goal");

  const surefoot_input input = {.held = SUREFOOT_BUTTON_RIGHT};
  size_t reached = 0;
  size_t goals = 0;
  for (int step = 0; step < 65; ++step) CALL(surefoot_game_step(game, &input, NULL, 1, NULL));
  CALL(surefoot_game_get_tally(game, SUREFOOT_MARKER_GOAL, &reached, &goals));
  expect(reached == 1, "the run over all three parts of the floor");

  void* const handles[] = {level, tuning, moveset, game, report};
  for (size_t i = 0; i < 5; ++i) CALL(surefoot_destroy(handles[i]));
}

static void replay(const char* file) {
  static unsigned char bytes[1 << 20];
  FILE* stream = fopen(file, "rb");
  expect(stream != NULL, file);
  const size_t size = fread(bytes, 1, sizeof bytes, stream);
  fclose(stream);
  surefoot_recording* recording = NULL;
  CALL(surefoot_recording_load(bytes, size, NULL, NULL, &recording));
  CALL(surefoot_recording_verify(recording));
  CALL(surefoot_destroy(recording));
}

int main(int argc, char** argv) {
  expect(argc == 3, "reading the arguments");
  surefoot_tuning* tuning = NULL;
  expect(surefoot_tuning_create("nimbel", &tuning) == SUREFOOT_NOT_FOUND &&
             strstr(surefoot_last_error(), "nimble") != NULL,
         "the refusal of a wrong name");
  play_and_check(argv[1]);
  replay(argv[2]);
  return 0;
}
