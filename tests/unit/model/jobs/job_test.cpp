#include "web/model/jobs/job.hpp"

#include <gtest/gtest.h>

#include <stdexcept>

namespace sightline::web {
namespace {

struct Everything {
  std::string text;
  std::optional<double> number;
  std::vector<std::variant<Square, std::string>> items;
  std::array<bool, 2> flags{};
  Grid<std::int16_t> grid;

  friend bool operator==(const Everything&, const Everything&) = default;
};

TEST(Message, CarriesEveryMemberOfAStructThatListsNone) {
  const Everything sent{"a", 0.25, {Square{-1, 2}, "b"}, {false, true}, {2, 3, -7}};
  const Message message = to_message(sent);
  EXPECT_EQ(from_message<Everything>(message), sent);
  for (std::size_t size = 0; size < message.size(); ++size) {
    EXPECT_THROW(from_message<Everything>(message.substr(0, size)), std::out_of_range) << size;
  }
}

/// Takes as many steps as it is told to, and reports how many it has taken, or -1 if it was late.
class Stepper : public JobOf<JobKind<int, int, int>> {
 public:
  Stepper(int wanted, bool waits) : wanted_(wanted), waits_(waits) { set_time_limit(10); }

  int reported() { return from_message<int>(report_message()); }

 private:
  work::Status advance(Budget& /*budget*/) override {
    return ++steps_ >= wanted_ ? work::Status::Solved : work::Status::Running;
  }
  bool has_urgent_report() const override { return steps_ == 3; }
  bool waits_for_commands() const override { return waits_; }
  void receive(const int& wanted) override { wanted_ = wanted; }
  std::optional<int> report() override { return out_of_time() ? -1 : steps_; }

  int wanted_;
  bool waits_;
  int steps_ = 0;
};

Job::State run_at(double seconds, Job& job, bool must_pause = false) {
  return job.run([=] { return seconds; }, [=] { return must_pause; });
}

TEST(Job, PausesWhenAskedAndForAnUrgentReportAndEndsAtItsLimit) {
  Stepper job(100, false);
  EXPECT_EQ(run_at(0, job, true), Job::State::Working);
  EXPECT_EQ(job.reported(), 1);
  EXPECT_EQ(run_at(0, job), Job::State::Reporting);
  EXPECT_EQ(job.reported(), 3);
  EXPECT_EQ(run_at(10, job), Job::State::Done);
  EXPECT_EQ(job.reported(), -1);
}

TEST(Job, KeepsAnAnswerThatComesAtTheLimit) {
  Stepper job(1, false);
  EXPECT_EQ(run_at(10, job), Job::State::Done);
  EXPECT_EQ(job.reported(), 1);
}

TEST(Job, GoesOnAfterACommandIfItWaitsForThem) {
  Stepper job(1, true);
  EXPECT_EQ(run_at(0, job), Job::State::Waiting);
  job.receive_message(to_message(2));
  EXPECT_EQ(run_at(0, job), Job::State::Waiting);
  EXPECT_EQ(job.reported(), 2);
}

}  // namespace
}  // namespace sightline::web
