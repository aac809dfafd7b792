#include "core/sketch/library/native.h"

#include "core/sketch/parse/parser.h"
#include "core/text/strings.h"

namespace motionlab::sketch::library {

Choices::Choices(std::string_view names) : names_(words(names)) {
    for (const Dialect dialect : {Dialect::Processing, Dialect::P5}) {
        for (const std::string& title : names_) {
            const auto found = constants(dialect).find(title);
            constants_[dialect == Dialect::P5].push_back(found == constants(dialect).end() ? nullptr
                                                                                           : &found->second);
        }
    }
}

std::optional<int> Choices::find(const Call& c, int index) const {
    const std::vector<const Constant*>& known = constants_[!worldOf(c).isJava()];
    const auto found = std::ranges::find_if(known, [&](const Constant* constant) {
        return constant &&
               (constant->text.empty()
                    ? c[index].number() == constant->number
                    : c[index].is(Kind::Text) &&
                          std::ranges::equal(vm::text::view(c.vm.heap, c[index]), constant->text));
    });
    return found == known.end() ? std::nullopt : std::optional(static_cast<int>(found - known.begin()));
}

int Choices::of(const Call& c, int index) const {
    if (const std::optional<int> place = find(c, index))
        return *place;
    std::string list;
    for (std::size_t i = 0; i < names_.size(); ++i)
        if (constants_[!worldOf(c).isJava()][i])
            list += (list.empty() ? "" : ", ") + names_[i];
    note(c, {TRANSLATABLE("core", "This value has no effect here. Use one of these: %1."), {list}});
    return -1;
}

Value Choices::valueAt(const Call& c, int place) const {
    const Constant& constant = *constants_[!worldOf(c).isJava()][place];
    return constant.text.empty() ? constant.number : valueOf(c, constant.text);
}

void lack(std::string what) {
    throw vm::Fault{vm::Cause::Stopped, lacking(std::move(what))};
}

void note(const Call& c, Message message) {
    c.vm.charge(200);
    const vm::Instruction* site = c.vm.site();
    if (site && worldOf(c).noted.insert(site->line).second)
        worldOf(c).notes.push_back({std::move(message), c.vm.code->originOf(*site).span.place()});
}

} // namespace motionlab::sketch::library
