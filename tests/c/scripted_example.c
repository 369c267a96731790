/* The C example, on the clock and keyboard of examples/first_character_test.cpp. */
#define SDL_MAIN_HANDLED
#define main run_c_example
#define SDL_GetTicks64 scripted_ticks
#define SDL_GetKeyboardState scripted_keyboard
#define SDL_RenderPresent scripted_present
#include "../../examples/c/first_character.c"
