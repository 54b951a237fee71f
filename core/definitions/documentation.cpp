#include "core/definitions/documentation.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace isax {
namespace {

class Documenter {
public:
    explicit Documenter(const Architecture& architecture) : architecture_(architecture) {}

    InstructionDoc document(const Setting& instruction) {
        const Setting* named = instruction.find("family");
        family_ = named != nullptr ? &definition("family", named->text(), *named) : nullptr;
        instruction_ = &instruction;
        usedValues_.clear();

        InstructionDoc doc{.summary = text("summary"),
                           .description = text("description"),
                           .operation = text("operation"),
                           .tailPredication = text("not_tail_predicable"),
                           .family = instruction.textOr("family")};
        for (const Setting* layer : {family_, &instruction}) {
            if (layer == nullptr) continue;
            if (const Setting* category = layer->find("category")) {
                doc.category = definition("category", category->text(), *category).text();
            }
            for (std::string& erratum : layer->wordsOf("errata")) {
                definition("erratum", erratum, *layer);
                doc.errata.push_back(std::move(erratum));
            }
            for (std::string& other : layer->wordsOf("see_also")) {
                if (!isInstruction(other)) definition("topic", other, layer->at("see_also"));
                if (other != instruction.key) doc.seeAlso.push_back(std::move(other));
            }
        }
        for (const Setting& value : instruction.entriesOf("with")) {
            if (!usedValues_.contains(value.key))
                value.reject(fmt::format("no text uses ${{{}}}", value.key));
        }
        return doc;
    }

    void checkProse() const {
        for (const Setting& family : architecture_.section("family")) {
            family.allowOnly({"summary", "category", "description", "operation", "not_tail_predicable",
                              "errata", "see_also"});
            if (!usedFamilies_.contains(&family) && family.origin.file >= architecture_.firstStrictFile)
                family.reject("nothing uses the family " + family.key);
        }
        for (const Setting& topic : architecture_.section("topic"))
            topic.allowOnly({"title", "summary", "text", "explains"});
        for (const Setting& erratum : architecture_.section("erratum"))
            erratum.allowOnly({"text", "formats"});
    }

private:
    [[nodiscard]] bool isInstruction(const std::string& id) const {
        return std::ranges::contains(architecture_.instructions, id, &Setting::key);
    }

    const Setting& definition(std::string_view section, const std::string& name, const Setting& user) {
        const std::span<const Setting> all = architecture_.section(section);
        const auto found = std::ranges::find(all, name, &Setting::key);
        if (found == all.end()) user.reject(fmt::format("there is no {} {}", section, name));
        usedFamilies_.insert(&*found);
        return *found;
    }

    /// An instruction's own description goes before its family's; any other text replaces the family's.
    std::string text(std::string_view key) {
        const Setting* own = instruction_->find(key);
        const Setting* shared = family_ != nullptr ? family_->find(key) : nullptr;
        if (own == nullptr) return shared != nullptr ? filled(*shared) : "";
        return shared != nullptr && key == "description" ? filled(*own) + "\n\n" + filled(*shared)
                                                         : filled(*own);
    }

    std::string filled(const Setting& pattern) {
        std::string result = pattern.text();
        for (size_t at = result.find("${"); at != std::string::npos; at = result.find("${", at)) {
            const size_t close = result.find('}', at);
            const std::string name = result.substr(at + 2, close - at - 2);
            const Setting* values = instruction_->find("with");
            const Setting* value = values != nullptr ? values->find(name) : nullptr;
            if (value == nullptr)
                instruction_->reject(fmt::format("{} needs with.{:.40}", instruction_->key, name));
            usedValues_.insert(name);
            const std::string replacement =
                value->isText() ? value->text() : std::to_string(value->integer());
            result.replace(at, close - at + 1, replacement);
            at += replacement.size();
        }
        result.erase(result.find_last_not_of(" \n") + 1);
        return result;
    }

    const Architecture& architecture_;
    const Setting* instruction_ = nullptr;
    const Setting* family_ = nullptr;
    std::set<std::string> usedValues_;
    std::set<const Setting*> usedFamilies_;
};

}  // namespace

bool isProseSection(std::string_view section) {
    return section == "category" || section == "family" || section == "topic" || section == "erratum" ||
           section == "counterpart";
}

std::vector<InstructionDoc> documentInstructions(const Architecture& architecture) {
    Documenter documenter(architecture);
    std::vector<InstructionDoc> docs;
    docs.reserve(architecture.instructions.size());
    for (const Setting& instruction : architecture.instructions)
        docs.push_back(documenter.document(instruction));
    documenter.checkProse();
    return docs;
}

}  // namespace isax
