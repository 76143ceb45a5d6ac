#include "core/base/big_count.hpp"

namespace sightline {

BigCount::BigCount(std::uint64_t value) : low_(value % kLowLimit) {
  if (value >= kLowLimit) high_.push_back(static_cast<std::uint32_t>(value / kLowLimit));
}

void BigCount::add_high(const BigCount& other) {
  std::uint64_t carry = low_ / kLowLimit;
  low_ %= kLowLimit;
  for (std::size_t place = 0; place < other.high_.size() || carry != 0; ++place) {
    if (place == high_.size()) high_.push_back(0);
    carry += high_[place] + (place < other.high_.size() ? other.high_[place] : 0);
    high_[place] = static_cast<std::uint32_t>(carry % kBase);
    carry /= kBase;
  }
}

std::vector<std::uint32_t> BigCount::digits() const {
  std::vector<std::uint32_t> digits;
  digits.reserve(2 + high_.size());
  digits.push_back(static_cast<std::uint32_t>(low_ % kBase));
  digits.push_back(static_cast<std::uint32_t>(low_ / kBase));
  for (const std::uint32_t digit : high_) digits.push_back(digit);
  return digits;
}

BigCount operator*(const BigCount& left, const BigCount& right) {
  constexpr std::uint64_t kBase = BigCount::kBase;
  const std::vector<std::uint32_t> a = left.digits();
  const std::vector<std::uint32_t> b = right.digits();
  std::vector<std::uint32_t> sum(a.size() + b.size());
  for (std::size_t i = 0; i < a.size(); ++i) {
    std::uint64_t carry = 0;
    for (std::size_t j = 0; j < b.size(); ++j) {
      carry += sum[i + j] + (std::uint64_t{a[i]} * b[j]);
      sum[i + j] = static_cast<std::uint32_t>(carry % kBase);
      carry /= kBase;
    }
    sum[i + b.size()] = static_cast<std::uint32_t>(carry);
  }
  while (sum.size() > 2 && sum.back() == 0) sum.pop_back();
  BigCount product(sum[0] + (sum[1] * kBase));
  product.high_.assign(sum.begin() + 2, sum.end());
  return product;
}

std::string BigCount::to_string() const {
  if (high_.empty()) return std::to_string(low_);
  std::string text;
  for (std::vector<std::uint32_t> left = digits(); !left.empty(); left.pop_back()) {
    const std::string group = std::to_string(left.back());
    if (!text.empty()) text.append(9 - group.size(), '0');
    text += group;
  }
  return text;
}

}  // namespace sightline
