#include "tests/properties/property.h"

#include <rapidcheck.h>

#include <cstdlib>
#include <sstream>

namespace isax::test {

void Properties::SetUp() {
    setenv("RC_PARAMS", "seed=1 max_success=10000", 0);
    for (const Form& form : isa().tables().forms) {
        if (form.alias) continue;
        if (const FormCases cases(isa(), form); cases.distinct()) forms_.push_back(cases);
    }
    ASSERT_FALSE(forms_.empty());
}

void Properties::holds(const std::function<void()>& property) {
    const rc::detail::TestResult result = rc::detail::checkTestable([&] { property(); });
    if (result.is<rc::detail::SuccessResult>()) return;
    std::ostringstream message;
    printResultMessage(result, message);
    ADD_FAILURE() << message.str();
}

size_t Properties::below(size_t limit) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<size_t>(0, limit));
}

Bytes Properties::anyBytes() {
    const auto byte = rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<uint8_t>());
    return *rc::gen::container<Bytes>(1 + below(kMaxInstructionBytes), byte);
}

FormCase Properties::anyCase() const {
    const FormCases& cases = forms_[below(forms_.size())];
    return cases.wandered(below(UINT32_MAX));
}

Bytes Properties::anyNearMiss() const {
    Bytes bytes = anyCase().bytes;
    for (size_t flips = 1 + below(3); flips > 0; --flips) {
        const size_t bit = below(bytes.size() * 8);
        bytes[bit / 8] ^= 1U << (bit % 8);
    }
    return bytes;
}

}  // namespace isax::test
