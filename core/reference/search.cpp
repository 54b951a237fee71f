// Reference::search and Reference::named.

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/analysis/spelling.h"
#include "core/reference/reference.h"

namespace isax {
namespace {

/// The words of a query, each quoted so that none is read as FTS5 syntax.
std::vector<std::string> quotedWords(const std::string& query) {
    static constexpr std::array<std::string_view, 9> kCommon{"a",  "an",  "the", "of",         "in",
                                                             "to", "for", "how", "instruction"};
    constexpr size_t kMostWords = 16;
    std::vector<std::string> words;
    for (Scanner scanner(query, query); !scanner.atEnd() && words.size() < kMostWords;) {
        const std::string_view word = scanner.takeWord();
        if (word.empty()) scanner.skip(1);
        if (!word.empty() && !std::ranges::contains(kCommon, word))
            words.push_back(fmt::format("\"{}\"", word));
    }
    return words;
}

std::string trimmed(std::string_view text) {
    std::string folded = fold(text);
    return folded.erase(folded.find_last_not_of(' ') + 1).erase(0, folded.find_first_not_of(' '));
}

/// Rows of path and detail. A mnemonic may be given whole, with a variant's suffix or a data type.
Table exactly(const Reference& reference, const std::string& name) {
    return reference.select(R"(
        SELECT path, detail FROM page_name
        WHERE name = ?1 OR path LIKE 'instruction/%' AND name IN (
            SELECT substr(?1, 1, instr(?1, '.') - 1)
            UNION SELECT substr(?1, 1, length(?1) - length(suffix)) FROM variant_suffix WHERE substr(?1, -length(suffix)) = suffix)
        ORDER BY name <> ?1, rank, path NOT LIKE 'instruction/%', path NOT LIKE 'topic/%', path)",
                            {name});
}

Table nearMisses(const Reference& reference, const std::string& name) {
    const size_t limit = name.size() > 4 ? 2 : 1;
    Table names = reference.select(
        "SELECT path, detail, name FROM page_name WHERE rank < 2 AND abs(length(name) - length(?1)) <= ?2",
        {name, static_cast<int64_t>(limit)});
    for (std::vector<Cell>& row : names.rows)
        row[2] = static_cast<int64_t>(editDistance(name, toText(row[2]), limit));
    std::erase_if(names.rows,
                  [&](const std::vector<Cell>& row) { return row[2] > Cell(static_cast<int64_t>(limit)); });
    std::ranges::stable_sort(names.rows, {},
                             [](const std::vector<Cell>& row) { return std::get<int64_t>(row[2]); });
    return names;
}

}  // namespace

std::vector<Address> Reference::named(std::string_view name) const {
    std::vector<Address> addresses;
    for (const std::vector<Cell>& row : exactly(*this, trimmed(name)).rows) {
        addresses.push_back(Address::fromPath(toText(row[0])).value());
    }
    return addresses;
}

std::vector<Entry> Reference::search(std::string_view words, size_t limit) const {
    const std::string query = trimmed(words);
    std::vector<Entry> found;
    if (query.empty()) return found;
    const Cell most = static_cast<int64_t>(std::min<size_t>(limit, INT32_MAX));
    const auto add = [&](const Table& rows) {
        std::vector<std::string> marks;
        std::vector<Cell> paths;
        std::vector<std::string> details;
        for (const std::vector<Cell>& row : rows.rows) {
            const Address address = Address::fromPath(toText(row[0])).value();
            const bool known = std::ranges::contains(found, address, &Entry::address) ||
                               std::ranges::contains(paths, row[0]);
            if (known || found.size() + paths.size() >= limit) continue;
            marks.emplace_back("(?)");
            paths.push_back(row[0]);
            details.push_back(toText(row[1]));
        }
        if (paths.empty()) return;
        auto detail = details.begin();
        for (Entry& entry :
             entries(fmt::format("SELECT column1 AS path FROM (VALUES {})", fmt::join(marks, ", ")), paths)) {
            entry.detail = *detail++;
            found.push_back(std::move(entry));
        }
    };
    const auto byMeaning = [&](const std::string& match) {
        if (found.size() >= limit) return;
        add(
            select("SELECT path, '' FROM search WHERE search MATCH ? ORDER BY path LIKE 'class/%', "
                   "bm25(search, 0, 4, 12, 1), "
                   "path LIMIT ?",
                   {match, most}));
    };

    add(exactly(*this, query));
    const bool oneWord = !query.contains(' ');
    if (oneWord) {
        // A whole part of a name, as "mov" is of v_mov_b32, comes before a piece of one.
        add(select(R"(SELECT path, detail FROM page_name WHERE rank < 2 AND instr(name, ?1)
                      ORDER BY NOT instr('_' || name || '_', '_' || ?1 || '_'), instr(name, ?1) > 3, length(name), rank, name LIMIT ?2)",
                   {query, most}));
    }
    const bool looksLikeAName = oneWord && query.contains('_');
    if (looksLikeAName && found.empty()) add(nearMisses(*this, query));
    const std::vector<std::string> terms = quotedWords(query);
    if (terms.empty()) return found;
    const std::string all = fmt::to_string(fmt::join(terms, " "));
    byMeaning("{names summary}: (" + all + ")");
    byMeaning(all);
    if (found.empty()) byMeaning(all + "*");
    if (found.empty() && oneWord) add(nearMisses(*this, query));
    if (found.empty()) byMeaning(fmt::to_string(fmt::join(terms, " OR ")));
    return found;
}

}  // namespace isax
