#pragma once

#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "web/model/host.hpp"
#include "web/model/job.hpp"

namespace sightline::web {

/// A browser for tests. It remembers what it is asked, and runs jobs only when told to.
class FakeHost : public Host {
 public:
  std::vector<std::pair<Tone, std::string>> notices;
  std::map<std::string, std::string> downloads;
  std::string clipboard;
  std::string link;
  std::map<std::string, std::string, std::less<>> storage;

  void notify(Tone tone, std::string_view message) override { notices.emplace_back(tone, message); }
  void download(std::string_view file_name, std::string_view content) override {
    downloads[std::string(file_name)] = content;
  }
  void copy(std::string_view text, std::string_view /*what*/) override { clipboard = text; }
  void share(std::string_view fragment) override { link = fragment; }
  void choose_files() override {}

  std::optional<std::string> load(std::string_view key) override {
    const auto found = storage.find(key);
    return found == storage.end() ? std::nullopt : std::optional(found->second);
  }
  void store(std::string_view key, std::string_view text) override {
    storage[std::string(key)] = text;
  }

  int start_job(std::string_view kind, std::string_view request, JobListener& listener) override {
    jobs_[++last_job_] = {make_job(kind, request), &listener};
    return last_job_;
  }
  void tell_job(int job, std::string_view message) override {
    jobs_.at(job).job->receive(message);
    jobs_.at(job).waiting = false;
  }
  void cancel_job(int job) override { jobs_.erase(job); }

  std::size_t job_count() const { return jobs_.size(); }

  /// Gives one slice, said to take `seconds`, to a job that has work. False if none has.
  bool run_slice(double seconds = 0.001) {
    for (auto& [number, running] : jobs_) {
      if (running.waiting) continue;
      Budget budget(200'000);
      const Job::State state = running.job->advance(budget, running.seconds += seconds);
      running.waiting = state == Job::State::Waiting;
      const Bytes report = running.job->report();
      JobListener& listener = *running.listener;
      if (state == Job::State::Done) cancel_job(number);
      listener.on_report(report, state == Job::State::Done);
      return true;
    }
    return false;
  }

  void run_jobs(double seconds_a_slice = 0.001) {
    while (run_slice(seconds_a_slice)) {
    }
  }

  void fail_jobs(std::string_view reason) {
    for (const auto& [number, running] : std::exchange(jobs_, {}))
      running.listener->on_failure(reason);
  }

 private:
  struct Running {
    std::unique_ptr<Job> job;
    JobListener* listener = nullptr;
    double seconds = 0;
    bool waiting = false;
  };

  std::map<int, Running> jobs_;
  int last_job_ = 0;
};

}  // namespace sightline::web
