/* Snapshots, for rollback, files and networks. */
#ifndef SUREFOOT_C_SNAPSHOTS_H
#define SUREFOOT_C_SNAPSHOTS_H

#include "surefoot/c/basics.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Bytes for files and networks: versioned, checksummed, and the same on every machine. */
SUREFOOT_API surefoot_status surefoot_world_save(const surefoot_world* world, void* buffer,
                                                 size_t capacity, size_t* size);
SUREFOOT_API surefoot_status surefoot_world_load(surefoot_world* world, const void* bytes,
                                                 size_t size);
/* It holds the state and not the tuning. */
SUREFOOT_API surefoot_status surefoot_character_save(const surefoot_character* character,
                                                     void* buffer, size_t capacity, size_t* size);
SUREFOOT_API surefoot_status surefoot_character_load(surefoot_character* character,
                                                     const void* bytes, size_t size);

/* For rollback, which is far quicker in memory: make a copy once, then assign either way. */
SUREFOOT_API surefoot_status surefoot_world_copy(const surefoot_world* world,
                                                 surefoot_world** copy);
SUREFOOT_API surefoot_status surefoot_world_assign(surefoot_world* to, const surefoot_world* from);
/* The copy is in `world`, which is the character's own or a copy of that. */
SUREFOOT_API surefoot_status surefoot_character_copy(const surefoot_character* character,
                                                     surefoot_world* world,
                                                     surefoot_character** copy);
/* The state and the tuning. It stays in its own world. */
SUREFOOT_API surefoot_status surefoot_character_assign(surefoot_character* to,
                                                       const surefoot_character* from);

/* The same on every machine. */
SUREFOOT_API surefoot_status surefoot_world_hash(const surefoot_world* world, uint64_t* hash);
SUREFOOT_API surefoot_status surefoot_character_hash(const surefoot_character* character,
                                                     uint64_t* hash);

/* The same five for a game. Load the bytes into a game of the same setup. */
SUREFOOT_API surefoot_status surefoot_game_save(const surefoot_game* game, void* buffer,
                                                size_t capacity, size_t* size);
SUREFOOT_API surefoot_status surefoot_game_load(surefoot_game* game, const void* bytes,
                                                size_t size);
SUREFOOT_API surefoot_status surefoot_game_copy(const surefoot_game* game, surefoot_game** copy);
SUREFOOT_API surefoot_status surefoot_game_assign(surefoot_game* to, const surefoot_game* from);
SUREFOOT_API surefoot_status surefoot_game_hash(const surefoot_game* game, uint64_t* hash);

#ifdef __cplusplus
}
#endif

#endif
