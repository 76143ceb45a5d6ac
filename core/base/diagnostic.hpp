#pragma once

// Bad input and wrong answers, as values that say where and why.

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/base/grid.hpp"

namespace sightline {

/// What is wrong with a file, and what was expected.
struct Diagnostic {
  std::size_t line = 0;  ///< Counted from 1. 0 means that the message is about the whole file.
  std::string message;
};

/// The result of parsing a file: a value or an error, and warnings either way.
template <typename Value>
struct Parsed {
  std::optional<Value> value;
  Diagnostic error;  ///< Why there is no value.
  std::vector<Diagnostic> warnings;
};

/// One thing that is wrong with an answer, and the squares that show it.
struct Fault {
  std::string message;
  std::vector<Square> squares;

  friend bool operator==(const Fault&, const Fault&) = default;
};

}  // namespace sightline
