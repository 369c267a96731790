surefoot_tests(core LIBRARIES test_support SOURCES
  traces_test.cpp)
