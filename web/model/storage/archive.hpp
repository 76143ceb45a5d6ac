#pragma once

// Values as compact bytes, for links and saved work. Every later release must read these bytes, so
// each struct lists its stored fields by hand, and says from which version each is there.
//
// One function serves for both writing and reading:
//
//     void fields(auto& archive, Move& move) {
//       archive(move.square, move.kind);
//       archive.check(move.kind <= Kind::Last);
//       if (archive.version() >= 3) archive(move.seconds);
//     }

#include <algorithm>
#include <bit>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "core/base/grid.hpp"
#include "core/base/limits.hpp"

namespace sightline::web {

using Bytes = std::string;

/// The version of the format in which links and saved documents are written.
/// docs/reference/stored-formats.md says what each version holds.
inline constexpr int kNewestVersion = 5;

template <typename Value>
concept Whole = std::is_integral_v<Value> || std::is_enum_v<Value>;

/// No grid on the page has more rows or columns than this. `Reader` refuses a larger one, so a
/// damaged link cannot ask for much memory.
inline constexpr int kLongestSide = kPageLimits.nursery_side;

void fields(auto& archive, Square& square) {
  archive(square.row, square.column);
}
/// Appends values to a string of bytes. Its `check` does nothing, and is there so that one `fields`
/// function can serve both `Writer` and `Reader`.
class Writer {
 public:
  explicit Writer(int version) : version_(version) {}

  int version() const { return version_; }
  void operator()(const auto&... values) { (put(values), ...); }
  void check(bool /*holds*/) {}
  Bytes take() { return std::move(bytes_); }

 private:
  void put_number(std::uint64_t number);
  void put_cells(const std::vector<std::uint32_t>& cells);

  void put(const std::string& text);
  void put(double real) { put_number(std::bit_cast<std::uint64_t>(real)); }

  template <typename Value>
  void put(const Value& value) {
    if constexpr (Whole<Value>) {
      put_number(static_cast<std::uint64_t>(value));
    } else {
      // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): a Writer only reads the fields.
      fields(*this, const_cast<Value&>(value));
    }
  }
  template <typename Item>
  void put(const std::vector<Item>& items) {
    put_number(items.size());
    for (const Item& item : items) put(item);
  }
  template <typename Value>
  void put(const std::optional<Value>& value) {
    put(value.has_value());
    if (value) put(*value);
  }
  template <typename Value>
  void put(const std::shared_ptr<const Value>& value) {
    put(*value);
  }
  template <Whole Cell>
  void put(const Grid<Cell>& grid) {
    (*this)(grid.rows(), grid.columns());
    std::vector<std::uint32_t> cells(grid.cells().size());
    std::ranges::transform(grid.cells(), cells.begin(),
                           [](Cell cell) { return static_cast<std::uint32_t>(cell); });
    put_cells(cells);
  }

  int version_;
  Bytes bytes_;
};

/// Reads what a `Writer` wrote, and is safe on damaged bytes. After the first fault, everything
/// reads as zero.
class Reader {
 public:
  Reader(std::string_view bytes, int version) : version_(version), rest_(bytes) {}

  int version() const { return version_; }
  void operator()(auto&... values) { (get(values), ...); }
  void check(bool holds);
  /// True if no read or check has failed, and no bytes are left over.
  bool finished() const { return sound_ && rest_.empty(); }

 private:
  std::uint64_t get_number();
  /// Reads how many items follow. It is a fault if fewer bytes than that are left.
  std::size_t get_count();
  std::vector<std::uint32_t> get_cells(std::size_t count);

  void get(std::string& text);
  void get(double& real) { real = std::bit_cast<double>(get_number()); }

  template <typename Value>
  void get(Value& value) {
    if constexpr (Whole<Value>) {
      const std::uint64_t number = get_number();
      value = static_cast<Value>(number);
      check(static_cast<std::uint64_t>(value) == number);
    } else {
      fields(*this, value);
    }
  }
  template <typename Item>
  void get(std::vector<Item>& items) {
    items.clear();
    for (std::size_t left = get_count(); left > 0 && sound_; --left) get(items.emplace_back());
  }
  template <typename Value>
  void get(std::optional<Value>& value) {
    value.reset();
    if (get_number() != 0) get(value.emplace(Value{}));
  }
  template <typename Value>
  void get(std::shared_ptr<const Value>& value) {
    auto fresh = std::make_shared<Value>();
    get(*fresh);
    value = std::move(fresh);
  }
  template <Whole Cell>
  void get(Grid<Cell>& grid) {
    int rows = 0;
    int columns = 0;
    (*this)(rows, columns);
    check(rows >= 0 && rows <= kLongestSide && columns >= 0 && columns <= kLongestSide);
    if (!sound_) return;
    grid = Grid<Cell>(rows, columns);
    std::ranges::transform(get_cells(grid.cells().size()), grid.cells().begin(),
                           [](std::uint32_t cell) { return static_cast<Cell>(cell); });
  }

  int version_;
  std::string_view rest_;
  bool sound_ = true;
};

Bytes encode(const auto& value, int version = kNewestVersion) {
  Writer writer(version);
  writer(value);
  return writer.take();
}

/// Reads a `Value` from what `encode` gave. Nothing if the bytes are not exactly one `Value`.
template <typename Value>
std::optional<Value> decode(std::string_view bytes, int version = kNewestVersion) {
  Reader reader(bytes, version);
  Value value = Value();
  reader(value);
  if (!reader.finished()) return std::nullopt;
  return value;
}

}  // namespace sightline::web
