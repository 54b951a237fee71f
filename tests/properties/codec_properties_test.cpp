#include <algorithm>

#include "core/codec/trace.h"
#include "core/input/hex.h"
#include "tests/properties/property.h"

namespace isax::test {
namespace {

using CodecProperties = Properties;

Bytes takenBy(const Decoded& decoded, const Bytes& bytes) {
    return {bytes.begin(), bytes.begin() + decoded.instruction.size};
}

/// Checks all that decode() promises, in the context that `bytes` start in, and returns the next one.
Context checkDecode(const Isa& isa, const Bytes& bytes, const Context& context, Decoded& decoded) {
    decode(isa, bytes, context, decoded);
    RC_LOG() << hexBytes(bytes) << ": " << decoded.text.view() << " (" << decoded.reason << ")\n";
    RC_ASSERT(decoded.instruction.size > 0);
    RC_ASSERT(decoded.instruction.size <= bytes.size());
    RC_ASSERT(decoded.reason.empty() == (decoded.status == Status::Valid));
    RC_ASSERT(decoded.text.view().empty() == (decoded.status == Status::Invalid));
    if (decoded.status > Status::Noncanonical) return decoded.next;

    const auto again = tryAssemble(isa, decoded.text.view(), context);
    const std::string encoded =
        again ? hexBytes(toCode(isa.dialect(), again->bits, again->instruction.size).bytes()) : "refused";
    if (decoded.status == Status::Valid) {
        RC_ASSERT(encoded == hexBytes(takenBy(decoded, bytes)));
        RC_ASSERT(again && again->next == decoded.next);
    } else {
        RC_ASSERT(encoded != hexBytes(takenBy(decoded, bytes)));
    }
    return decoded.next;
}

void checkFieldsCoverEachBitOnce(const Trace& traced) {
    RC_LOG() << hexBytes(traced.bytes) << ": " << traced.text << '\n';
    std::vector<int> owners(traced.bytes.size() * 8);
    for (const Link& link : traced.links) {
        for (const BitSpan span : link.bits) {
            for (unsigned bit = span.low; bit <= span.high; ++bit) ++owners.at(bit);
        }
        RC_ASSERT(link.value == traced.bits.read(link.bits));
    }
    RC_ASSERT(owners == std::vector<int>(owners.size(), 1));
}

TEST_P(CodecProperties, FieldsCoverEachBitOnce) {
    holds([&] {
        checkFieldsCoverEachBitOnce(trace(isa(), anyCase().bytes));
        checkFieldsCoverEachBitOnce(trace(isa(), anyNearMiss()));
        checkFieldsCoverEachBitOnce(trace(isa(), anyBytes()));
    });
}

TEST_P(CodecProperties, AnyBytesDecodeAndOnlyValidOnesEncodeBack) {
    Decoded decoded;
    holds([&] {
        // Instructions follow one another, so some stand in a block and the last may be cut short.
        Bytes bytes;
        for (const Bytes& part : {anyCase().bytes, anyNearMiss(), anyCase().bytes, anyBytes()}) {
            bytes.insert(bytes.end(), part.begin(), part.end());
        }
        for (Context context; !bytes.empty();) {
            context = checkDecode(isa(), bytes, context, decoded);
            bytes.erase(bytes.begin(), bytes.begin() + decoded.instruction.size);
        }
    });
}

TEST_P(CodecProperties, HalfTypedTextAssemblesOrIsRefusedWithAPlace) {
    holds([&] {
        std::string text = anyCase().text;
        const size_t cut = below(text.size());
        text.erase(cut + 1, below(2) == 0 ? 1 : std::string::npos);
        RC_LOG() << text << '\n';
        const auto result = assemble(isa(), text);
        RC_ASSERT(result.has_value() == tryAssemble(isa(), text).has_value());
        if (result) return;
        const Diagnostic& diagnostic = result.error().diagnostic;
        RC_ASSERT(!diagnostic.message.empty());
        RC_ASSERT(diagnostic.span.begin <= diagnostic.span.end);
        RC_ASSERT(diagnostic.span.end <= text.size());
    });
}

INSTANTIATE_TEST_SUITE_P(Seeded, CodecProperties, eachTarget(), targetName);

}  // namespace
}  // namespace isax::test
