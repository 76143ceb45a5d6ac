// Stands in for archive.cpp in a build without libarchive, such as a cross-compiled one.

#include "shell/grader/intake/archive.hpp"
#include "shell/io/exit_status.hpp"

namespace sightline::grader {

bool has_libarchive() {
  return false;
}

Unpacked unpack(const std::filesystem::path& /*file*/, const std::filesystem::path& /*folder*/,
                UnpackQuota& /*quota*/) {
  throw Refusal("this lizards was built without libarchive, and cannot read an archive");
}

std::string zip(const std::vector<ZipEntry>& /*entries*/) {
  throw Refusal("this lizards was built without libarchive, and cannot write a zip");
}

}  // namespace sightline::grader
