#pragma once

// What each case is worth. A FAIL costs a program nothing to print, so a case without a placement
// may name a twin that has one: the FAIL then counts only if the twin was solved.

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/diagnostic.hpp"
#include "core/lizards/marking/case_marks.hpp"

namespace sightline::lizards {

struct RubricRow {
  double points = 1;
  /// The index of the case that must be solved for a FAIL on this case to earn its points.
  std::optional<std::size_t> twin;
  std::string tier;
};

/// A row for each case, in the cases' order.
using Rubric = std::vector<RubricRow>;

/// Reads a rubric from CSV. The file must list exactly the cases that `names` has, in any order.
Parsed<Rubric> read_rubric(std::string_view text, std::span<const std::string> names);

std::string write_rubric(const Rubric& rubric, std::span<const std::string> names,
                         char separator = ',');

/// The points that `mark` earns on one case. `twin` is the same student's mark on the case
/// `row.twin`, or null if there is none. A right FAIL earns nothing unless that case was solved.
double points_earned(const RubricRow& row, const Mark& mark, const Mark* twin);

/// The points as text, to two decimal places at most: "7", "7.5".
std::string format_points(double points);

}  // namespace sightline::lizards
