#include "core/analysis/commute.h"

#include <fmt/core.h>

#include "core/analysis/meaning.h"

namespace isax {

std::expected<Assembled, std::string> commute(const Isa& isa, const Instruction& instruction,
                                              const Context& context) {
    const auto meaning = commutedMeaning(isa, withoutAlias(isa, instruction, context), context);
    if (!meaning) return std::unexpected(meaning.error());
    return express(isa, *meaning, context).transform_error([&](const std::string& reason) {
        return fmt::format("{} cannot be commuted here: {}", instruction.form->name, reason);
    });
}

bool interchangeable(const Isa& isa, const Form& first, const Form& second) {
    return first.name == second.name ||
           isa.layoutOf(first).implicitWrites == isa.layoutOf(second).implicitWrites;
}

std::vector<Assembled> otherEncodings(const Isa& isa, const Instruction& instruction,
                                      const Context& context) {
    const Instruction own = withoutAlias(isa, instruction, context);
    const Bits ownBits = bitsOf(isa, own);
    const Meaning meaning = meaningOf(isa, own, context);
    std::vector<Assembled> others;
    for (const Form* form : formsFor(isa, meaning)) {
        if (form->alias || form == own.form || !interchangeable(isa, *form, *own.form)) continue;
        auto assembled = express(isa, *form, meaning, context);
        if (assembled && assembled->bits != ownBits) others.push_back(std::move(*assembled));
    }
    std::ranges::stable_sort(others, {}, [](const Assembled& other) { return other.instruction.size; });
    return others;
}

}  // namespace isax
