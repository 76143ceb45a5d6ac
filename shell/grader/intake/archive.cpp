#include "shell/grader/intake/archive.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <fstream>
#include <memory>
#include <stdexcept>

#include "shell/io/exit_status.hpp"
#include "shell/io/folders.hpp"
#include "shell/io/interrupt.hpp"

namespace sightline::grader {
namespace {

namespace fs = std::filesystem;
using Archive = std::unique_ptr<archive, int (*)(archive*)>;

/// How many bytes are read from an archive at a time.
constexpr std::size_t kBlockBytes = 1 << 16;

class BadArchive : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Switches to a UTF-8 locale. libarchive gives file names in the locale's encoding, and the
/// default locale has no accented letters.
void use_utf8_names() {
  if (std::setlocale(LC_CTYPE, "C.UTF-8") == nullptr) {
    static_cast<void>(std::setlocale(LC_CTYPE, "en_US.UTF-8"));
  }
}

std::string error_of(const Archive& source) {
  const char* message = archive_error_string(source.get());
  return message == nullptr ? "it is damaged" : message;
}

void spend(std::int64_t& left, std::int64_t amount, const std::string& what) {
  left -= amount;
  if (left < 0) throw BadArchive("it is refused as an archive bomb, having too many " + what);
}

/// Why an entry of an archive must not be unpacked. Empty if it may be.
std::string objection_to(archive_entry* entry, const fs::path& path) {
  if (path.has_root_path() || std::find(path.begin(), path.end(), "..") != path.end()) {
    return "its path escapes from the archive";
  }
  const auto type = archive_entry_filetype(entry);
  if (type == AE_IFLNK || archive_entry_hardlink(entry) != nullptr) return "it is a link";
  return type == AE_IFREG || type == AE_IFDIR ? "" : "it is neither a file nor a folder";
}

void extract(const Archive& source, archive_entry* entry, const fs::path& to, UnpackQuota& quota) {
  fs::create_directories(to.parent_path());
  std::ofstream file(to, std::ios::binary);
  if (!file) throw BadArchive("no file can have the name " + name_of(to));
  std::array<char, kBlockBytes> block{};
  // Bytes are taken from the quota as they are read, since the size in a header may be a lie.
  while (const auto size = archive_read_data(source.get(), block.data(), block.size())) {
    if (size < 0) throw BadArchive(error_of(source));
    spend(quota.bytes, size, "bytes");
    file.write(block.data(), size);
  }
  file.close();
  if (!file) throw Refusal(to.string() + ": cannot be written; set TMPDIR to a folder with room");
  if ((archive_entry_perm(entry) & static_cast<unsigned>(fs::perms::owner_exec)) != 0) {
    fs::permissions(to, fs::perms::owner_exec, fs::perm_options::add);
  }
}

void extract_all(const Archive& source, const fs::path& folder, UnpackQuota& quota,
                 Unpacked& unpacked) {
  archive_entry* entry = nullptr;
  for (int status = 0; (status = archive_read_next_header(source.get(), &entry)) != ARCHIVE_EOF;) {
    stop_if_interrupted();
    if (status < ARCHIVE_WARN || archive_entry_pathname(entry) == nullptr) {
      throw BadArchive(error_of(source));
    }
    if (archive_entry_is_encrypted(entry) != 0) throw BadArchive("it needs a password");
    spend(quota.entries, 1, "files");
    std::string name = archive_entry_pathname(entry);
    std::ranges::replace(name, '\\', '/');
    if (const std::string objection = objection_to(entry, name); !objection.empty()) {
      spend(quota.bytes, std::max<std::int64_t>(0, archive_entry_size(entry)), "bytes");
      unpacked.refusals.push_back(name + " was refused: " + objection);
    } else if (archive_entry_filetype(entry) == AE_IFDIR || name.ends_with('/')) {
      fs::create_directories(folder / name);
    } else {
      extract(source, entry, folder / name, quota);
    }
  }
}

}  // namespace

bool has_libarchive() {
  return true;
}

Unpacked unpack(const fs::path& file, const fs::path& folder, UnpackQuota& quota) {
  use_utf8_names();
  const Archive source(archive_read_new(), archive_read_free);
  // Only the formats that people hand in are enabled. Some of the others can name files on our disk
  // for libarchive to read.
  for (const auto support : {archive_read_support_format_zip, archive_read_support_format_tar,
                             archive_read_support_format_7zip, archive_read_support_format_rar,
                             archive_read_support_format_rar5, archive_read_support_filter_gzip,
                             archive_read_support_filter_bzip2, archive_read_support_filter_xz,
                             archive_read_support_filter_zstd}) {
    support(source.get());
  }
  Unpacked unpacked;
  fs::create_directories(folder);
  try {
    unpacked.recognised =
        archive_read_open_filename(source.get(), file.string().c_str(), kBlockBytes) == ARCHIVE_OK;
    if (!unpacked.recognised) throw BadArchive(error_of(source));
    extract_all(source, folder, quota, unpacked);
    return unpacked;
  } catch (const BadArchive& bad) {
    unpacked.failure = bad.what();
  } catch (const fs::filesystem_error& error) {
    unpacked.failure = error.code().message();
  }
  fs::remove_all(folder);
  fs::create_directory(folder);
  return unpacked;
}

std::string zip(const std::vector<ZipEntry>& entries) {
  use_utf8_names();
  std::string bytes;
  const auto append = [](archive*, void* text, const void* block, std::size_t size) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(block), size);
    return static_cast<la_ssize_t>(size);
  };
  const Archive sink(archive_write_new(), archive_write_free);
  const auto check = [&](la_ssize_t status) {
    if (status < 0) throw Refusal("cannot make the zip: " + error_of(sink));
  };
  check(archive_write_set_format_zip(sink.get()));
  check(archive_write_set_options(sink.get(), "hdrcharset=UTF-8"));
  check(archive_write_set_bytes_in_last_block(sink.get(), 1));
  check(archive_write_open(sink.get(), &bytes, nullptr, append, nullptr));
  for (const ZipEntry& each : entries) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    archive_entry_set_pathname(entry.get(), each.name.c_str());
    archive_entry_set_filetype(entry.get(), AE_IFREG);
    archive_entry_set_perm(entry.get(), each.executable ? 0755 : 0644);
    archive_entry_set_size(entry.get(), static_cast<la_int64_t>(each.bytes.size()));
    check(archive_write_header(sink.get(), entry.get()));
    check(archive_write_data(sink.get(), each.bytes.data(), each.bytes.size()));
  }
  check(archive_write_close(sink.get()));
  return bytes;
}

}  // namespace sightline::grader
