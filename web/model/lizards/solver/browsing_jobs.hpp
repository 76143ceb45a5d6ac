#pragma once

// The two jobs behind `Browsing`.

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "web/model/lizards/solver/jobs.hpp"

namespace sightline::web::lizards_page {

/// How far the list has got, and the placement to show.
struct Listed {
  std::uint64_t found = 0;  ///< How many placements have been listed so far.
  bool complete = false;    ///< It is proved that there is no other.
  /// The place of `placement` in the list, from 0: the one that is wanted, or the last while that
  /// is still to come.
  std::uint64_t index = 0;
  std::vector<Square> placement{};
  std::string reason{};  ///< Why there is no placement at all, or why the list ends early.
};

/// Lists placements as they are wanted. A command is the index of the one to report.
struct ListJob : JobKind<SearchRequest, Listed, std::uint64_t> {
  static std::unique_ptr<Job> make(Request request);
};

/// Reports the number of placements in decimal, or an empty text if a limit ended the count.
struct CountJob : JobKind<SearchRequest, std::string> {
  static std::unique_ptr<Job> make(const Request& request);
};

}  // namespace sightline::web::lizards_page
