#pragma once

// The source of lizards-check, to be called in the process of a test or a fuzzer.

#include <optional>
#include <sstream>
#include <string>
#include <string_view>

#define main lizards_check_main           // NOLINT(readability-identifier-naming)
#include "shell/check/lizards_check.cpp"  // NOLINT(bugprone-suspicious-include)
#undef main

namespace check {

struct Result {
  std::optional<Number> bound;
  std::string fault;
};

/// `input` must be readable.
inline Result check_text(const std::string& input, std::string_view proof) {
  std::stringbuf file{std::string(proof)};
  Number line = 1;
  Checker checker(read_nursery(input, line), file);
  std::string fault = checker.find_fault();
  if (fault.empty()) return {checker.bound(), {}};
  return {std::nullopt, std::move(fault)};
}

}  // namespace check
