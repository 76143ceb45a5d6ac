#pragma once

// Why a search took each step, in words and as a line of pseudocode.

#include <span>
#include <string>
#include <string_view>

#include "web/model/nursery/moment.hpp"
#include "web/model/nursery/setup.hpp"

namespace sightline::web::nursery {

struct Narration {
  std::string sentence;
  std::size_t line = 0;  ///< Of the textbook algorithm's pseudocode.
};

std::span<const std::string_view> pseudocode(Algorithm algorithm);
Narration narrate(const Moment& moment, const Setup& setup);

}  // namespace sightline::web::nursery
