#pragma once

// The two jobs that let the user browse a nursery's placements: one lists them, and one counts
// them.

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "web/model/lizards/solver/jobs.hpp"

namespace sightline::web::lizards_page {

/// How far the listing of placements has got, and the placement to show.
struct Listed {
  std::uint64_t found = 0;  ///< How many placements have been listed so far.
  bool complete = false;    ///< Whether it is proved that every placement has been listed.
  /// The index of `placement` in the list, from 0. It is the one that the user asked for, or the
  /// latest found if the list has not got that far.
  std::uint64_t index = 0;
  std::vector<Square> placement{};
  std::string reason{};  ///< Why there is no placement at all, or why the list ends early.
};

/// Lists placements as the user asks for them. The page's command is the index of the placement to
/// report.
struct ListJob : JobKind<SearchRequest, Listed, std::uint64_t> {
  static std::unique_ptr<Job> make(Request request);
};

/// Reports the number of placements in decimal, or an empty text if a limit ended the count.
struct CountJob : JobKind<SearchRequest, std::string> {
  static std::unique_ptr<Job> make(const Request& request);
};

}  // namespace sightline::web::lizards_page
