#include "core/base/encoding.hpp"

#include <gmock/gmock.h>

#include <array>

namespace sightline {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

std::string utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  return bytes;
}

Encoding named(std::string_view name) {
  return encoding_named(name).value_or(Encoding{});
}

TEST(Encoding, MovesUtf8WithoutCopying) {
  std::string bytes = std::string(100, '0') + "ő";
  const void* const address = bytes.data();
  const std::string text = decode_text(std::move(bytes)).value.value_or("");
  EXPECT_EQ(text.data(), address);
}

TEST(Encoding, DropsMarksAtBothEnds) {
  EXPECT_EQ(decode_text("\uFEFFOK\n\x1A").value, "OK\n");
}

TEST(Encoding, ReadsUtf16WithAndWithoutAMark) {
  for (const bool big_endian : {false, true}) {
    for (const auto* text : {u"\uFEFFŐz 🦎\n0 0 1 0 0 0", u"Őz 🦎\n0 0 1 0 0 0"}) {
      const auto decoded = decode_text(utf16(text, big_endian));
      EXPECT_EQ(decoded.value, "Őz 🦎\n0 0 1 0 0 0");
      EXPECT_TRUE(decoded.warnings.empty());
    }
  }
}

TEST(Encoding, GuessesWindows1250LineByLineAndSaysWhere) {
  const auto decoded = decode_text("Győző\r\nGy\xF5z\xF5\r\n");
  EXPECT_EQ(decoded.value, "Győző\r\nGyőző\r\n");
  ASSERT_EQ(decoded.warnings.size(), 1U);
  EXPECT_EQ(decoded.warnings[0].line, 2U);
}

TEST(Encoding, TakesANamedEncodingWithoutWarning) {
  const auto decoded = decode_text("\xC8\xE2\xE0\xED", named("CP1251"));
  EXPECT_EQ(decoded.value, "Иван");
  EXPECT_TRUE(decoded.warnings.empty());
  EXPECT_EQ(decode_text("\xF5", named("Latin-1")).value, "õ");
  EXPECT_EQ(decode_text("a\xF5", named("utf-8")).value, "a\uFFFD");
  EXPECT_FALSE(encoding_named("klingon"));
}

TEST(Encoding, KnowsEachCodePageByName) {
  const std::initializer_list<std::array<const char*, 2>> readings = {
      {"windows-1250", "Ĺő"}, {"windows-1251", "Ех"}, {"windows-1252", "Åõ"},
      {"windows-1253", "Ευ"}, {"windows-1254", "Åõ"}, {"windows-1257", "Åõ"},
      {"iso-8859-2", "Ĺő"},   {"iso-8859-15", "Åõ"},  {"cp850", "┼§"},
      {"cp852", "┼§"},        {"koi8-r", "еУ"},       {"macintosh", "≈ı"}};
  for (const auto& [name, text] : readings) {
    EXPECT_EQ(decode_text("\xC5\xF5", named(name)).value, text) << name;
  }
}

TEST(Encoding, ReadsUtf32) {
  EXPECT_EQ(decode_text("\xFF\xFE\0\0\x51\1\0\0\x8E\xF9\1\0"s).value, "ő🦎");
  EXPECT_EQ(decode_text("\0\0\xFE\xFF\0\0\1\x51\0\x11\0\0"s).value, "ő\uFFFD");
}

TEST(Encoding, ReplacesWhatMeansNothingAndReadsOn) {
  const std::u16string broken = {0xFEFF, u'a', 0xD83E, u'b', 0xDD8E, u'c', 0xD83E};
  EXPECT_EQ(decode_text(utf16(broken, false) + "x").value, "a\uFFFDb\uFFFDc\uFFFD");
  EXPECT_EQ(decode_text("a\x81z").value, "a\uFFFDz");
  EXPECT_EQ(decode_text("a\x81z", named("latin2")).value, "a\uFFFDz");
}

TEST(Encoding, RefusesWhatIsNotText) {
  EXPECT_THAT(decode_text("PK\3\4...").error.message, HasSubstr("workbook"));
  EXPECT_THAT(decode_text("\177ELF\2\1\1\0\0\0\0\0"s).error.message, HasSubstr("binary"));
}

TEST(Encoding, RefusesAFileOverTheLimit) {
  const auto decoded = decode_text(std::string(kMegabyte + 1, '0'), {}, {.file_bytes = kMegabyte});
  EXPECT_THAT(decoded.error.message, HasSubstr("1 MB"));
}

}  // namespace
}  // namespace sightline
