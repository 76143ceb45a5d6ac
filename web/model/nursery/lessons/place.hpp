#pragma once

#include <cstdint>
#include <string>

namespace sightline::web::nursery {

/// Where the student is in the lessons.
struct LessonPlace {
  std::string lesson{};  ///< Its id. Any other text means the list of lessons.
  std::uint32_t step = 0;
  bool on_my_nursery = false;  ///< The document's, and not the lesson's own.

  friend bool operator==(const LessonPlace&, const LessonPlace&) = default;
};

void fields(auto& archive, LessonPlace& place) {
  archive(place.lesson, place.step, place.on_my_nursery);
}

}  // namespace sightline::web::nursery
