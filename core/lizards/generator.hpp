#pragma once

// Test cases whose answers are known. A case gets a label only if the label was proved.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/base/run_control.hpp"
#include "core/lizards/format.hpp"

namespace sightline::lizards {

enum class CaseKind : std::uint8_t {
  Easy,        ///< Fewer lizards than dropping them at random placed.
  Tight,       ///< As many as fit.
  Impossible,  ///< One more than fit.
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

/// The same, on a nursery of the caller's.
Generated generate_on(Nursery nursery, const CaseRequest& request, const RunControl& control);

}  // namespace sightline::lizards
