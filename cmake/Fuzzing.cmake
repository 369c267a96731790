option(SUREFOOT_FUZZ "Build the fuzzers with libFuzzer and sanitizers (Clang only)" OFF)

if(SUREFOOT_FUZZ)
  # The core has no RTTI, which the check of virtual tables needs.
  add_compile_options(-fsanitize=fuzzer-no-link,address,undefined,float-cast-overflow
                      -fno-sanitize=vptr
                      -fno-sanitize-recover=all -gline-tables-only)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
