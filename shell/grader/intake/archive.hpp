#pragma once

// Reading and writing archives. All use of libarchive, which a build may lack, is behind this.

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace sightline::grader {

/// False if this program was built without libarchive. `unpack` and `zip` then throw `Refusal`.
bool has_libarchive();

/// How much may still be unpacked, as a guard against archive bombs. An archive and the archives
/// inside it draw on one quota, so nesting cannot multiply it.
struct UnpackQuota {
  std::int64_t bytes = 0;    ///< The bytes that unpacked files may still take.
  std::int64_t entries = 0;  ///< How many more files and folders may be unpacked.
};

/// How the unpacking of an archive went.
struct Unpacked {
  bool recognised = true;             ///< False if the file is in no archive format that we read.
  std::string failure;                ///< Why nothing was unpacked. Empty if it went well.
  std::vector<std::string> refusals;  ///< A sentence for each entry that was left out.
};

/// Unpacks `file` into `folder`, which must be new or empty, and takes what it writes from `quota`.
/// Only folders and regular files are made, so nothing can be written through a link.
Unpacked unpack(const std::filesystem::path& file, const std::filesystem::path& folder,
                UnpackQuota& quota);

struct ZipEntry {
  std::string name;
  std::string bytes;
  bool executable = false;
};

/// The bytes of a zip file that holds `entries`. Throws `Refusal`.
std::string zip(const std::vector<ZipEntry>& entries);

}  // namespace sightline::grader
