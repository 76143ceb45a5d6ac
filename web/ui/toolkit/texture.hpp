#pragma once

#include <imgui.h>

#include <span>

namespace sightline::web {

/// Pixels on the graphics card: crisp when enlarged, averaged when shrunk, and repeating.
class Texture {
 public:
  Texture() = default;
  Texture(const Texture&) = delete;
  Texture& operator=(const Texture&) = delete;
  ~Texture();

  /// False before the first upload, and after the WebGL context was lost.
  bool ready() const;
  void upload(int width, int height, std::span<const ImU32> pixels);
  ImTextureID id() const { return name_; }

  /// Call when the WebGL context is lost.
  static void forget_all();

 private:
  unsigned name_ = 0;
  int context_ = 0;
};

}  // namespace sightline::web
