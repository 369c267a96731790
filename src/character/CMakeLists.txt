target_sources(surefoot_surefoot PRIVATE
  character.cpp kinematic_body.cpp measure.cpp measure_limits.cpp
  step_all.cpp step_character.cpp zones.cpp)
