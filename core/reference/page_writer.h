#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/reference/reference.h"

namespace isax {

/// Adds blocks to a page, linking whatever has a page of its own.
class PageWriter {
public:
    PageWriter(const Reference& reference, Page& page, std::span<const Target* const> shown)
        : reference_(reference), page_(page), shown_(shown) {}

    [[nodiscard]] const Reference& reference() const { return reference_; }
    [[nodiscard]] const std::string& name() const { return page_.address.name; }
    Page& page() { return page_; }

    /// Of the targets that a query names, those that are shown, or all if none is. Oldest first.
    [[nodiscard]] std::vector<const Target*> targets(const std::string& sql) const;

    template <typename Block>
    void add(Block block) {
        page_.blocks.emplace_back(std::move(block));
    }
    /// Paragraphs and indented listings, as the definitions write them.
    void addProse(const std::string& text, bool callout = false);
    /// "Heading", then links parted by commas; nothing if there are none.
    void addLinks(const std::string& heading, Address::Kind kind, const std::vector<std::string>& names);
    void addErrata();
    void addSeeAlso(std::vector<std::string> otherPaths = {});

    /// Text whose backquoted parts are code.
    [[nodiscard]] RichText inlineProse(std::string_view text) const;
    /// An example of each of the forms, with its operands.
    [[nodiscard]] Page::Encodings encodings(const Target& target, std::span<const Form* const> forms,
                                            Page::Encodings others) const;

private:
    const Reference& reference_;
    Page& page_;
    std::span<const Target* const> shown_;
};

inline RichText plain(std::string text, Run::Style style = Run::Style::Plain) {
    return {{std::move(text), style}};
}

inline RichText linkTo(Address::Kind kind, const std::string& name) {
    return {
        {name, kind == Address::Kind::Format ? Run::Style::Plain : Run::Style::Code, Address{kind, name}}};
}

void writeInstructionPage(PageWriter& writer);
void writeFormatPage(PageWriter& writer);
void writeClassPage(PageWriter& writer);
/// For a role or a modifier.
void writeOperandPage(PageWriter& writer);

}  // namespace isax
