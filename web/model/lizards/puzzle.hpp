#pragma once

#include <memory>
#include <string_view>

#include "web/model/jobs/job.hpp"
#include "web/model/puzzle_type.hpp"

namespace sightline::web::lizards_page {

/// The lizard puzzle, as the rest of the page knows it: see puzzle_type.hpp.
struct Lizards {
  static PuzzleType type();
  static std::unique_ptr<Job> make_job(std::string_view name, std::string_view request);
};

}  // namespace sightline::web::lizards_page
