#pragma once

// Test cases whose answers are known. A case gets a label only if the label was proved.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/base/run.hpp"
#include "core/lizards/rules/format.hpp"

namespace sightline::lizards {

enum class CaseKind : std::uint8_t {
  /// There is room to spare. `generate` asks for three quarters of the lizards that it fitted by
  /// dropping them at random.
  Easy,
  Tight,       ///< Asks for as many lizards as fit.
  Impossible,  ///< Asks for more lizards than fit. `generate` asks for just one more.
};

std::string_view name_of(CaseKind kind);

struct CaseRequest {
  int side = 8;
  int tree_percent = 10;
  CaseKind kind = CaseKind::Easy;
  Algorithm algorithm = Algorithm::Dfs;
  std::uint64_t seed = 1;
};

struct KnownCase {
  Task task;
  Answer answer;
  CaseKind kind = CaseKind::Easy;
  std::string note;  ///< What the case is there to catch, if anything in particular.
};

struct Generated {
  std::optional<KnownCase> known;
  std::string failure;  ///< Why there is no case.
};

/// A request gives the same task on every machine, or none if its proof meets a limit.
Generated generate(const CaseRequest& request, const RunControl& control);

/// A case of the request's kind, on a nursery that the caller gives.
Generated generate_on(Nursery nursery, const CaseRequest& request, const RunControl& control);

/// A set of cases: first the edge cases that catch students out, then random nurseries. A setting
/// that is left empty varies from case to case.
struct SuiteRequest {
  std::optional<int> side;
  std::optional<int> tree_percent;
  std::optional<CaseKind> kind;
  std::optional<Algorithm> algorithm;
  std::uint64_t seed = 1;
};

/// The case at `index`, from 0. A longer suite starts with the shorter one.
Generated suite_case(const SuiteRequest& suite, std::size_t index, const RunControl& control);

}  // namespace sightline::lizards
