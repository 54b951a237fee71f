#pragma once

#include <regex.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace isax::test {

/// A POSIX extended regular expression, which compiles and matches many times faster than std::regex.
class Pattern {
public:
    explicit Pattern(const std::string& expression) {
        auto compiled = std::make_unique<regex_t>();
        if (regcomp(compiled.get(), expression.empty() ? "^" : expression.c_str(),
                    REG_EXTENDED | REG_NOSUB) != 0) {
            throw std::runtime_error("not a regular expression: " + expression);
        }
        compiled_.reset(compiled.release());
    }

    [[nodiscard]] bool foundIn(const std::string& text) const {
        return regexec(compiled_.get(), text.c_str(), 0, nullptr, 0) == 0;
    }

private:
    struct Free {
        void operator()(regex_t* compiled) const {
            regfree(compiled);
            delete compiled;
        }
    };

    std::unique_ptr<regex_t, Free> compiled_;
};

}  // namespace isax::test
