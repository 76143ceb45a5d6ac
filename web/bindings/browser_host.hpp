#pragma once

#include <emscripten/val.h>

#include <map>
#include <string>
#include <utility>

#include "web/ui/app/page_host.hpp"

namespace sightline::web {

/// Does what the C++ asks of the browser, by calling the JavaScript `Host` of
/// shell/page/modules.ts.
class BrowserHost : public PageHost {
 public:
  explicit BrowserHost(emscripten::val page) : page_(std::move(page)) {}

  void notify(Tone tone, std::string_view message) override;
  void dismiss_notice() override;
  void download(std::string_view file_name, std::string_view content) override;
  void download_png(std::string_view file_name, const Grid<std::uint32_t>& pixels) override;
  void copy(std::string_view text, std::string_view what) override;
  void share(std::string_view fragment, std::string_view what) override;
  std::string address_of(std::string_view fragment) override;
  void choose_files() override;
  bool hidden() override;
  void draw_after(int milliseconds) override;
  bool prefers_stillness() override;
  void show_licences() override;
  void show_guide(std::string_view name) override;
  void print(std::string_view html) override;
  void copy_embed(std::string_view fragment, std::string_view title) override;
  bool embedded() override;
  void open_in_new_tab(std::string_view fragment) override;
  std::string date_text(std::uint64_t milliseconds) override;
  StoreChange read_store() override;
  void write_store(const StoreChange& change) override;
  std::string recall_place() override;
  void remember_place(std::string_view place) override;
  bool is_new_tab() override;
  void add_to_history(std::string_view screen) override;
  void set_title(std::string_view title) override;
  std::string first_release_text(std::string_view key) override;
  std::uint64_t now() override;
  int minutes_ahead_of_utc() override;
  std::string fresh_key() override;
  std::size_t cores() override;
  int start_job(std::string_view kind, std::string_view request, JobListener& listener) override;
  void tell_job(int job, std::string_view message) override;
  void cancel_job(int job) override;
  void prepare_python(PythonListener& listener) override;
  void run_python(const PythonRequest& request) override;
  void stop_python(PythonListener& listener) override;

  void job_reported(int job, std::string_view report, bool last);
  void job_failed(int job, std::string_view reason);
  void python_progressed(int percent);
  /// `result` is a `ProgramResult` of shell/page/python/protocol.ts.
  void python_ended(const emscripten::val& result);
  void python_failed(std::string_view reason);

 private:
  emscripten::val page_;
  std::map<int, JobListener*> listeners_;
  int last_job_ = 0;
  PythonListener* python_listener_ = nullptr;
};

}  // namespace sightline::web
