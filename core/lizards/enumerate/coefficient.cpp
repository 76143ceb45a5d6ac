#include "core/lizards/enumerate/coefficient.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "core/base/sort_by.hpp"

namespace sightline::lizards {
namespace {

std::uint64_t degree_of(const Factor& factor) {
  return (factor.terms.size() - 1) * factor.power;
}

/// The machine words of a number.
std::int64_t length_of(const BigCount& number) {
  return static_cast<std::int64_t>(number.backend().size());
}

std::uint64_t bytes_of(const BigCount& number) {
  return sizeof(number) + (length_of(number) * sizeof(boost::multiprecision::limb_type));
}

void add_product(BigCount& sum, const BigCount& one, const BigCount& other, Budget& budget) {
  budget.spend(10 + (length_of(one) * length_of(other)));
  sum += one * other;
}

}  // namespace

Coefficient::Coefficient(std::vector<Factor> factors, std::uint64_t degree,
                         std::uint64_t memory_limit_bytes)
    : degree_(degree), memory_limit_bytes_(memory_limit_bytes) {
  std::map<Polynomial, std::uint64_t> powers{{{BigCount(1)}, 1}};
  std::uint64_t top = 0;
  for (Factor& factor : factors) {
    while (factor.terms.back().is_zero()) factor.terms.pop_back();
    top += degree_of(factor);
    powers[std::move(factor.terms)] += factor.power;
  }
  if (degree > top) status_ = work::Status::Solved;
  const bool from_the_top = degree <= top && top - degree < degree;
  if (from_the_top) degree_ = top - degree;
  for (const auto& [terms, power] : powers) {
    factors_.push_back({terms, power});
    if (from_the_top) std::ranges::reverse(factors_.back().terms);
  }
  sort_by(factors_,
          [](const Factor& factor) { return -static_cast<std::int64_t>(degree_of(factor)); });
}

work::Status Coefficient::advance(Budget& budget) {
  while (status_ == work::Status::Running && !budget.spent()) {
    if (factors_.size() > 1) {
      raise(budget);
    } else if (waiting_.size() > 1) {
      multiply(budget);
    } else {
      finish(budget);
    }
    if (bytes_ > memory_limit_bytes_) status_ = work::Status::Unknown;
  }
  return status_;
}

// J. C. P. Miller's recurrence. If g is f to the power c, then f g' = c f' g, which gives each term
// of g from the few before it.
BigCount Coefficient::next_term_of_power(Budget& budget) {
  const auto& [terms, power] = factors_.back();
  const std::uint64_t index = raised_++;
  BigCount term;
  if (power == 1) return terms[index];
  if (index == 0) {
    recent_.clear();
    term = pow(terms[0], static_cast<unsigned>(power));
  } else {
    for (std::uint64_t back = 1; back <= recent_.size(); ++back) {
      const auto weight = static_cast<std::int64_t>(((power + 1) * back) - index);
      add_product(term, terms[back] * weight, recent_[back - 1], budget);
    }
    term /= terms[0] * index;
  }
  recent_.push_front(term);
  recent_.resize(std::min(recent_.size(), terms.size() - 1));
  return term;
}

/// Adds a term to `building_`, which then waits its turn if it has `length` terms, or all that
/// count.
void Coefficient::keep(BigCount term, std::uint64_t length) {
  bytes_ += bytes_of(term);
  building_.push_back(std::move(term));
  if (building_.size() == std::min(length, degree_ + 1))
    waiting_.push_back(std::exchange(building_, {}));
}

void Coefficient::raise(Budget& budget) {
  budget.spend(10);
  keep(next_term_of_power(budget), degree_of(factors_.back()) + 1);
  if (!building_.empty()) return;
  factors_.pop_back();
  raised_ = 0;
}

void Coefficient::multiply(Budget& budget) {
  const Polynomial& one = waiting_[0];
  const Polynomial& other = waiting_[1];
  const std::size_t index = building_.size();
  BigCount term;
  for (std::size_t at = index - std::min(index, other.size() - 1);
       at <= std::min(index, one.size() - 1); ++at) {
    add_product(term, one[at], other[index - at], budget);
  }
  keep(std::move(term), one.size() + other.size() - 1);
  if (!building_.empty()) return;
  for (int used = 0; used < 2; ++used, waiting_.pop_front()) {
    for (const BigCount& old : waiting_.front()) bytes_ -= std::min(bytes_, bytes_of(old));
  }
}

/// Adds to the result what the next term of the longest factor gives.
void Coefficient::finish(Budget& budget) {
  budget.spend(10);
  const std::uint64_t rest = degree_ - raised_;
  const BigCount term = next_term_of_power(budget);
  if (rest < waiting_.front().size()) add_product(result_, term, waiting_.front()[rest], budget);
  if (raised_ > std::min(degree_, degree_of(factors_.back()))) status_ = work::Status::Solved;
}

}  // namespace sightline::lizards
