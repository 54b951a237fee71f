#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/setting.h"

namespace isax {

/// The keys that make one form, gathered layer by layer from its format, signature, instruction and encoding.
class Recipe {
public:
    /// Refuses a key that is neither a form's nor one of `ownKeys`, which the caller reads itself.
    void add(const Setting& layer, std::initializer_list<std::string_view> ownKeys = {});
    void addFormat(const Setting& format);
    /// A format laid over the first, whose operands replace those of the same name.
    void appendFormat(const Setting& format);

    [[nodiscard]] const Setting& settings() const { return settings_; }
    /// The words that the layers have added up under `key`.
    [[nodiscard]] std::vector<std::string> words(std::string_view key) const {
        return settings_.wordsOf(key);
    }
    [[nodiscard]] bool lists(std::string_view key, std::string_view word) const;

private:
    void addKey(const Setting& entry);

    Setting settings_;
};

/// Lays an operand's properties, or a class name that is short for them, over `properties`.
void refineOperand(Setting& properties, const Setting& refinement);

}  // namespace isax
