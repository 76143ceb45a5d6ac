#pragma once

#include <future>
#include <thread>
#include <utility>

namespace sightline::lizards {

/// Calls a function on a thread of its own, and waits for that when it is destroyed. It throws
/// `std::system_error` if the system has no thread to give, where libc++'s `std::async` hangs.
template <typename Result>
class Background {
 public:
  explicit Background(std::packaged_task<Result()> call)
      : result_(call.get_future()), thread_(std::move(call)) {}
  Background(const Background&) = delete;
  Background& operator=(const Background&) = delete;
  ~Background() { thread_.join(); }

  std::future<Result>& result() { return result_; }

 private:
  std::future<Result> result_;
  std::thread thread_;
};

}  // namespace sightline::lizards
