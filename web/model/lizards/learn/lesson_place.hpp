#pragma once

#include <cstdint>
#include <string>

namespace sightline::web::lizards_page {

/// Where the student is in the lessons.
struct LessonPlace {
  /// The lesson's id. Any other text means the list of lessons.
  std::string lesson{};
  std::uint32_t step = 0;
  /// Whether the lesson runs on the user's own nursery, and not on the one that comes with it.
  bool on_my_nursery = false;

  friend bool operator==(const LessonPlace&, const LessonPlace&) = default;
};

void fields(auto& archive, LessonPlace& place) {
  archive(place.lesson, place.step, place.on_my_nursery);
}

}  // namespace sightline::web::lizards_page
