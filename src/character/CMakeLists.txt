target_sources(surefoot_surefoot PRIVATE
  character.cpp kinematic_body.cpp step_all.cpp step_character.cpp zones.cpp)
