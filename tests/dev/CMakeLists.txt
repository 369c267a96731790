if(UNIX)
  surefoot_python_tests(dev dev_test.py TESTS Dev)
endif()
