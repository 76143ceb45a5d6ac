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

/// Identifies an HTML element from one frame to the next.
using Key = ImGuiID;

struct Element {
  Key key = 0;
  const char* tag = "div";
  /// The top left of the element's box on screen. An element without a box is placed by the style
  /// sheet.
  ImVec2 min;
  ImVec2 max;
  std::string text{};
  std::string description{};
  std::string attributes{};
  Element* parent = nullptr;
  float scroll = 0;  ///< How far the element's content is scrolled up, in pixels.

  Element& set(std::string_view attribute, std::string_view value);
  Element& set_flag(std::string_view attribute, bool on);
  Element& set_number(std::string_view attribute, std::uint64_t number);
  /// Sets the element's ARIA role, and its name if it has one.
  Element& is(std::string_view role, std::string_view name = {});
  void describe(std::string_view detail);
};

/// Adds an HTML element to the current group or window. `identity` tells it from its siblings, as
/// an ImGui label does, but may repeat.
Element& add(const char* tag, std::string_view identity, ImVec2 min = {}, ImVec2 max = {});
/// Adds an element that covers the last ImGui item, and is disabled if that item is.
Element& add_control(const char* tag, std::string_view identity);
/// Gives drawn text to screen readers. Text on top of the latest control becomes that control's
/// description, and any other text becomes an element.
void add_text(const char* tag, std::string_view text, ImVec2 min, ImVec2 max);
Element& last_control();
Element& window();

/// While a `Group` lives, new HTML elements go inside its element, which grows round them if it has
/// no box of its own.
class Group {
 public:
  explicit Group(Element& element);
  explicit Group(std::string_view role, std::string_view name = {});
  Group(const Group&) = delete;
  Group& operator=(const Group&) = delete;
  ~Group();
};

/// What the browser can report about an element. shell/page/surface.ts lists these in the same
/// order.
enum class Event : std::uint8_t { Press, Edit, Focus, Leave, Scroll, Touch };

void report(Key key, Event event, std::string value);
/// The value that came with `event`, such as a field's new text, if the browser reported it for
/// `element` in this frame.
std::optional<std::string> received(const Element& element, Event event);
inline bool pressed(const Element& element) {
  return received(element, Event::Press).has_value();
}

/// Moves the browser's keyboard focus to `element`.
void focus(const Element& element);

/// A control on which a pointer came down.
struct Touched {
  Key key = 0;
  /// How many pixels the control is below the top of the window's content, as if nothing were
  /// scrolled.
  float depth = 0;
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
