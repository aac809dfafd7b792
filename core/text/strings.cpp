#include "core/text/strings.h"

#include <algorithm>
#include <locale>
#include <numeric>

namespace motionlab {
namespace {

char lowerAscii(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

// Insertions, deletions, replacements and swaps of neighbours, ignoring case.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1), above(b.size() + 1), row(b.size() + 1);
    std::iota(above.begin(), above.end(), 0);
    const auto same = [&](std::size_t i, std::size_t j) {
        return lowerAscii(a[i - 1]) == lowerAscii(b[j - 1]);
    };
    for (std::size_t i = 1; i <= a.size(); ++i) {
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (same(i, j) ? 0 : 1)});
            if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j))
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
        older.swap(above);
        above.swap(row);
    }
    return above.back();
}

} // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    const std::size_t first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

std::vector<std::string> words(std::string_view text) {
    constexpr std::string_view gaps = " \t,";
    std::vector<std::string> found;
    for (std::size_t start = text.find_first_not_of(gaps); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(gaps, start);
        found.emplace_back(text.substr(start, end - start));
        start = text.find_first_not_of(gaps, end);
    }
    return found;
}

bool hasWord(std::string_view text, std::string_view word) {
    const auto joins = [&](std::size_t at) {
        return at < text.size() && (text[at] == '_' || std::isalnum(text[at], std::locale::classic()));
    };
    for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
        if (!joins(at - 1) && !joins(at + word.size()))
            return true;
    }
    return false;
}

char32_t nextCharacter(std::string_view text, std::size_t& offset) {
    constexpr char32_t malformed = 0xFFFD;
    const auto lead = static_cast<unsigned char>(text[offset++]);
    if (lead < 0x80)
        return lead;
    if (lead < 0xC2 || lead > 0xF4)
        return malformed;
    const int following = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    char32_t character = lead & (0x3FU >> following);
    for (int i = 0; i < following; ++i, ++offset) {
        if (offset == text.size() || (text[offset] & 0xC0) != 0x80)
            return malformed;
        character = character << 6 | (text[offset] & 0x3FU);
    }
    return character;
}

char32_t foldWidth(char32_t character) {
    if (character >= 0xFF01 && character <= 0xFF5E)
        return character - 0xFEE0;
    if (character == 0x3000 || character == 0xA0)
        return U' ';
    return character == 0x2212 ? U'-' : character;
}

std::string foldWidth(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    for (std::size_t offset = 0; offset < text.size();) {
        const std::size_t start = offset;
        const char32_t folded = foldWidth(nextCharacter(text, offset));
        if (folded < 0x80)
            plain += static_cast<char>(folded);
        else
            plain += text.substr(start, offset - start);
    }
    return plain;
}

std::optional<std::string> nearestName(std::string_view typed, const std::vector<std::string>& candidates) {
    constexpr std::size_t longestName = 80;
    if (typed.empty() || typed.size() > longestName)
        return std::nullopt;
    std::optional<std::string> nearest;
    std::size_t least = std::max<std::size_t>(1, (typed.size() + 1) / 3) + 1;
    for (const std::string& candidate : candidates) {
        const std::size_t distance = candidate.size() > longestName ? least : editDistance(typed, candidate);
        if (distance < least) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

} // namespace motionlab
