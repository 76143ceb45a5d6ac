// Passes the pointer and the keys to ImGui, and the widgets' HTML elements to the page. `Surface`
// in shell/page/surface.ts declares these functions in TypeScript.

#include <emscripten/bind.h>
#include <imgui.h>

#include <array>
#include <cfloat>
#include <string>
#include <string_view>
#include <utility>

#include "web/bindings/screen.hpp"
#include "web/ui/toolkit/frame.hpp"
#include "web/ui/toolkit/input.hpp"
#include "web/ui/toolkit/mirror.hpp"
#include "web/ui/toolkit/theme.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web {
namespace {

ImGuiKey key_named(std::string_view name) {
  constexpr std::array<std::pair<std::string_view, ImGuiKey>, 14> kKeys{{
      {"Tab", ImGuiKey_Tab},
      {"ArrowLeft", ImGuiKey_LeftArrow},
      {"ArrowRight", ImGuiKey_RightArrow},
      {"ArrowUp", ImGuiKey_UpArrow},
      {"ArrowDown", ImGuiKey_DownArrow},
      {"PageUp", ImGuiKey_PageUp},
      {"PageDown", ImGuiKey_PageDown},
      {"Home", ImGuiKey_Home},
      {"End", ImGuiKey_End},
      {"Delete", ImGuiKey_Delete},
      {"Backspace", ImGuiKey_Backspace},
      {" ", ImGuiKey_Space},
      {"Enter", ImGuiKey_Enter},
      {"Escape", ImGuiKey_Escape},
  }};
  for (const auto& [known, code] : kKeys) {
    if (name == known) return code;
  }
  if (name.size() != 1 || name[0] < 'a' || name[0] > 'z') return ImGuiKey_None;
  return static_cast<ImGuiKey>(ImGuiKey_A + (name[0] - 'a'));
}

void point(float x, float y, bool touch) {
  ImGui::GetIO().AddMouseSourceEvent(touch ? ImGuiMouseSource_TouchScreen : ImGuiMouseSource_Mouse);
  ImGui::GetIO().AddMousePosEvent(x / zoom(), y / zoom());
}

void leave() {
  ImGui::GetIO().AddMousePosEvent(-FLT_MAX, -FLT_MAX);
}

void mouse_button(int index, bool down) {
  ImGui::GetIO().AddMouseButtonEvent(index, down);
}

void abandon_press() {
  input().pinch.active = true;
  leave();
  mouse_button(ImGuiMouseButton_Left, false);
}

void wheel(float notches) {
  input().wheel += notches;
}

void pinch(float x, float y, float moved_x, float moved_y, float spread) {
  FrameInput::Pinch& total = input().pinch;
  total = {true, ImVec2(x, y) / zoom(), total.moved + (ImVec2(moved_x, moved_y) / zoom()),
           total.spread * spread};
}

void modifiers(bool control, bool shift) {
  ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, control);
  ImGui::GetIO().AddKeyEvent(ImGuiMod_Shift, shift);
}

bool key(const std::string& name, bool down) {
  const ImGuiKey code = key_named(name);
  if (code != ImGuiKey_None) ImGui::GetIO().AddKeyEvent(code, down);
  return code != ImGuiKey_None;
}

void type(const std::string& text) {
  ImGui::GetIO().AddInputCharactersUTF8(text.c_str());
}

void blur() {
  ImGui::GetIO().ClearInputKeys();
  ImGui::GetIO().ClearInputMouse();
}

void report(mirror::Key key, int event, std::string value) {
  mirror::report(key, static_cast<mirror::Event>(event), std::move(value));
}

}  // namespace

EMSCRIPTEN_BINDINGS(surface) {
  using emscripten::function;
  function("applyTheme", &apply_theme);
  function("forgetContext", &Screen::forget_context);
  function("point", &point);
  function("leave", &leave);
  function("button", &mouse_button);
  function("abandonPress", &abandon_press);
  function("wheel", &wheel);
  function("pinch", &pinch);
  function("modifiers", &modifiers);
  function("key", &key);
  function("type", &type);
  function("shortcutsOn", +[] { return shortcuts_on(); });
  function("setShortcuts", +[](bool on) { shortcuts_on() = on; });
  function("textPercent", &text_percent);
  function("setTextPercent", &set_text_percent);
  function("zoom", &zoom);
  function("blur", &blur);
  function("inputPending", &input_pending);
  function("mirror", &mirror::serialise);
  function("report", &report);
}

}  // namespace sightline::web
