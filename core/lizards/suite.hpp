#pragma once

// A whole set of cases: first the edge cases that catch students out, then random nurseries.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/lizards/generator.hpp"

namespace sightline::lizards {

/// What is left out varies from case to case.
struct SuiteRequest {
  std::optional<int> side;
  std::optional<int> tree_percent;
  std::optional<CaseKind> kind;
  std::optional<Algorithm> algorithm;
  std::uint64_t seed = 1;
};

/// A nursery from its rows, with # for a tree and a slash after each row: ".#/../".
Nursery plant(std::string_view trees);

/// The case at `index`, from 0. A longer suite starts with the shorter one.
Generated suite_case(const SuiteRequest& suite, std::size_t index, const RunControl& control);

}  // namespace sightline::lizards
