#pragma once

#include <unistd.h>

#include <utility>

namespace sightline::grader {

/// Owns a file descriptor, and closes it in the destructor.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() {
    if (number_ >= 0) close(number_);
  }

  /// The descriptor. It is negative if there is none, and `poll` ignores such an entry.
  int number() const { return number_; }

 private:
  int number_;
};

}  // namespace sightline::grader
