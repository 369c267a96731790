target_sources(surefoot_surefoot PRIVATE animation.cpp bytes.cpp camera.cpp game.cpp
               game_commands.cpp level.cpp level3d.cpp player_step.cpp presentation.cpp recording.cpp
               recording_file.cpp rules.cpp rules_setup.cpp setup_fields.cpp sound.cpp
               snapshot.cpp stepper.cpp sync_test.cpp world_snapshot.cpp)
