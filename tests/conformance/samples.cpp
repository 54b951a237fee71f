#include "tests/conformance/samples.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "core/codec/assembler.h"
#include "core/codec/decoder.h"
#include "core/input/statements.h"

namespace isax::test {
namespace {

constexpr unsigned kWandersPerForm = 2;
constexpr unsigned kWidestSweptField = 9;
constexpr unsigned kSamplesOfWideField = 512;

void append(Bytes& bytes, std::span<const uint8_t> more) {
    bytes.insert(bytes.end(), more.begin(), more.end());
}

/// Zeros first, then ever more ones: most fields that an instruction does not use must be clear.
uint32_t background(std::mt19937& random, unsigned fill) {
    if (fill == 0) return 0;
    uint32_t word = random();
    for (unsigned thinning = fill; thinning < 4; ++thinning) word &= random();
    return word;
}

uint32_t bitsMarked(std::string_view picture, char mark) {
    uint32_t bits = 0;
    for (const char c : picture) {
        if (c != ' ') bits = (bits << 1) | (c == mark ? 1U : 0U);
    }
    return bits;
}

std::vector<uint32_t> valuesToTry(unsigned width, std::mt19937& random) {
    std::vector<uint32_t> values;
    for (uint32_t value = 0; value <= lowMask(std::min(width, kWidestSweptField)); ++value) {
        values.push_back(value);
    }
    if (width <= kWidestSweptField) return values;
    for (unsigned index = 0; index < kSamplesOfWideField; ++index) {
        values.push_back(background(random, 2 + index % 3) & lowMask(width));
    }
    return values;
}

}  // namespace

Reading readingOf(const Isa& isa, const Sample& sample) {
    Reading reading;
    Decoded decoded;
    Context context;
    std::span<const uint8_t> rest = sample.bytes;
    for (unsigned index = 0; index < sample.count && !rest.empty(); ++index) {
        decode(isa, rest, context, decoded);
        if (decoded.status > reading.status) {
            reading.status = decoded.status;
            reading.reason = decoded.reason;
        }
        if (index > 0) reading.text += " ; ";
        reading.text += decoded.text.view();
        append(reading.bytes, rest.first(decoded.instruction.size));
        rest = rest.subspan(decoded.instruction.size);
        context = decoded.next;
    }
    reading.open = context.block;
    return reading;
}

Bytes assembleLine(const Isa& isa, std::string_view line) {
    Bytes bytes;
    Context context;
    for (StatementReader statements(isa.dialect(), line); statements.next();) {
        const auto assembled = tryAssemble(isa, statements.statement(), context);
        if (!assembled) return {};
        append(bytes, toCode(isa.dialect(), assembled->bits, assembled->instruction.size).bytes());
        context = assembled->next;
    }
    return bytes;
}

Sampler::Sampler(const Isa& isa) : isa_(isa) {
    for (const Form& form : isa.tables().forms) {
        const FormCases cases(isa, form);
        if (!cases.distinct()) {
            if (standsAlone(isa, form)) barren_.push_back(&form);
            continue;
        }
        forms_.push_back(cases);
        const BoundLayout& bound = isa.bound(form);
        if (form.alias) continue;
        if (bound.blockOpener == nullptr) {
            fillers_.try_emplace(bound.servesBlock, cases.distinct()->bytes);
            continue;
        }
        for (uint32_t seed = 0; seed < 100; ++seed) {
            const Bytes opener = cases.wandered(seed).bytes;
            const Block block = readingOf(isa, {opener}).open;
            if (block.remaining == 2 && block.conditions[0] != block.conditions[1]) {
                openers_.try_emplace(block.kind, opener);
            }
        }
    }
}

Sample Sampler::whole(Bytes bytes) const {
    Sample sample{std::move(bytes)};
    if (openers_.empty()) return sample;
    const Reading reading = readingOf(isa_, sample);
    if (!reading.open.open()) return sample;
    sample.bytes = reading.bytes;
    for (; sample.count <= reading.open.remaining; ++sample.count) {
        append(sample.bytes, fillers_.at(reading.open.kind));
    }
    return sample;
}

std::string Sampler::wholeText(const FormCase& formCase) const {
    const Sample sample = whole(formCase.bytes);
    if (sample.count == 1) return formCase.text;
    const std::string text = readingOf(isa_, sample).text;
    return formCase.text + text.substr(text.find(" ; "));
}

std::vector<Sample> Sampler::ofForms() const {
    std::vector<Sample> samples;
    for (const FormCases& cases : forms_) {
        const FormCase& distinct = cases.distinct().value();
        samples.push_back(whole(distinct.bytes));
        for (const FormCase& boundary : cases.boundaries()) samples.push_back(whole(boundary.bytes));
        for (unsigned wander = 0; wander < kWandersPerForm; ++wander) {
            samples.push_back(whole(cases.wandered(samples.size()).bytes));
        }
        if (isa_.bound(*distinct.instruction.form).blockOpener != nullptr) continue;
        for (const auto& [kind, opener] : openers_) {
            Sample block{opener, 3};
            append(block.bytes, distinct.bytes);
            append(block.bytes, distinct.bytes);
            samples.push_back(std::move(block));
        }
    }
    return samples;
}

std::vector<Sample> Sampler::aroundForms() const {
    std::vector<Sample> samples;
    std::mt19937 random(1);
    std::set<const Layout*> flipped;
    std::set<std::tuple<std::string, std::string, uint16_t>> swept;
    for (const FormCases& cases : forms_) {
        const Instruction& base = cases.distinct().value().instruction;
        const Layout& layout = *base.layout;
        if (base.form->alias) continue;
        if (flipped.insert(&layout).second) {
            for (unsigned bit = 0; bit < layout.size * 8U; ++bit) {
                Bytes bytes = rawBytes(isa_, base);
                bytes[bit / 8] ^= 1U << (bit % 8);
                samples.push_back(whole(std::move(bytes)));
            }
        }
        for (const Operand& operand : layout.operands) {
            if (!operand.has(0) || !swept.emplace(layout.format, operand.name, operand.operandClass).second) {
                continue;
            }
            Instruction instruction = base;
            for (const uint32_t value : valuesToTry(base.widthOf(operand), random)) {
                instruction.put(operand, 0, value);
                samples.push_back(whole(rawBytes(isa_, instruction)));
            }
        }
    }
    return samples;
}

std::vector<Sample> Sampler::ofSpaces(std::span<const std::string> pictures, unsigned fills) const {
    std::vector<Sample> samples;
    std::mt19937 random(1);
    const unsigned size = isa_.dialect().wideFrom != 0 ? 4 : kMaxInstructionBytes;
    for (const std::string& picture : pictures) {
        const uint32_t ones = bitsMarked(picture, '1');
        const uint32_t swept = bitsMarked(picture, 's');
        const uint32_t free = bitsMarked(picture, '.');
        uint32_t value = 0;
        do {
            for (unsigned fill = 0; fill < fills; ++fill) {
                Bits bits;
                for (uint32_t& word : bits.words) word = background(random, fill);
                bits.words[0] = ones | value | (bits.words[0] & free);
                const Code code = toCode(isa_.dialect(), bits, size);
                samples.push_back(whole({code.bytes().begin(), code.bytes().end()}));
            }
            value = (value - swept) & swept;  // The next subset of the swept bits.
        } while (value != 0);
    }
    return samples;
}

}  // namespace isax::test
