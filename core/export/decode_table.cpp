#include <fmt/format.h>

#include "core/export/decode_rows.h"
#include "core/export/exports.h"

namespace isax {
namespace {

std::string hex(uint64_t bits) {
    return fmt::format("{:#010x}", bits);
}

std::string listOf(const std::vector<BitPattern>& patterns) {
    std::vector<std::string> items;
    items.reserve(patterns.size());
    for (const BitPattern& pattern : patterns) items.push_back(hex(pattern.mask) + ":" + hex(pattern.match));
    return fmt::format("{}", fmt::join(items, " "));
}

std::string fieldsOf(const Layout& layout) {
    std::vector<std::string> items;
    for (const Field& field : layout.fields) {
        if (field.use == FieldUse::Operand && !field.bits.empty())
            items.push_back(fmt::format("{}[{}]", field.name, bitRanges(field.bits)));
    }
    return fmt::format("{}", fmt::join(items, " "));
}

}  // namespace

Table decodeTable(const Isa& isa) {
    Table table{isa.target().name + "-decode",
                {"id", "mnemonic", "format", "mask", "match", "unless", "length", "long_length", "long_if",
                 "fields"}};
    for (const DecodeRow& row : decodeRows(isa)) {
        const Form& form = *row.form;
        const Layout& layout = isa.layoutOf(form);
        table.rows.push_back({isa.identityOf(form).id, form.mnemonic(), layout.format, hex(form.mask),
                              hex(form.match), listOf(row.unless), int64_t{row.size},
                              row.longIf.empty() ? Cell() : int64_t{row.longSize}, listOf(row.longIf),
                              fieldsOf(layout)});
    }
    return table;
}

}  // namespace isax
