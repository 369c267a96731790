# Writes OUTPUT, the body of a C++ function that returns the content of the one of FILES whose name
# is `name`. Bytes are listed one by one, because some compilers limit a string literal's length.
set(code "")
foreach(path IN LISTS FILES)
  get_filename_component(name ${path} NAME)
  file(READ ${path} bytes HEX)
  string(REGEX REPLACE "(................................)" "\\1\n" bytes "${bytes}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "'\\\\x\\1'," bytes "${bytes}")
  string(APPEND code "if (name == \"${name}\") {\n  static constexpr char bytes[] = {\n${bytes}};\n"
                     "  return {bytes, sizeof bytes};\n}\n")
endforeach()
file(WRITE ${OUTPUT} "${code}")
