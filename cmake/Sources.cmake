# With SUREFOOT_SOURCES, the libraries that the file formats need are compiled from their sources
# with the same compiler as Surefoot, in place of being found. tools/sources.sh fills that folder.
set(SUREFOOT_SOURCES "" CACHE PATH "A folder with the sources of the libraries to compile in")
if(NOT SUREFOOT_SOURCES)
  return()
endif()
enable_language(C)

# A static library of somebody else's code, known as `alias`. It stands in for `package`.
function(surefoot_source_library package alias)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "SOURCES;INCLUDES;DEFINITIONS")
  list(TRANSFORM arg_SOURCES PREPEND ${SUREFOOT_SOURCES}/)
  list(TRANSFORM arg_INCLUDES PREPEND ${SUREFOOT_SOURCES}/)
  set(target surefoot_source_${package})
  if(arg_SOURCES)
    add_library(${target} STATIC EXCLUDE_FROM_ALL ${arg_SOURCES})
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON
                          C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden
                          EXPORT_COMPILE_COMMANDS OFF)
    set(scope PUBLIC)
  else()
    add_library(${target} INTERFACE)
    set(scope INTERFACE)
  endif()
  target_include_directories(${target} SYSTEM ${scope} ${arg_INCLUDES})
  target_compile_definitions(${target} ${scope} ${arg_DEFINITIONS})
  add_library(${alias} ALIAS ${target})
  set(SUREFOOT_COMPILED_PACKAGES ${SUREFOOT_COMPILED_PACKAGES} ${package} PARENT_SCOPE)
endfunction()

surefoot_source_library(nlohmann_json nlohmann_json::nlohmann_json INCLUDES include)
surefoot_source_library(pugixml pugixml::pugixml SOURCES pugixml/src/pugixml.cpp
                        INCLUDES pugixml/src DEFINITIONS PUGIXML_NO_XPATH)
# Of zlib and zstd, only the decoders are needed.
surefoot_source_library(ZLIB ZLIB::ZLIB INCLUDES zlib
  SOURCES zlib/adler32.c zlib/crc32.c zlib/inffast.c zlib/inflate.c zlib/inftrees.c zlib/zutil.c)
surefoot_source_library(Zstd Zstd::Zstd INCLUDES libzstd/lib
  SOURCES libzstd/lib/common/entropy_common.c libzstd/lib/common/error_private.c
          libzstd/lib/common/fse_decompress.c libzstd/lib/common/xxhash.c
          libzstd/lib/common/zstd_common.c libzstd/lib/decompress/huf_decompress.c
          libzstd/lib/decompress/zstd_ddict.c libzstd/lib/decompress/zstd_decompress.c
          libzstd/lib/decompress/zstd_decompress_block.c
  DEFINITIONS ZSTD_DISABLE_ASM ZSTD_NO_INLINE DYNAMIC_BMI2=0 ZSTD_TRACE=0
              HUF_FORCE_DECOMPRESS_X1 ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT)
set(Stb_INCLUDE_DIR ${SUREFOOT_SOURCES}/include/stb)
list(APPEND SUREFOOT_COMPILED_PACKAGES Stb)
