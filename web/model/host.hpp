#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/random.hpp"

namespace sightline::web {

/// How a message or a verdict is coloured and marked.
enum class Tone : std::uint8_t { Neutral, Good, Warning, Bad };

struct PythonRequest;
class PythonListener;

/// Hears from a job that runs in a worker.
class JobListener {
 public:
  virtual ~JobListener() = default;
  /// Receives the bytes of a report from the job. `last` is true for the report with which the job
  /// ends.
  virtual void on_report(std::string_view report, bool last) = 0;
  /// The worker died; `reason` is a sentence without the full stop.
  virtual void on_failure(std::string_view reason) = 0;
};

/// Records that enter and leave the browser's storage, all at once or not at all.
struct StoreChange {
  /// The records to add, each as a key and the bytes under it.
  std::vector<std::pair<std::string, std::string>> added{};
  /// The keys of the records to remove.
  std::vector<std::string> removed{};
};

/// Everything that the model needs from the browser. Tests supply their own.
class Host {
 public:
  virtual ~Host() = default;

  /// Shows a message over the page. Neutral and good ones go away by themselves.
  virtual void notify(Tone tone, std::string_view message) = 0;
  virtual void dismiss_notice() = 0;
  virtual void download(std::string_view file_name, std::string_view content) = 0;
  /// Puts `text` on the clipboard. `what` names it in the notice that follows, as in "Entry
  /// copied."
  virtual void copy(std::string_view text, std::string_view what) = 0;
  /// Copies the page's address, with `fragment` after its #. `what` names the link in the notice
  /// that follows.
  virtual void share(std::string_view fragment, std::string_view what) = 0;
  /// The page's address, with `fragment` after its #.
  virtual std::string address_of(std::string_view fragment) = 0;
  /// Opens the browser's file picker.
  virtual void choose_files() = 0;
  /// Whether the browser tab is out of sight.
  virtual bool hidden() = 0;

  /// What other tabs have changed in the browser's storage since the last call. The first call
  /// gives every record.
  virtual StoreChange read_store() = 0;
  /// Writes `change` to the browser's storage. If that fails, the user is told.
  virtual void write_store(const StoreChange& change) = 0;
  /// A short text that says which documents this browser tab is on, and lasts over a reload. A new
  /// tab gets the latest that any tab remembered.
  virtual std::string recall_place() = 0;
  virtual void remember_place(std::string_view place) = 0;
  /// Whether this browser tab has just been opened, and not reloaded.
  virtual bool is_new_tab() = 0;
  /// Adds an entry to the browser's history. When Back or Forward leads to it, the browser gives
  /// `screen` to `Workspace::return_to`.
  virtual void add_to_history(std::string_view screen) = 0;
  /// Names the browser's tab, and the present entry of its history.
  virtual void set_title(std::string_view title) = 0;
  /// The text that Sightline's first release, which had no Library, saved in the browser's
  /// localStorage. `key` is a puzzle's id for its saved work, or "tab" for the id of the puzzle
  /// that was on screen. Empty if there is no such text.
  virtual std::string first_release_text(std::string_view key) = 0;

  /// The time, in milliseconds since 1970.
  virtual std::uint64_t now() = 0;
  virtual int minutes_ahead_of_utc() = 0;
  /// A random text, long enough that no other tab or browser will ever make the same.
  virtual std::string fresh_key() = 0;
  /// A random seed, for a puzzle that nobody else has had.
  std::uint32_t fresh_seed() {
    std::uint64_t seed = 0;
    for (const unsigned char letter : fresh_key()) seed = scramble(seed + letter);
    return static_cast<std::uint32_t>(seed);
  }

  /// How many jobs can work at full speed at once.
  virtual std::size_t cores() = 0;
  /// Starts a job in a worker, and returns the job's number, which is never 0. The listener hears
  /// nothing more once the job is cancelled.
  virtual int start_job(std::string_view kind, std::string_view request, JobListener& listener) = 0;
  virtual void tell_job(int job, std::string_view message) = 0;
  virtual void cancel_job(int job) = 0;

  /// Starts to fetch Python, and tells the listener how far that has got. There is one Python, so
  /// any other listener is told that it has failed.
  virtual void prepare_python(PythonListener& listener) = 0;
  /// Runs a program for the listener that `prepare_python` was last given.
  virtual void run_python(const PythonRequest& request) = 0;
  /// Ends any run of this listener's, which then hears nothing more.
  virtual void stop_python(PythonListener& listener) = 0;
};

}  // namespace sightline::web
