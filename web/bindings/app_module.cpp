// The WebAssembly module that the page loads. shell/page/modules.ts declares its interface in
// TypeScript.

#include <emscripten/bind.h>

#include <optional>
#include <string>
#include <vector>

#include "web/bindings/browser_host.hpp"
#include "web/bindings/screen.hpp"
#include "web/ui/app/app.hpp"

namespace sightline::web {
namespace {

using emscripten::val;

class Page {
 public:
  explicit Page(val host) : host_(std::move(host)) {}

  bool start(const std::string& regular_font, const std::string& bold_font) {
    if (!screen_.open(regular_font, bold_font)) return false;
    app_.emplace(host_);
    return true;
  }

  /// Runs one frame of ImGui, and draws it on the canvas if `paint`. Returns whether another frame
  /// is wanted.
  bool frame(bool paint) {
    Screen::begin_frame();
    app_->draw();
    return Screen::end_frame(paint);
  }

  void resize(int width, int height) { screen_.resize(width, height); }
  void add_file(std::string name, std::string bytes) {
    files_.push_back({std::move(name), std::move(bytes)});
  }
  void add_unread(std::string message) { unread_.push_back(std::move(message)); }
  void open_files() {
    app_->workspace().open(std::exchange(files_, {}), std::exchange(unread_, {}));
  }
  bool follow(const std::string& fragment) { return app_->workspace().follow(fragment); }
  void return_to(const std::string& screen) { app_->workspace().return_to(screen); }
  void save() { app_->workspace().save(); }
  void refresh() { app_->workspace().refresh(); }
  std::string summary() { return app_->workspace().summary(); }
  void job_reported(int job, const std::string& report, bool last) {
    host_.job_reported(job, report, last);
  }
  void job_failed(int job, const std::string& reason) { host_.job_failed(job, reason); }
  void python_progressed(int percent) { host_.python_progressed(percent); }
  void python_ended(const val& result) { host_.python_ended(result); }
  void python_failed(const std::string& reason) { host_.python_failed(reason); }

 private:
  BrowserHost host_;
  Screen screen_;
  std::optional<App> app_;
  std::vector<File> files_;
  std::vector<std::string> unread_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(app) {
  emscripten::class_<Page>("Page")
      .constructor<val>()
      .function("start", &Page::start)
      .function("frame", &Page::frame)
      .function("resize", &Page::resize)
      .function("addFile", &Page::add_file)
      .function("openFiles", &Page::open_files)
      .function("addUnread", &Page::add_unread)
      .function("follow", &Page::follow)
      .function("returnTo", &Page::return_to)
      .function("save", &Page::save)
      .function("refresh", &Page::refresh)
      .function("summary", &Page::summary)
      .function("jobReported", &Page::job_reported)
      .function("jobFailed", &Page::job_failed)
      .function("pythonProgressed", &Page::python_progressed)
      .function("pythonEnded", &Page::python_ended)
      .function("pythonFailed", &Page::python_failed);
  emscripten::constant("largestLibrary", static_cast<double>(kProgramLimits.file_bytes));
  emscripten::constant("largestFile", static_cast<double>(kPageLimits.file_bytes));
}

}  // namespace sightline::web
