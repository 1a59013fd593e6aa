// The characters that a name can hold. Facts from the pret/pokecrystal disassembly.
#include "formats/teams/game_text.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "formats/text.hpp"

namespace thickclub {
namespace {

constexpr char kEnd = 0x50;
constexpr std::size_t kSpace = 0x7F;

// The characters from the code `first` on, with spaces between them.
struct Run {
  std::size_t first;
  std::string_view characters;
};

constexpr auto kInternational = std::to_array<Run>({
    {0x80, "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z ( ) : ; [ ]"},
    {0xA0, "a b c d e f g h i j k l m n o p q r s t u v w x y z"},
    {0xC0, "Ä Ö Ü ä ö ü"},
    {0xD0, "'d 'l 'm 'r 's 't 'v"},
    {0xE0, "' Pk Mn -"},
    {0xE6, "? ! . & é"},
    {0xEF, "♂ ¥ × . / , ♀ 0 1 2 3 4 5 6 7 8 9"},
});

constexpr auto kJapanese = std::to_array<Run>({
    {0x05, "ガ ギ グ ゲ ゴ ザ ジ ズ ゼ ゾ ダ ヂ ヅ デ ド"},
    {0x19, "バ ビ ブ ボ"},
    {0x26, "が ぎ ぐ げ ご ざ じ ず ぜ ぞ だ ぢ づ で ど"},
    {0x3A, "ば び ぶ べ ぼ"},
    {0x40, "パ ピ プ ポ ぱ ぴ ぷ ぺ ぽ"},
    {0x80, "ア イ ウ エ オ カ キ ク ケ コ サ シ ス セ ソ タ チ ツ テ ト ナ ニ ヌ ネ ノ ハ ヒ フ ホ マ ミ ム"},
    {0xA0, "メ モ ヤ ユ ヨ ラ ル レ ロ ワ ヲ ン ッ ャ ュ ョ ィ あ い う え お か き く け こ さ し す せ そ"},
    {0xC0, "た ち つ て と な に ぬ ね の は ひ ふ へ ほ ま み む め も や ゆ よ ら り る れ ろ わ を ん っ"},
    {0xE0, "ゃ ゅ ょ ー ﾟ ﾞ ？ ！ 。 ァ ゥ ェ"},
    {0xEF, "♂ 円 × ． ／ ォ ♀ ０ １ ２ ３ ４ ５ ６ ７ ８ ９"},
});

using CharacterSet = std::array<std::string_view, 256>;

CharacterSet character_set(std::span<const Run> runs) {
  CharacterSet set;
  set.fill("?");
  set[kSpace] = " ";
  for (const Run& run : runs) {
    std::size_t code = run.first;
    for (const std::string_view character : split(run.characters, ' ')) set.at(code++) = character;
  }
  return set;
}

// The Japanese games have one sign for both り and リ, and one for へ and ヘ. Beside katakana, they are katakana.
void match_katakana(std::string& text, std::string_view bytes) {
  const auto is_katakana = [](unsigned char code) { return code <= 0x1C || (code >= 0x80 && code <= 0xB0); };
  if (std::ranges::none_of(bytes, is_katakana)) return;
  for (const auto& [from, to] : {std::pair{"り", "リ"}, {"へ", "ヘ"}, {"べ", "ベ"}, {"ぺ", "ペ"}}) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos;) text.replace(at, 3, to);
  }
}

}  // namespace

std::string decode_game_text(std::string_view bytes, bool is_japanese) {
  static const CharacterSet international = character_set(kInternational);
  static const CharacterSet japanese = character_set(kJapanese);
  bytes = bytes.substr(0, bytes.find(kEnd));
  std::string text;
  for (const unsigned char code : bytes) text += (is_japanese ? japanese : international)[code];
  if (is_japanese) match_katakana(text, bytes);
  return std::string(trim(text));
}

}  // namespace thickclub
