#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "core/base/random.hpp"
#include "web/model/host.hpp"
#include "web/model/program/python.hpp"
#include "web/model/puzzles.hpp"

namespace sightline::web {

/// What the tabs of one browser share.
struct FakeBrowser {
  std::map<std::string, std::string> store;
  std::map<std::string, std::string, std::less<>> first_release;
  /// Most tests start from the two examples, as a visitor who had opened them would. Clear it for
  /// a first visit.
  std::string latest_place = "v1.place.AAIAD2V4YW1wbGUgbnVyc2VyeQAAD2V4YW1wbGUgY29udGVzdAOC0T6o";
  std::uint64_t clock = std::uint64_t{20'878} * 24 * 60 * 60 * 1000;  // 1 March 2027
  std::uint64_t keys = 0;
};

/// A browser tab for tests. It remembers what it is asked, and runs jobs only when told to.
class FakeHost : public Host {
 public:
  explicit FakeHost(FakeBrowser& browser) : browser_(&browser) {}

  std::string notice;
  std::map<std::string, std::string> downloads;
  std::string clipboard;
  std::string link;
  std::vector<std::string> history;
  bool out_of_sight = false;
  int time_zone = 0;  ///< In minutes.
  std::size_t core_count = 1;
  PythonListener* python_listener = nullptr;

  void notify(Tone /*tone*/, std::string_view message) override { notice = message; }
  void dismiss_notice() override { notice.clear(); }
  void download(std::string_view file_name, std::string_view content) override {
    downloads[std::string(file_name)] = content;
  }
  void copy(std::string_view text, std::string_view /*what*/) override { clipboard = text; }
  void share(std::string_view fragment, std::string_view /*what*/) override { link = fragment; }
  std::string address_of(std::string_view fragment) override { return '#' + std::string(fragment); }
  void choose_files() override {}
  void set_title(std::string_view /*title*/) override {}
  bool hidden() override { return out_of_sight; }

  StoreChange read_store() override {
    StoreChange change;
    for (const std::string& key : known_) {
      if (!browser_->store.contains(key)) change.removed.push_back(key);
    }
    for (const std::string& key : change.removed) known_.erase(key);
    for (const auto& record : browser_->store) {
      if (known_.insert(record.first).second) change.added.emplace_back(record);
    }
    return change;
  }
  void write_store(const StoreChange& change) override {
    for (const auto& [key, bytes] : change.added) {
      browser_->store[key] = bytes;
      known_.insert(key);
    }
    for (const std::string& key : change.removed) {
      browser_->store.erase(key);
      known_.erase(key);
    }
  }
  std::string recall_place() override { return place_.empty() ? browser_->latest_place : place_; }
  void remember_place(std::string_view place) override { browser_->latest_place = place_ = place; }
  bool is_new_tab() override { return place_.empty(); }
  void add_to_history(std::string_view screen) override { history.emplace_back(screen); }
  std::string first_release_text(std::string_view key) override {
    const auto found = browser_->first_release.find(key);
    return found == browser_->first_release.end() ? "" : found->second;
  }
  std::uint64_t now() override { return ++browser_->clock; }
  int minutes_ahead_of_utc() override { return time_zone; }
  std::string fresh_key() override { return std::to_string(scramble(++browser_->keys)); }

  /// Forgets what a page that is reloaded would.
  void unload() {
    known_.clear();
    notice.clear();
  }

  std::size_t cores() override { return core_count; }
  int start_job(std::string_view kind, std::string_view request, JobListener& listener) override {
    jobs_[++last_job_] = {make_job(kind, request), &listener};
    return last_job_;
  }
  void tell_job(int job, std::string_view message) override {
    jobs_.at(job).job->receive_message(message);
    jobs_.at(job).waiting = false;
  }
  void cancel_job(int job) override { jobs_.erase(job); }

  void prepare_python(PythonListener& listener) override { python_listener = &listener; }
  void run_python(const PythonRequest& request) override { python_request_ = request; }
  void stop_python(PythonListener& listener) override {
    if (python_listener != &listener) return;
    python_listener = nullptr;
    python_request_.reset();
  }

  /// Runs the jobs, and has `python` stand in for the program, up to `most` times.
  void run_programs(const std::function<PythonResult(const PythonRequest&)>& python,
                    int most = 10'000) {
    for (run_jobs(); python_request_ && most > 0; run_jobs(), --most) {
      python_listener->on_python_result(python(*std::exchange(python_request_, std::nullopt)));
    }
  }

  std::size_t job_count() const { return jobs_.size(); }

  /// Gives one slice, said to take `seconds`, to the next job that has work. False if none has.
  bool run_slice(double seconds = 0.001) {
    for (std::size_t left = jobs_.size(); left > 0; --left) {
      const auto next = jobs_.upper_bound(last_run_);
      auto& [number, running] = *(next == jobs_.end() ? jobs_.begin() : next);
      last_run_ = number;
      if (running.waiting) continue;
      int steps_left = 4;
      const Job::State state = running.job->run([now = running.seconds += seconds] { return now; },
                                                [&] { return --steps_left == 0; });
      running.waiting = state == Job::State::Waiting;
      const Message report = running.job->report_message();
      JobListener& listener = *running.listener;
      if (state == Job::State::Done) cancel_job(number);
      if (!report.empty()) listener.on_report(report, state == Job::State::Done);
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

  FakeBrowser* browser_;
  std::set<std::string> known_;
  std::string place_;
  std::map<int, Running> jobs_;
  int last_job_ = 0;
  int last_run_ = 0;
  std::optional<PythonRequest> python_request_;
};

}  // namespace sightline::web
