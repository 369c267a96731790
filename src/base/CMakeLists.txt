target_sources(surefoot_surefoot PRIVATE clock.cpp exact_math.cpp input.cpp path.cpp text.cpp)
