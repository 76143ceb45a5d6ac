#include "shell/grader/run/parallel_for.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <deque>
#include <future>

#include "core/lizards/run/background.hpp"
#include "shell/io/console.hpp"

namespace sightline::grader {

void parallel_for(std::string_view activity, std::size_t count, const RunControl& control,
                  const std::function<void(std::size_t)>& work) {
  // How often the progress line is redrawn.
  constexpr std::chrono::milliseconds kRedrawEvery{200};
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> done = 0;
  const auto work_through_indices = [&] {
    try {
      for (std::size_t index = next++; index < count && !control.interrupted(); index = next++) {
        work(index);
        ++done;
      }
    } catch (...) {
      next = count;
      throw;
    }
  };
  std::deque<lizards::Background<void>> workers;
  while (workers.size() < std::min<std::size_t>(control.threads, count)) {
    workers.emplace_back(std::packaged_task<void()>(work_through_indices));
  }
  for (auto& worker : workers) {
    while (worker.result().wait_for(kRedrawEvery) != std::future_status::ready) {
      show_progress(fmt::format("{}: {} of {} done", activity, done.load(), count));
    }
    worker.result().get();
  }
}

}  // namespace sightline::grader
