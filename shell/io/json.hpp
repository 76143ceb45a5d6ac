#pragma once

// The parts of --json output that `lizards` and `puzzle` share.

#include <nlohmann/json_fwd.hpp>

#include <span>

#include "core/base/diagnostic.hpp"

namespace sightline {

/// A JSON value that keeps its keys in the order they were added. Include <nlohmann/json.hpp> to
/// build one.
using Json = nlohmann::ordered_json;

/// An array of `[row, column]` pairs, counted from 1.
Json squares_to_json(std::span<const Square> squares);

/// An array with an object for each fault, which has its `message` and its `squares`.
Json faults_to_json(std::span<const Fault> faults);

/// Prints `object` as one line on standard output. Bytes that are not UTF-8, as a file name may
/// hold, become U+FFFD.
void print_json(const Json& object);

}  // namespace sightline
