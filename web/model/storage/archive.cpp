#include "web/model/storage/archive.hpp"

#include <bit>

namespace sightline::web {
namespace {

/// A stored grid begins with its number of bits for each cell. This value in that place means a
/// sparse grid: only the cells that are not 0 are stored, each after the count of zeros before it.
constexpr std::uint64_t kSparse = 0;

}  // namespace

void Writer::put_number(std::uint64_t number) {
  for (; number >= 0x80; number >>= 7) bytes_ += static_cast<char>(number | 0x80);
  bytes_ += static_cast<char>(number);
}

void Writer::put(const std::string& text) {
  put_number(text.size());
  bytes_ += text;
}

void Writer::put_cells(const std::vector<std::uint32_t>& cells) {
  std::uint32_t all_bits = 0;
  std::size_t filled = 0;
  for (const std::uint32_t cell : cells) {
    all_bits |= cell;
    filled += cell != 0 ? 1 : 0;
  }
  const auto bits = static_cast<unsigned>(std::bit_width(all_bits));
  if (filled * 16 <= cells.size() * bits) {
    (*this)(kSparse, filled);
    std::size_t next = 0;
    for (std::size_t index = 0; index < cells.size(); ++index) {
      if (cells[index] == 0) continue;
      (*this)(index - next, cells[index]);
      next = index + 1;
    }
    return;
  }
  put_number(bits);
  std::uint64_t pending = 0;
  unsigned held = 0;
  for (const std::uint32_t cell : cells) {
    pending |= std::uint64_t{cell} << held;
    for (held += bits; held >= 8; held -= 8, pending >>= 8) bytes_ += static_cast<char>(pending);
  }
  if (held > 0) bytes_ += static_cast<char>(pending);
}

void Reader::check(bool holds) {
  if (holds) return;
  sound_ = false;
  rest_ = {};
}

std::uint64_t Reader::get_number() {
  std::uint64_t number = 0;
  for (int shift = 0; shift < 64 && !rest_.empty(); shift += 7) {
    const auto byte = static_cast<std::uint8_t>(rest_.front());
    rest_.remove_prefix(1);
    number |= std::uint64_t{byte & 0x7FU} << shift;
    if (byte < 0x80) return number;
  }
  check(false);
  return 0;
}

std::size_t Reader::get_count() {
  const std::uint64_t count = get_number();
  check(count <= rest_.size());
  return sound_ ? static_cast<std::size_t>(count) : 0;
}

void Reader::get(std::string& text) {
  const std::size_t size = get_count();
  text = rest_.substr(0, size);
  rest_.remove_prefix(size);
}

std::vector<std::uint32_t> Reader::get_cells(std::size_t count) {
  std::vector<std::uint32_t> cells(count);
  const std::uint64_t bits = get_number();
  if (bits == kSparse) {
    std::size_t next = 0;
    for (std::size_t left = get_count(); left > 0; --left) {
      const std::uint64_t gap = get_number();
      check(gap < count - next);
      if (!sound_) break;
      next += static_cast<std::size_t>(gap);
      get(cells[next++]);
    }
    return cells;
  }
  check(bits <= 32 && ((count * bits) + 7) / 8 <= rest_.size());
  if (!sound_) return cells;
  std::uint64_t pending = 0;
  std::uint64_t held = 0;
  for (std::uint32_t& cell : cells) {
    for (; held < bits; held += 8) {
      pending |= std::uint64_t{static_cast<std::uint8_t>(rest_.front())} << held;
      rest_.remove_prefix(1);
    }
    cell = static_cast<std::uint32_t>(pending & ((std::uint64_t{1} << bits) - 1));
    pending >>= bits;
    held -= bits;
  }
  return cells;
}

}  // namespace sightline::web
