#pragma once

// What a tutor would say, on reading how a program did on every case.

#include <span>
#include <string>
#include <vector>

#include "core/lizards/practice/report.hpp"

namespace sightline::lizards {

/// Near misses, what the misses have in common, and which searches are slow or give up.
std::vector<std::string> findings_of(const PracticeReport& report);

/// Runs the textbook search, briefly, on every case of each algorithm that works on tiny nurseries,
/// but has a case which was too hard for the program.
std::vector<Growth> growth_of(std::span<const CaseResult> results);

}  // namespace sightline::lizards
