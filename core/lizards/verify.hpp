#pragma once

// Is an answer right? A placement speaks for itself. A FAIL is a claim about every placement, so
// only solving the case can judge it.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/diagnostic.hpp"
#include "core/base/fault.hpp"
#include "core/lizards/nursery.hpp"
#include "core/lizards/search/outcome.hpp"

namespace sightline::lizards {

/// The last four are for a student who gave no answer to judge.
enum class Verdict : std::uint8_t {
  Right,
  Wrong,
  Undecided,
  Missing,
  Timeout,
  Crash,
  BuildFailed,
};

std::string_view name_of(Verdict verdict);

struct Judgement {
  Verdict verdict = Verdict::Undecided;
  std::string reason;         ///< One sentence, without the full stop.
  std::vector<Fault> faults;  ///< Empty unless the verdict is `Wrong`.
};

/// Judges an OK answer.
Judgement verify_placement(const Task& task, const Nursery& board);

/// Judges a FAIL answer by how a search on the same task ended. A placement that refutes it is the
/// fault: its squares are the lizards.
Judgement verify_fail(const Outcome& truth);

/// Judges an answer that `read_answer` refused.
Judgement verify_malformed(const Diagnostic& error);

}  // namespace sightline::lizards
