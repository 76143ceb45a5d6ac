#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace sightline {

/// A natural number of any size, for counts. One that fits in 18 digits allocates nothing.
class BigCount {
 public:
  BigCount() = default;
  explicit BigCount(std::uint64_t value);

  bool is_zero() const { return low_ == 0 && high_.empty(); }

  BigCount& operator+=(const BigCount& other) {
    low_ += other.low_;
    if (low_ >= kLowLimit || !other.high_.empty()) add_high(other);
    return *this;
  }
  friend BigCount operator*(const BigCount& left, const BigCount& right);

  /// In decimal.
  std::string to_string() const;

 private:
  static constexpr std::uint64_t kBase = 1'000'000'000;
  static constexpr std::uint64_t kLowLimit = kBase * kBase;

  void add_high(const BigCount& other);
  std::vector<std::uint32_t> digits() const;

  std::uint64_t low_ = 0;
  std::vector<std::uint32_t> high_;  ///< In base 10^9, least significant first, with no leading 0.
};

}  // namespace sightline
