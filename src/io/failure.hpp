#pragma once

#include <exception>
#include <new>
#include <string>
#include <utility>

#include "surefoot/base/result.hpp"

namespace surefoot::io {

/// Unwinds a reader from the bad data to its public entry point, where `guarded` stops it.
struct Failure {
  Error error;
};

[[noreturn]] inline void fail(std::string message, ErrorCode code = ErrorCode::invalid) {
  throw Failure{{code, std::move(message)}};
}

template <class T>
T take(Result<T> result) {
  if (!result) throw Failure{result.error()};
  return *std::move(result);
}

/// Runs a reader, and gives its value or its failure. `file` is for failures that have no place.
template <class Read>
auto guarded(const std::string& file, Read&& read) -> Result<decltype(read())> {
  try {
    return read();
  } catch (const Failure& failure) {
    return failure.error;
  } catch (const std::bad_alloc&) {
    return Error{ErrorCode::over_limit, file + ": there is not enough memory to read it"};
  } catch (const std::exception& other) {
    return Error{ErrorCode::invalid, file + ": " + other.what()};
  }
}

}  // namespace surefoot::io
