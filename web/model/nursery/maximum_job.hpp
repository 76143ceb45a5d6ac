#pragma once

// One worker's part in "How many fit?".

#include <memory>
#include <string_view>

#include "core/lizards/search/team/member.hpp"
#include "web/model/nursery/jobs.hpp"

namespace sightline::web {

// clang-format off
void fields(auto& /*archive*/, lizards::team::Share& /*v*/) {}
void fields(auto& /*archive*/, lizards::team::Abandon& /*v*/) {}
void fields(auto& archive, lizards::team::Repay& v) { archive(v.question, v.loans); }
void fields(auto& archive, lizards::team::Offer& v) { archive(v.board); }
void fields(auto& archive, lizards::Loan& v) { archive(v.question, v.lizards, v.cells); }
// clang-format on

void fields(auto& archive, lizards::team::Report& v) {
  archive(v.best, v.question, v.shared, v.loans_taken, v.wants_work, v.found, v.out_of_memory);
}

namespace nursery {

struct MaximumRequest {
  SearchRequest search;
  bool leads = true;
};

void fields(auto& archive, MaximumRequest& request) {
  archive(request.search, request.leads);
}

/// Hears a team's Orders, and sends it Reports.
class MaximumJob : public Job {
 public:
  using Request = MaximumRequest;
  explicit MaximumJob(Request request);

  State advance(Budget& budget, double seconds) override;
  void receive(std::string_view message) override;
  Bytes report() override;

 private:
  std::unique_ptr<lizards::team::Member> member_;
  double limit_;
  double seconds_ = 0;
  double next_report_ = 0;
  State state_ = State::Working;
};

}  // namespace nursery
}  // namespace sightline::web
