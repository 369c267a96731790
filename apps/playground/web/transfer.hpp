#pragma once

#include <cstdint>
#include <span>

#include "playground/scenes/searches.hpp"

// A search and its outcome as bytes, for a worker that shares no memory with the window. Both ends
// are the same build, so the bytes are no file format and are never stored.
namespace surefoot::playground {

Bytes write_request(const LevelCheck& check);
Bytes write_request(const LevelSurvey& survey);

/// Runs the search that the request holds, and returns the reply.
Bytes answer_request(std::span<const std::uint8_t> request, const reach::Budget& budget);

/// A report lacks only its `known_moves`, which would have made the next check quicker.
LevelCheck::Outcome read_reply(const LevelCheck& check, std::span<const std::uint8_t> reply);
LevelSurvey::Outcome read_reply(const LevelSurvey& survey, std::span<const std::uint8_t> reply);

}  // namespace surefoot::playground
