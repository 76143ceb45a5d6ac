#include "web/ui/toolkit/texture.hpp"

#include <GLES3/gl3.h>

namespace sightline::web {
namespace {

int& current_context() {
  static int context = 1;
  return context;
}

}  // namespace

Texture::~Texture() {
  if (ready()) glDeleteTextures(1, &name_);
}

bool Texture::ready() const {
  return context_ == current_context();
}

void Texture::forget_all() {
  ++current_context();
}

void Texture::upload(int width, int height, std::span<const ImU32> pixels) {
  if (!ready()) glGenTextures(1, &name_);
  context_ = current_context();
  glBindTexture(GL_TEXTURE_2D, name_);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               pixels.data());
  glGenerateMipmap(GL_TEXTURE_2D);
}

}  // namespace sightline::web
