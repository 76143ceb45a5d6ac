#include "web/ui/toolkit/mirror.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <deque>
#include <unordered_map>
#include <utility>
#include <vector>

#include "web/ui/toolkit/input.hpp"

namespace sightline::web::mirror {
namespace {

constexpr char kEndOfField = '\x1F';
constexpr char kEndOfElement = '\x1E';

struct Report {
  Key key;
  Event event;
  std::string value;
};

struct Frame {
  std::deque<Element> elements;  // A deque, since elements point at each other.
  std::vector<std::pair<ImGuiWindow*, Element*>> windows;
  std::vector<std::pair<ImGuiWindow*, Element*>> open_groups;
  std::unordered_map<Key, int> repeats;
  Element* last_control = nullptr;
  ImGuiWindow* last_control_window = nullptr;
};

struct State {
  Frame frame;
  std::vector<Report> reports;
  std::string published;
  Key wants_focus = 0;
  Key touched = 0;
};

State& state() {
  static State current;
  return current;
}

Element& container_in(ImGuiWindow* window);

Element& element_of(ImGuiWindow* window) {
  Frame& frame = state().frame;
  for (const auto& [known, element] : frame.windows) {
    if (known == window) return *element;
  }
  const bool child = (window->Flags & ImGuiWindowFlags_ChildWindow) != 0;
  Element* parent = child ? &container_in(window->ParentWindow) : nullptr;
  Element& element = frame.elements.emplace_back(Element{.key = window->ID,
                                                         .min = window->Pos,
                                                         .max = window->Pos + window->Size,
                                                         .parent = parent,
                                                         .scroll = window->Scroll.y});
  if (window->ScrollMax.y > 0 && (window->Flags & ImGuiWindowFlags_NoScrollWithMouse) == 0) {
    element.set_number("data-scroll", std::lround(window->Scroll.y))
        .set_number("data-height", std::lround(window->Size.y + window->ScrollMax.y));
  }
  frame.windows.emplace_back(window, &element);
  return element;
}

Element& container_in(ImGuiWindow* window) {
  const auto& groups = state().frame.open_groups;
  const auto group = std::find_if(groups.rbegin(), groups.rend(),
                                  [window](const auto& open) { return open.first == window; });
  return group != groups.rend() ? *group->second : element_of(window);
}

bool has_box(const Element& element) {
  return element.max.x > element.min.x;
}

/// Appends `text` and a separator. Any separator within `text` becomes a space, so that a user's
/// text cannot pass for one.
void append_field(std::string& to, std::string_view text) {
  for (const char byte : text) to += byte == kEndOfField || byte == kEndOfElement ? ' ' : byte;
  to += kEndOfField;
}

/// The element's left, top, width and height, as text. They are relative to its parent's content,
/// so that scrolling changes no box.
std::string box_of(const Element& element) {
  if (!has_box(element)) return {};
  const Element* parent = element.parent;
  const ImVec2 corner =
      element.min - (parent != nullptr ? parent->min - ImVec2(0, parent->scroll) : ImVec2());
  const ImVec2 size = element.max - element.min;
  std::string box;
  for (const float length : {corner.x, corner.y, size.x, size.y}) {
    box += std::to_string(std::lround(length * 16)) + ' ';  // In sixteenths of a pixel.
  }
  return box;
}

}  // namespace

Element& Element::set(std::string_view attribute, std::string_view value) {
  append_field(attributes, attribute);
  append_field(attributes, value);
  return *this;
}

Element& Element::set_flag(std::string_view attribute, bool on) {
  return set(attribute, on ? "true" : "false");
}

Element& Element::set_number(std::string_view attribute, std::uint64_t number) {
  return set(attribute, std::to_string(number));
}

Element& Element::is(std::string_view role, std::string_view name) {
  set("role", role);
  return name.empty() ? *this : set("aria-label", name);
}

void Element::describe(std::string_view detail) {
  if (detail.empty() || detail == text || description.find(detail) != std::string::npos) return;
  description.append(description.empty() ? "" : "\n").append(detail);
}

Element& add(const char* tag, std::string_view identity, ImVec2 min, ImVec2 max) {
  Frame& frame = state().frame;
  ImGuiWindow* window = ImGui::GetCurrentWindowRead();
  Element& parent = container_in(window);
  // The key depends on the parent too, as an HTML element that changed parents would lose the
  // focus.
  const Key scope = ImHashStr(tag, 0, window->IDStack.back() + parent.key);
  Key key = ImHashData(identity.data(), identity.size(), scope);
  key += frame.repeats[key]++;
  return frame.elements.emplace_back(
      Element{.key = key, .tag = tag, .min = min, .max = max, .parent = &parent});
}

Element& add_control(const char* tag, std::string_view identity) {
  Element& control = add(tag, identity, ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
  if ((ImGui::GetCurrentContext()->CurrentItemFlags & ImGuiItemFlags_Disabled) != 0) {
    // The `disabled` attribute is not used, since it would drop the focus if the control has it.
    control.set_flag("aria-disabled", true).set("tabindex", "-1");
    if (std::string_view(tag) == "input") control.set("readonly", "");
  }
  state().frame.last_control = &control;
  state().frame.last_control_window = ImGui::GetCurrentWindowRead();
  return control;
}

void add_text(const char* tag, std::string_view text, ImVec2 min, ImVec2 max) {
  const Frame& frame = state().frame;
  if (frame.last_control_window == ImGui::GetCurrentWindowRead() &&
      ImRect(frame.last_control->min, frame.last_control->max).Contains((min + max) / 2)) {
    frame.last_control->describe(text);
  } else if (!text.empty()) {
    add(tag, "", min, max).text = text;
  }
}

Element& last_control() {
  return *state().frame.last_control;
}

Element& window() {
  return element_of(ImGui::GetCurrentWindowRead());
}

Group::Group(Element& element) {
  state().frame.open_groups.emplace_back(ImGui::GetCurrentWindowRead(), &element);
}

Group::Group(std::string_view role, std::string_view name)
    : Group(add("div", std::string(role).append(name)).is(role, name)) {}

Group::~Group() {
  Frame& frame = state().frame;
  Element& group = *frame.open_groups.back().second;
  frame.open_groups.pop_back();
  if (has_box(group)) return;
  for (auto child = frame.elements.rbegin(); &*child != &group; ++child) {
    if (child->parent != &group || !has_box(*child)) continue;
    const bool first = !has_box(group);
    group.min = first ? child->min : ImMin(group.min, child->min);
    group.max = first ? child->max : ImMax(group.max, child->max);
  }
}

void report(Key key, Event event, std::string value) {
  if (event == Event::Touch) {
    state().touched = key;
  } else if (event != Event::Scroll) {
    state().reports.push_back({key, event, std::move(value)});
  } else if (ImGuiWindow* window = ImGui::FindWindowByID(key)) {
    window->Scroll.y = std::strtof(value.c_str(), nullptr);
  }
}

std::optional<std::string> received(const Element& element, Event event) {
  std::optional<std::string> latest;
  for (const Report& report : state().reports) {
    if (report.key == element.key && report.event == event) latest = report.value;
  }
  return latest;
}

void focus(const Element& element) {
  state().wants_focus = element.key;
}

std::optional<Touched> touched() {
  const Element& here = window();
  const auto& elements = state().frame.elements;
  const auto control = std::ranges::find(elements, state().touched, &Element::key);
  if (control == elements.end()) return std::nullopt;
  float depth = control->min.y - here.min.y;
  for (const Element* outer = control->parent; outer != nullptr; outer = outer->parent) {
    depth += outer->scroll;
    if (outer != &here) continue;
    return Touched{control->key, depth, control->max.y > here.min.y && control->min.y < here.max.y};
  }
  return std::nullopt;
}

void forget_touch() {
  state().touched = 0;
}

void begin_frame() {
  state().frame = {};
}

void end_frame() {
  state().reports.clear();
  for (const auto& [window, element] : state().frame.windows) {
    // ImGui will scroll this window only in the next frame.
    if (window->ScrollTarget.y != FLT_MAX) keep_drawing();
  }
}

std::string serialise() {
  std::string all;
  all.reserve(state().published.size());
  const Key wants_focus = std::exchange(state().wants_focus, 0);
  for (const Element& element : state().frame.elements) {
    append_field(all, std::to_string(element.key));
    append_field(all, element.parent != nullptr ? std::to_string(element.parent->key) : "");
    append_field(all, element.tag);
    append_field(all, box_of(element));
    append_field(all, element.text);
    all += element.attributes;
    if (!element.description.empty()) {
      append_field(all, "aria-description");
      append_field(all, element.description);
    }
    if (element.key == wants_focus) {
      append_field(all, "data-wants-focus");
      append_field(all, "");
    }
    all.back() = kEndOfElement;
  }
  // Nothing is sent if nothing has changed, since making a JavaScript string of thousands of cells
  // would take most of a frame.
  if (all == state().published) return {};
  state().published = all;
  return all;
}

}  // namespace sightline::web::mirror
