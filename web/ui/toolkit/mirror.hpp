#pragma once

// A canvas means nothing to a screen reader or to the Tab key. So each widget also publishes an
// HTML element, which shell/page/mirror.ts keeps, unseen, exactly over its picture. The browser
// then owns what it does best (focus, scrolling, editing text, telling a tap from a swipe) and
// reports what happens to each element. ImGui's windows are mirrored without being asked.

#include <imgui.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sightline::web::mirror {

/// Names an element from frame to frame.
using Key = ImGuiID;

struct Element {
  Key key = 0;
  const char* tag = "div";
  ImVec2 min;  ///< On the screen. An element without a box is placed by the style sheet.
  ImVec2 max;
  std::string text{};
  std::string description{};
  std::string attributes{};
  Element* parent = nullptr;
  float scroll = 0;  ///< How far its children have moved up.

  Element& set(std::string_view attribute, std::string_view value);
  Element& set_flag(std::string_view attribute, bool on);
  Element& set_number(std::string_view attribute, std::uint64_t number);
  /// Sets the element's ARIA role, and its name if it has one.
  Element& is(std::string_view role, std::string_view name = {});
  void describe(std::string_view detail);
};

/// Adds an element to the current group or window. `identity` is an ImGui label, and may repeat.
Element& add(const char* tag, std::string_view identity, ImVec2 min = {}, ImVec2 max = {});
/// The same for a control that fills the last ImGui item, and is disabled along with it.
Element& add_control(const char* tag, std::string_view identity);
/// Text that is drawn on top of the last control becomes its description. Any other text becomes an
/// element.
void add_text(const char* tag, std::string_view text, ImVec2 min, ImVec2 max);
Element& last_control();
Element& window();

/// While it lives, new elements go inside one element, which grows round them if it has no box.
class Group {
 public:
  explicit Group(Element& element);
  explicit Group(std::string_view role, std::string_view name = {});
  Group(const Group&) = delete;
  Group& operator=(const Group&) = delete;
  ~Group();
};

/// What the browser reports. shell/page/modules.ts lists them in the same order.
enum class Event : std::uint8_t { Press, Edit, Focus, Leave, Scroll, Touch };

void report(Key key, Event event, std::string value);
/// The value of that event, if the browser reported it for this element in this frame.
std::optional<std::string> received(const Element& element, Event event);
inline bool pressed(const Element& element) {
  return received(element, Event::Press).has_value();
}

/// Moves the browser's focus.
void focus(const Element& element);

/// A control on which a pointer came down.
struct Touched {
  Key key = 0;
  float depth = 0;  ///< From the top of the window's content, as if nothing were scrolled.
  bool in_view = false;
};
/// The control on which a pointer last came down, if it has been drawn in the current window in
/// this frame.
std::optional<Touched> touched();
void forget_touch();

void begin_frame();
void end_frame();
/// The last frame's elements, parents first, in the form that shell/page/mirror.ts reads.
/// Empty if nothing has changed.
std::string serialise();

}  // namespace sightline::web::mirror
