// The module that the page loads. shell/page/modules.ts describes it from the other side.

#include <emscripten/bind.h>
#include <imgui_internal.h>

#include <optional>
#include <string>
#include <vector>

#include "web/bindings/browser_host.hpp"
#include "web/bindings/events.hpp"
#include "web/bindings/screen.hpp"
#include "web/ui/app/app.hpp"
#include "web/ui/toolkit/input.hpp"
#include "web/ui/toolkit/probe.hpp"
#include "web/ui/toolkit/theme.hpp"

namespace sightline::web {
namespace {

using emscripten::val;

class Page {
 public:
  explicit Page(val host) : host_(std::move(host)) {}

  bool start(const std::string& regular_font, const std::string& bold_font) {
    if (!screen_.open(regular_font, bold_font)) return false;
    ImGuiPlatformIO& platform = ImGui::GetPlatformIO();
    platform.Platform_ClipboardUserData = &host_;
    platform.Platform_GetClipboardTextFn = nullptr;  // Pasted text arrives as if typed.
    platform.Platform_SetClipboardTextFn = [](ImGuiContext* context, const char* text) {
      static_cast<BrowserHost*>(context->PlatformIO.Platform_ClipboardUserData)->copy(text, "Text");
    };
    app_.emplace(host_);
    return true;
  }

  /// Returns whether another frame is wanted.
  bool frame(bool paint) {
    input().finger_taken = input().wants_digits = input().wants_frame = false;
    probe::begin_frame();
    screen_.begin_frame();
    app_->draw();
    Screen::end_frame(paint);
    input().pinch = {};
    return input().wants_frame || events::pending();
  }

  void resize(int width, int height, float zoom) { screen_.resize(width, height, zoom); }
  void add_file(std::string name, std::string bytes) {
    files_.push_back({std::move(name), std::move(bytes)});
  }
  void open_files() { app_->workspace().open(std::exchange(files_, {})); }
  void refuse(std::string message) { app_->workspace().refuse(std::move(message)); }
  void follow(const std::string& fragment) { app_->workspace().follow(fragment); }
  void save() { app_->workspace().save(); }
  std::string summary() { return app_->workspace().summary(); }
  void job_reported(int job, const std::string& report, bool last) {
    host_.job_reported(job, report, last);
  }
  void job_failed(int job, const std::string& reason) { host_.job_failed(job, reason); }

 private:
  BrowserHost host_;
  Screen screen_;
  std::optional<App> app_;
  std::vector<File> files_;
};

/// The `inputmode` for the field being typed in, or nothing.
std::string text_wanted() {
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  if (context.ActiveId == 0 || context.InputTextState.ID != context.ActiveId) return "";
  return input().wants_digits ? "numeric" : "text";
}

std::string cursor() {
  switch (ImGui::GetMouseCursor()) {
    case ImGuiMouseCursor_Hand: return "pointer";
    case ImGuiMouseCursor_TextInput: return "text";
    case ImGuiMouseCursor_ResizeAll: return "move";
    default: return "default";
  }
}

val rectangle(ImVec2 min, ImVec2 max) {
  return val::array(std::vector{min.x, min.y, max.x, max.y});
}

val probed_widgets() {
  val widgets = val::array();
  for (const probe::Widget& widget : probe::frame().widgets) {
    val entry = val::object();
    entry.set("name", widget.name);
    entry.set("box", rectangle(widget.min, widget.max));
    entry.set("clip", rectangle(widget.clip_min, widget.clip_max));
    entry.set("enabled", widget.enabled);
    entry.set("value", widget.value);
    widgets.call<void>("push", entry);
  }
  return widgets;
}

std::string probed_text() {
  return probe::frame().text;
}

}  // namespace

EMSCRIPTEN_BINDINGS(app) {
  using emscripten::function;
  emscripten::class_<Page>("Page")
      .constructor<val>()
      .function("start", &Page::start)
      .function("frame", &Page::frame)
      .function("resize", &Page::resize)
      .function("addFile", &Page::add_file)
      .function("openFiles", &Page::open_files)
      .function("refuse", &Page::refuse)
      .function("follow", &Page::follow)
      .function("save", &Page::save)
      .function("summary", &Page::summary)
      .function("jobReported", &Page::job_reported)
      .function("jobFailed", &Page::job_failed);
  emscripten::constant("largestFile", static_cast<double>(kPageLimits.file_bytes));
  function("applyTheme", &apply_theme);
  function("forgetContext", &Screen::forget_context);
  function("textWanted", &text_wanted);
  function("cursor", &cursor);
  function("point", &events::point);
  function("leave", &events::leave);
  function("button", &events::button);
  function("abandonPress", &events::abandon_press);
  function("wheel", &events::wheel);
  function("pinch", &events::pinch);
  function("modifiers", &events::modifiers);
  function("key", &events::key);
  function("type", &events::type);
  function("blur", &events::blur);
  function("inputPending", &events::pending);
  function("enableProbe", &probe::enable);
  function("probedWidgets", &probed_widgets);
  function("probedText", &probed_text);
}

}  // namespace sightline::web
