#include "core/base/encoding.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "core/base/safe_text.hpp"
#include "core/base/transcode.hpp"
#include "core/base/unicode.hpp"

namespace sightline {
namespace {

using namespace std::string_view_literals;
using Form = Encoding::Form;
using TextPair = std::pair<std::string_view, std::string_view>;

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";

constexpr Charset kUtf16Little{"utf-16le", 1200, 2};
constexpr Charset kUtf16Big{"utf-16be", 1201, 2};
/// `Encoding::code_page` counts these.
constexpr auto kCodePages = std::to_array<Charset>({{"windows-1250", 1250},
                                                    {"windows-1251", 1251},
                                                    {"windows-1252", 1252},
                                                    {"windows-1253", 1253},
                                                    {"windows-1254", 1254},
                                                    {"windows-1257", 1257},
                                                    {"iso-8859-2", 28592},
                                                    {"iso-8859-15", 28605},
                                                    {"cp850", 850},
                                                    {"cp852", 852},
                                                    {"koi8-r", 20866},
                                                    {"macintosh", 10000}});

/// Browsers too read Latin-1 as Windows-1252, which only adds to it.
constexpr std::array<TextPair, 8> kAliases = {{{"latin1", "cp1252"},
                                               {"iso88591", "cp1252"},
                                               {"latin2", "iso88592"},
                                               {"latin9", "iso885915"},
                                               {"macroman", "macintosh"},
                                               {"ascii", "utf8"},
                                               {"utf8sig", "utf8"},
                                               {"utf16", "utf16le"}}};

/// What people open by mistake, by its first bytes.
constexpr std::array<TextPair, 6> kSignatures = {{{"PK\3\4", "a workbook, document or ZIP archive"},
                                                  {"\xD0\xCF\x11\xE0", "a workbook or document"},
                                                  {"%PDF-", "a PDF"},
                                                  {"{\\rtf", "rich text"},
                                                  {"\x89PNG", "a picture"},
                                                  {"\xFF\xD8\xFF", "a picture"}}};

std::string plain_name(std::string_view name) {
  std::string plain;
  for (const char letter : name) {
    if (letter == '-' || letter == '_' || letter == ' ') continue;
    plain += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  if (plain.starts_with("windows")) return "cp" + plain.substr("windows"sv.size());
  for (const auto& [alias, meaning] : kAliases) {
    if (plain == alias) return std::string(meaning);
  }
  return plain;
}

/// UTF-16 or UTF-32.
struct WideForm {
  std::size_t width = 2;
  bool big_endian = false;
};

std::optional<WideForm> wide_form_of(std::string_view bytes, Form named) {
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return WideForm{4, false};
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return WideForm{4, true};
  if (bytes.starts_with("\xFF\xFE")) return WideForm{2, false};
  if (bytes.starts_with("\xFE\xFF")) return WideForm{2, true};

  // Our files are mostly digits, so without a mark every other byte of UTF-16 is zero.
  const std::size_t units = std::min<std::size_t>(bytes.size() / 2, 256);
  std::array<std::size_t, 2> zeros{};
  for (std::size_t index = 0; index < 2 * units; ++index) {
    if (bytes[index] == '\0') ++zeros[index % 2];
  }
  const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
  if (more == 0) return std::nullopt;
  if (named == Form::Utf16Little || named == Form::Utf16Big) {
    return WideForm{2, named == Form::Utf16Big};
  }
  if (2 * more > units && 8 * fewer < units) return WideForm{2, zeros[0] > zeros[1]};
  return std::nullopt;
}

std::string from_wide(std::string_view file, WideForm form) {
  std::string bytes(file.substr(0, file.size() - (file.size() % form.width)));
  if (form.width == 2) return transcode(bytes, form.big_endian ? kUtf16Big : kUtf16Little);
  // UTF-32, which neither browsers nor Windows convert, is bare code points.
  std::string text;
  for (auto unit = bytes.begin(); unit != bytes.end(); unit += 4) {
    if (form.big_endian != (std::endian::native == std::endian::big)) std::reverse(unit, unit + 4);
    append_utf8(text, std::bit_cast<char32_t>(std::array{unit[0], unit[1], unit[2], unit[3]}));
  }
  return text;
}

std::string_view take_line(std::string_view& text) {
  const auto end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
  const std::string_view line = text.substr(0, end - text.begin() + 1);
  text.remove_prefix(line.size());
  return line;
}

/// A solution file is joined from files that many people saved, so a line that is well-formed
/// UTF-8 stays as it is.
std::string from_code_page(std::string_view bytes, const Charset& page) {
  const std::string raw = transcode(std::string(bytes), page);
  std::string whole;
  for (std::string_view rest = raw; !rest.empty();) {
    // Some converters make control codes of the bytes that mean nothing.
    const char32_t code = take_character(rest);
    append_utf8(whole, code >= 0x80 && code < 0xA0 ? kReplacementCharacter : code);
  }
  std::string text;
  for (std::string_view converted = whole; !bytes.empty();) {
    const std::string_view line = take_line(bytes);
    const std::string_view converted_line = take_line(converted);
    text += valid_utf8_prefix(line) == line.size() ? line : converted_line;
  }
  return text;
}

std::size_t line_at(std::string_view text, std::size_t position) {
  std::size_t line = 1;
  for (std::size_t index = 0; index < position; ++index) {
    if (text[index] == '\n' || (text[index] == '\r' && text[index + 1] != '\n')) ++line;
  }
  return line;
}

/// Empty for what may be text. A stray zero byte further on is left to spoil only its own line.
std::string_view kind_of_non_text(std::string_view bytes) {
  for (const auto& [signature, kind] : kSignatures) {
    if (bytes.starts_with(signature)) return kind;
  }
  const std::string_view start = bytes.substr(0, 1024);
  const std::size_t found = start.find_first_of("\0\r\n"sv);
  return found != std::string_view::npos && start[found] == '\0' ? "binary data" : "";
}

void make_utf8(std::string& text, Encoding encoding, std::vector<Diagnostic>& warnings) {
  const std::size_t valid = valid_utf8_prefix(text);
  if (valid == text.size()) return;
  if (encoding.form == Form::Guess) {
    warnings.push_back({line_at(text, valid),
                        "the text is not Unicode, and was read as Windows-1250; if letters look "
                        "wrong, save it as UTF-8 or name its encoding with --encoding"});
  } else if (encoding.form != Form::CodePage) {
    warnings.push_back({line_at(text, valid), "bytes that are not UTF-8 were read as U+FFFD"});
    text = to_valid_utf8(text);
    return;
  }
  text = from_code_page(text, kCodePages[encoding.code_page]);
}

}  // namespace

std::optional<Encoding> encoding_named(std::string_view name) {
  const std::string plain = plain_name(name);
  if (plain == "utf8") return Encoding{Form::Utf8};
  if (plain == "utf16le") return Encoding{Form::Utf16Little};
  if (plain == "utf16be") return Encoding{Form::Utf16Big};
  for (std::size_t page = 0; page < kCodePages.size(); ++page) {
    if (plain == plain_name(kCodePages[page].name)) {
      return Encoding{Form::CodePage, static_cast<std::uint8_t>(page)};
    }
  }
  return std::nullopt;
}

std::string encoding_names() {
  std::string names = "utf-8, utf-16le, utf-16be, iso-8859-1";
  for (const Charset& page : kCodePages) names.append(", ").append(page.name);
  return names;
}

Parsed<std::string> decode_text(std::string bytes, Encoding encoding, const Limits& limits) {
  Parsed<std::string> result;
  if (bytes.size() > limits.file_bytes) {
    result.error.message =
        "the file is over the limit of " + std::to_string(limits.file_bytes / kMegabyte) + " MB";
    return result;
  }
  if (const auto form = wide_form_of(bytes, encoding.form)) bytes = from_wide(bytes, *form);
  if (const std::string_view kind = kind_of_non_text(bytes); !kind.empty()) {
    result.error = {1, "this is " + std::string(kind) + "; expected plain text or CSV"};
    return result;
  }
  if (bytes.starts_with(kUtf8Mark)) bytes.erase(0, kUtf8Mark.size());
  // DOS tools end a file with Ctrl-Z, and C programs sometimes write a string's closing zero.
  while (bytes.ends_with('\x1A') || bytes.ends_with('\0')) bytes.pop_back();
  make_utf8(bytes, encoding, result.warnings);
  result.value = std::move(bytes);
  return result;
}

}  // namespace sightline
