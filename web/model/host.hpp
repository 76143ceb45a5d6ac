#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sightline::web {

enum class Tone : std::uint8_t { Neutral, Good, Warning, Bad };

class JobListener {
 public:
  virtual ~JobListener() = default;
  virtual void on_report(std::string_view report, bool last) = 0;
  /// The worker died; `reason` is a sentence without the full stop.
  virtual void on_failure(std::string_view reason) = 0;
};

/// Everything that the model needs from the browser. Tests supply their own.
class Host {
 public:
  virtual ~Host() = default;

  /// Shows a message over the page. Neutral and good ones go away by themselves.
  virtual void notify(Tone tone, std::string_view message) = 0;
  virtual void download(std::string_view file_name, std::string_view content) = 0;
  /// Puts text on the clipboard. `what` names it in the notice that follows: "Entry" copied.
  virtual void copy(std::string_view text, std::string_view what) = 0;
  /// Copies the page's address, with `fragment` after its #.
  virtual void share(std::string_view fragment) = 0;
  virtual void choose_files() = 0;

  virtual std::optional<std::string> load(std::string_view key) = 0;
  /// The host tells the user if it cannot.
  virtual void store(std::string_view key, std::string_view text) = 0;

  /// Returns the job's number, never 0. Nothing is heard of a job once it is cancelled.
  virtual int start_job(std::string_view kind, std::string_view request, JobListener& listener) = 0;
  virtual void tell_job(int job, std::string_view message) = 0;
  virtual void cancel_job(int job) = 0;
};

}  // namespace sightline::web
