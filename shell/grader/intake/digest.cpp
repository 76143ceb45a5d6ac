#include "shell/grader/intake/digest.hpp"

#include <boost/uuid/name_generator_sha1.hpp>
#include <boost/uuid/uuid_io.hpp>

#include <algorithm>
#include <array>
#include <fstream>
#include <vector>

#include "shell/io/folders.hpp"

namespace sightline::grader {
namespace {

namespace fs = std::filesystem;
using boost::uuids::name_generator_sha1;
using boost::uuids::uuid;

/// The digest of a file's contents. It is taken block by block, each block's digest salting the
/// next, so that a file of any size takes little memory.
std::string digest_of_file(const fs::path& file) {
  std::ifstream stream(file, std::ios::binary);
  if (!stream) return "unreadable";
  std::array<char, 1 << 16> block;
  uuid digest{};
  while (stream.read(block.data(), block.size()).gcount() > 0) {
    digest = name_generator_sha1(digest)(block.data(), stream.gcount());
  }
  return to_string(digest);
}

}  // namespace

std::string digest_of(std::string_view bytes) {
  return to_string(name_generator_sha1(uuid{})(bytes.data(), bytes.size()));
}

std::string list_with_digests(const fs::path& path, const std::string& name) {
  std::error_code error;
  const fs::file_status status = fs::symlink_status(path, error);
  if (fs::is_regular_file(status)) return name + ' ' + digest_of_file(path) + '\n';
  if (fs::is_symlink(status)) return name + " -> " + fs::read_symlink(path).string() + '\n';
  std::vector<std::string> inside;
  for (const auto& entry : fs::directory_iterator(path, error))
    inside.push_back(name_of(entry.path()));
  std::ranges::sort(inside);
  std::string listing;
  for (const std::string& each : inside) {
    if (each == ".git" || each == "__MACOSX" || each == "__pycache__" || each == ".DS_Store")
      continue;
    listing += list_with_digests(path / each, name.empty() ? each : name + '/' + each);
  }
  return listing;
}

}  // namespace sightline::grader
