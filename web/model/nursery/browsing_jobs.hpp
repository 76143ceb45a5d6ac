#pragma once

// The two workers behind Browsing. Each is asked a SearchRequest.

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "web/model/job.hpp"

namespace sightline::web::nursery {

/// Hears which placement is wanted, from 0, and reports a Listed.
inline constexpr std::string_view kListJob = "nursery list";
/// Reports the count in decimal, or an empty text if a limit ended it.
inline constexpr std::string_view kCountJob = "nursery count";

struct Listed {
  std::uint64_t found = 0;
  bool complete = false;    ///< It is proved that there is no other.
  std::uint64_t index = 0;  ///< The one that is wanted, or the last while that is still to come.
  std::vector<Square> placement{};
  std::string reason{};  ///< Why there is none at all, or why the list ends early.
};

void fields(auto& archive, Listed& listed) {
  archive(listed.found, listed.complete, listed.index, listed.placement, listed.reason);
}

/// Null unless `kind` is one of the above.
std::unique_ptr<Job> make_browsing_job(std::string_view kind, std::string_view request);

}  // namespace sightline::web::nursery
