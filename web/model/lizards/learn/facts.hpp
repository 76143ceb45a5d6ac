#pragma once

// Named numbers and texts about a search, which a lesson's sentences may quote or test. An unknown
// name is a fault in the lesson, and throws std::logic_error.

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

  /// Whether `condition` is true: its tests, joined by commas, must all hold. A test is a value
  /// that must not be 0, or two values compared with <, = or >, and may start with ! for "not". A
  /// value is a fact's name or a whole number.
  bool hold(std::string_view condition) const;
  /// Returns `text` with the named fact in place of each "{name}", and a count such as "3 nodes" in
  /// place of each "{name node}".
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
