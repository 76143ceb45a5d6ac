#pragma once

// Is an answer right? A placement speaks for itself. A FAIL is a claim about every placement, so
// only solving the case can judge it.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/diagnostic.hpp"
#include "core/lizards/rules/nursery.hpp"
#include "core/lizards/run/driver.hpp"
#include "core/lizards/search/outcome.hpp"

namespace sightline::lizards {

/// `Missing`, `Timeout`, `Crash` and `BuildFailed` are for a student who gave no answer to judge.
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

/// Judges a FAIL answer by how a search on the same task ended. If that found a placement, the
/// judgement has one fault, whose squares are the placement's lizards.
Judgement verify_fail(const Outcome& truth);

/// Judges an answer that `read_answer` refused.
Judgement verify_malformed(const Diagnostic& error);

/// What is known of a case before any search.
struct Evidence {
  /// A placement that passed the judge, from an answer key or a student. A caller that has not
  /// kept the board may give an empty one.
  std::optional<Nursery> placement{};
};

/// What a verdict on FAIL rests on.
enum class Basis : std::uint8_t {
  Nothing,    ///< There is neither a placement nor a proof, so the FAIL is undecided.
  Placement,  ///< The FAIL is wrong, as `Evidence::placement` shows.
  Search,     ///< A search found a placement, so the FAIL is wrong, or proved it right.
};

struct Settlement {
  Judgement judgement;  ///< The judgement of every FAIL answer to the case.
  Basis basis = Basis::Nothing;
  Outcome truth;  ///< What is known of the case. It is Impossible only if that was proved.
};

/// Settles the FAIL answers to one case, by the evidence and by how a search of the case ended, if
/// one was run. A placement counts first. An answer key's FAIL is no evidence, since it may come
/// from a search that gave up. The page and the command line both judge FAIL here.
Settlement settle_fail(const Evidence& evidence, Outcome searched = {});

/// Settles the FAIL answers to one case, and first searches it unless the evidence has a placement.
/// The search uses `algorithm`, or any means if that is empty. A caller that must not block
/// advances a `Portfolio` itself, and passes its outcome to the other overload.
Settlement settle_fail(const Task& task, const Evidence& evidence,
                       std::optional<Algorithm> algorithm, const SearchOptions& options,
                       const RunControl& control, const ProgressReport& report = {});

}  // namespace sightline::lizards
