#pragma once

#include <string_view>

struct GLFWwindow;

namespace sightline::web {

/// The canvas, its WebGL context and ImGui. There is one, and it lasts as long as the page.
class Screen {
 public:
  /// Sets up WebGL and ImGui, with the bytes of two font files. False if the browser has no WebGL
  /// 2.
  bool open(std::string_view regular_font, std::string_view bold_font);
  /// Sets the canvas's size, in CSS pixels.
  void resize(int width, int height);
  static void begin_frame();
  /// Ends ImGui's frame, and draws it if `paint`, which a frame that only handles input can skip.
  /// Returns whether another frame is wanted.
  static bool end_frame(bool paint);
  /// Lets go of everything on the graphics card. The next frame makes it all again.
  static void forget_context();

 private:
  GLFWwindow* window_ = nullptr;
};

}  // namespace sightline::web
