#include "core/catalog/counterpart_writer.h"

#include "core/analysis/counterpart.h"
#include "core/analysis/meaning.h"
#include "db/inserter.h"

namespace isax {
namespace {

struct Side {
    std::string id;
    std::string target;
    std::string pattern;
};

/// A name may mean other things on other targets. Here it means the instruction whose id it is, if there is
/// one.
Side resolve(const Setting& pattern, std::span<const std::unique_ptr<Isa>> isas) {
    const std::string line = fillSlots(pattern.text());
    std::optional<Side> found;
    for (const std::unique_ptr<Isa>& isa : isas) {
        const std::optional<Assembled> assembled = tryAssemble(*isa, line);
        if (!assembled) continue;
        const Form& form = *withoutAlias(*isa, assembled->instruction, {}).form;
        const Side side{isa->identityOf(form).id, isa->target().name, pattern.text()};
        if (form.name == side.id && line.starts_with(side.id + " ")) return side;
        if (!found) found = side;
    }
    if (!found) pattern.reject("no target assembles " + line);
    return *found;
}

}  // namespace

void writeCounterparts(SQLite::Database& database, std::span<const Setting> groups,
                       std::span<const std::unique_ptr<Isa>> isas) {
    db::Inserter rows(database, "counterpart");
    std::string everywhere;
    for (const Setting& group : groups) {
        if (group.isText()) {
            everywhere += " " + group.text();
            continue;
        }
        group.allowOnly({"difference", "pairs"});
        const std::string difference = group.at("difference").text() + everywhere;
        for (const Setting& pair : group.entriesOf("pairs")) {
            if (pair.children.size() != 2) pair.reject("a pair is a list of two lines");
            const Side first = resolve(pair.children[0], isas);
            const Side second = resolve(pair.children[1], isas);
            rows.add(first.id, first.target, first.pattern, second.id, second.target, second.pattern,
                     difference);
            rows.add(second.id, second.target, second.pattern, first.id, first.target, first.pattern,
                     difference);
        }
    }
}

}  // namespace isax
