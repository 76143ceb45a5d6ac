#pragma once

#include <utility>

#include "web/model/job.hpp"

namespace sightline::web {

/// For work that has a bound of its own. To cancel one, the page ends its worker.
template <typename Question, auto kAnswer>
class OneStepJob : public Job {
 public:
  using Request = Question;

  explicit OneStepJob(Request question) : question_(std::move(question)) {}

  State advance(Budget& /*budget*/, double /*seconds*/) override {
    answer_ = encode(kAnswer(question_));
    return State::Done;
  }

  Bytes report() override { return answer_; }

 private:
  Question question_;
  Bytes answer_;
};

}  // namespace sightline::web
