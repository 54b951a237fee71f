#include "core/catalog/prose_writer.h"

#include <algorithm>
#include <map>

#include "core/definitions/documentation.h"
#include "core/reference/address.h"
#include "db/inserter.h"

namespace isax {
namespace {

using db::Inserter;
using db::orNull;
using Kind = Address::Kind;

std::string pathOf(Kind kind, const std::string& name) {
    return Address{kind, name}.path();
}

void writeInstructions(SQLite::Database& database, const Architecture& architecture) {
    Inserter instructions(database, "instruction");
    Inserter traits(database, "trait");
    Inserter nearest(database, "nearest");
    Inserter errata(database, "page_erratum");
    Inserter seeAlso(database, "see_also");
    const std::span<const Setting> topics = architecture.section("topic");
    const std::vector<InstructionDoc> docs = documentInstructions(architecture);
    for (size_t index = 0; index < docs.size(); ++index) {
        const Setting& entry = architecture.instructions[index];
        const InstructionDoc& doc = docs[index];
        const std::string path = pathOf(Kind::Instruction, entry.key);
        instructions.add(entry.key, architecture.name, doc.summary, orNull(entry.textOr("commutes_to")),
                         doc.category, doc.description, doc.operation, doc.tailPredication,
                         orNull(doc.family));
        for (const std::string& trait : entry.wordsOf("traits")) traits.add(entry.key, trait);
        for (const Setting& near : entry.entriesOf("nearest")) nearest.add(entry.key, near.key, near.text());
        for (const std::string& erratum : doc.errata) errata.add(path, erratum);
        for (const std::string& other : doc.seeAlso) {
            const bool isTopic = std::ranges::contains(topics, other, &Setting::key);
            seeAlso.add(path, pathOf(isTopic ? Kind::Topic : Kind::Instruction, other));
        }
    }
}

void writeFormats(SQLite::Database& database, const Architecture& architecture) {
    // Several formats, or one format's entries for several targets, may share a title.
    std::map<std::string, std::string> docs;
    for (const Setting& format : architecture.section("format")) {
        for (const Setting& entry : format.isTable() ? std::span(&format, 1) : format.children) {
            std::string& doc = docs[entry.textOr("title")];
            const std::string own = entry.textOr("doc");
            if (!doc.contains(own)) doc += (doc.empty() ? "" : "\n\n") + own;
        }
    }
    Inserter pages(database, "page");
    for (const auto& [title, doc] : docs) {
        const size_t stop =
            std::min({doc.find(". "), doc.find(".\n"), doc.size() - (doc.ends_with('.') ? 1 : 0)});
        std::string summary = doc.substr(0, stop);
        std::ranges::replace(summary, '\n', ' ');
        std::erase(summary, '`');
        if (!title.empty())
            pages.add(pathOf(Kind::Format, title), title, summary, doc.substr(std::min(stop + 2, doc.size())),
                      "", "");
    }
}

}  // namespace

void writeProse(SQLite::Database& database, const Architecture& architecture) {
    writeInstructions(database, architecture);
    writeFormats(database, architecture);

    Inserter pages(database, "page");
    Inserter seeAlso(database, "see_also");
    for (const Setting& topic : architecture.section("topic")) {
        const std::string path = pathOf(Kind::Topic, topic.key);
        pages.add(path, topic.at("title").text(), topic.textOr("summary"), topic.at("text").text(), "", "");
        for (const std::string& explained : topic.wordsOf("explains")) {
            if (!Address::fromPath(explained))
                topic.at("explains").reject(explained + " is not written like role/OldRC");
            seeAlso.add(explained, path);
            seeAlso.add(path, explained);
        }
    }
    Inserter errata(database, "erratum");
    Inserter pageErrata(database, "page_erratum");
    for (const Setting& erratum : architecture.section("erratum")) {
        errata.add(erratum.key, erratum.at("text").text());
        for (const std::string& format : erratum.wordsOf("formats"))
            pageErrata.add(pathOf(Kind::Format, format), erratum.key);
    }
}

}  // namespace isax
