surefoot_tests(core LIBRARIES test_support SOURCES
  measure_test.cpp traces_test.cpp)
