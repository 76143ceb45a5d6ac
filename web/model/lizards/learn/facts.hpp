#pragma once

// What a lesson's sentences may speak of. A name that is not there is a fault in the lesson, and
// throws std::logic_error.

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace sightline::web::lizards_page {

class Facts {
 public:
  void set(std::string name, std::uint64_t number);
  void set(std::string name, std::string text);

  /// Tests joined by commas must all hold. Each is a value that is not 0, or compares two with <, =
  /// or >, and may start with ! for "not". A value is a fact or a whole number.
  bool hold(std::string_view condition) const;
  /// Puts a fact in place of each "{name}", and counts a noun for "{name noun}".
  std::string fill(std::string_view text) const;

 private:
  struct Fact {
    std::uint64_t number = 0;
    std::string text;
  };

  const Fact& at(std::string_view name) const;
  std::uint64_t value_of(std::string_view word) const;
  bool passes(std::string_view test) const;

  std::map<std::string, Fact, std::less<>> facts_;
};

}  // namespace sightline::web::lizards_page
