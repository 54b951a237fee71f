#include "core/catalog/catalog_writer.h"

#include <fmt/format.h>

#include <array>
#include <future>
#include <random>
#include <ranges>

#include "core/catalog/counterpart_writer.h"
#include "core/catalog/examples.h"
#include "core/catalog/image.h"
#include "core/catalog/prose_writer.h"
#include "core/definitions/blame.h"
#include "core/definitions/expansion.h"
#include "core/input/hex.h"
#include "db/catalog_file.h"
#include "db/inserter.h"
#include "db/sqlite.h"

namespace isax {
namespace {

using db::Inserter;
using db::orNull;

void writeImage(SQLite::Database& database, const std::string& name, int64_t part, const std::string& image) {
    SQLite::Statement insert(database, "INSERT INTO image VALUES (?, ?, ?)");
    insert.bind(1, name);
    insert.bind(2, part);
    insert.bind(3, image.data(), static_cast<int>(image.size()));
    insert.exec();
}

void writeLayout(SQLite::Database& database, const Isa& isa, int64_t id, const Layout& layout) {
    constexpr std::array<const char*, 5> kUses{"fixed", "opcode", "operand", "ignored", "should be"};
    constexpr std::array<const char*, 3> kAccesses{"read", "write", "read and write"};
    Inserter(database, "layout").add(id, isa.target().name, layout.format, layout.size);

    Inserter fields(database, "field");
    for (const Field& field : layout.fields) {
        if (field.bits.empty()) continue;
        fields.add(id, field.name, bitRanges(field.bits), field.width, kUses[static_cast<size_t>(field.use)],
                   isa.note(field.note));
    }
    Inserter operands(database, "operand");
    for (const Operand& operand : layout.operands) {
        const Operand& holder = operand.tiedTo.empty() ? operand : *layout.findOperand(operand.tiedTo);
        const Field& field = layout.fields[operand.parts[0]];
        operands.add(id, operand.index, operand.name, operand.role, isa.classOf(operand).key,
                     kAccesses[static_cast<size_t>(operand.access)], operand.modifier,
                     orNull(field.bits.empty() ? "" : field.name), orNull(operand.tiedTo),
                     isa.kindOf(holder).accepts(layout, holder), isa.note(operand.note));
    }
    Inserter implicit(database, "implicit_register");
    for (const std::string& name : layout.implicitReads) implicit.add(id, name, "read");
    for (const std::string& name : layout.implicitWrites) implicit.add(id, name, "write");
}

std::vector<Example> examplesOf(const Isa& isa) {
    std::vector<Example> examples;
    for (const Form& form : isa.tables().forms) {
        Example example = exampleOf(isa, form).value_or(Example{});
        example.trace = {};  // Most of its size.
        examples.push_back(std::move(example));
    }
    return examples;
}

void writeTarget(SQLite::Database& database, const Isa& isa, std::future<std::vector<Example>>& finding) {
    const Target& target = isa.target();
    const IsaTables& tables = isa.tables();
    const auto rowsIn = [&](const std::string& table) {
        return database.execAndGet("SELECT count(*) FROM " + table).getInt64();
    };
    Inserter(database, "target")
        .add(target.name, rowsIn("target"), target.dialect.architecture, target.generation, target.label,
             target.summary, orNull(target.base));
    writeImage(database, target.name, 0, toImage(tables));

    Inserter classes(database, "operand_class");
    for (const Setting& entry : tables.classes) {
        classes.add(target.name, entry.key, entry.at("kind").text(), entry.textOr("doc"), "");
    }
    const int64_t firstLayout = rowsIn("layout");
    int64_t layoutId = firstLayout;
    for (const Layout& layout : tables.layouts) {
        writeLayout(database, isa, layoutId++, layout);
        writeImage(database, target.name, layoutId - firstLayout, toImage(layout));
    }

    Inserter forms(database, "form");
    Inserter otherNames(database, "other_name");
    const std::vector<Example> examples = finding.get();
    int64_t position = 0;
    for (const Form& form : tables.forms) {
        const Example& example = examples[position];
        const Half second = form.second.value_or(Half{});
        const std::string secondId(isa.secondIdOf(form));
        forms.add(target.name, position++, isa.identityOf(form).id, form.name, form.mnemonic(), form.variant,
                  form.alias, firstLayout + form.layout, form.opcode, fmt::format("{:#x}", form.mask),
                  fmt::format("{:#x}", form.match), isa.note(form.note), form.suffix, example.source,
                  hexBytes(example.bytes), orNull(secondId), orNull(second.name), second.opcode);
        for (const std::string& name : form.otherNames) otherNames.add(isa.identityOf(form).id, name);
    }
}

void writeAll(const std::vector<DefinitionFile>& files, const std::filesystem::path& path) {
    SQLite::Database database = db::createCatalog(path);
    SQLite::Transaction transaction(database);
    std::vector<Target> targets;
    std::vector<std::unique_ptr<Isa>> isas;
    std::vector<Setting> counterparts;
    for (const Architecture& architecture : parseDefinitions(files)) {
        auto own = expand(architecture);
        std::vector<std::future<std::vector<Example>>> examples;
        for (const std::unique_ptr<Isa>& isa : own)
            examples.push_back(std::async(std::launch::async, examplesOf, std::cref(*isa)));
        writeProse(database, architecture);
        for (const auto& [isa, finding] : std::views::zip(own, examples)) {
            writeTarget(database, *isa, finding);
            targets.push_back(isa->target());
            isas.push_back(std::move(isa));
        }
        std::ranges::copy(architecture.section("counterpart"), std::back_inserter(counterparts));
    }
    writeCounterparts(database, counterparts, isas);
    Inserter sources(database, "definition_file");
    for (const DefinitionFile& file : files) {
        if (!file.own) sources.add(file.name, file.text);
    }
    writeImage(database, "", 0, toImage(targets));
    db::completeCatalog(database);
    transaction.commit();
}

}  // namespace

std::expected<void, std::string> writeCatalog(const std::vector<DefinitionFile>& files,
                                              const std::filesystem::path& catalog) {
    const std::filesystem::path draft = catalog.string() + fmt::format(".{:08x}.tmp", std::random_device{}());
    std::string message;
    try {
        std::filesystem::create_directories(std::filesystem::absolute(catalog).parent_path());
        writeAll(files, draft);
        std::filesystem::rename(draft, catalog);
        return {};
    } catch (const DefinitionError& error) {
        message = describeMistake(files, error);
    } catch (const std::exception& error) {
        message = fmt::format("error: cannot write the catalog {}: {}", catalog.string(), error.what());
    }
    std::error_code ignored;
    std::filesystem::remove(draft, ignored);
    return std::unexpected(message);
}

}  // namespace isax
