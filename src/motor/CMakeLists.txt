target_sources(surefoot_surefoot PRIVATE
  commands.cpp controls.cpp corners.cpp dash.cpp events.cpp jump.cpp ladder.cpp ledge.cpp
  motor.cpp posture.cpp prepared.cpp presets.cpp riding.cpp safe_ground.cpp settings.cpp
  settings_table.cpp solve_jump.cpp steering.cpp step.cpp swim.cpp user_abilities.cpp wall.cpp)
