#include "core/sim/exercise/answer.h"

#include "core/rule/slots.h"
#include "core/sketch/machine.h"

#include <algorithm>

namespace motionlab {

namespace {

Message missing(const rule::Declaration& given) {
    return {TRANSLATABLE("core", "The exercise needs the name “%1”. Declare it at the top of the "
                                 "rule, as the starting rule does."),
            {given.name}};
}

Message ofAnotherKind(const rule::Declaration& given) {
    return {TRANSLATABLE("core", "“%1” must hold the same kind of value as in the starting rule."),
            {given.name}};
}

class RuleAnswer : public Answer {
public:
    explicit RuleAnswer(rule::SharedProgram program) : program_(std::move(program)) {}

    std::optional<Problem> start(const rule::Setup& setup) override {
        Result<rule::Machine> started = rule::Machine::start(program_, setup);
        if (!started)
            return started.problem();
        machine_ = std::move(*started);
        return std::nullopt;
    }

    std::optional<Problem> step(const rule::Input& input) override { return machine_->step(input); }

    [[nodiscard]] std::optional<Message> troubleWith(const rule::Declaration& given) const override {
        const rule::Declaration* found = program_->find(given.name);
        if (!found || found->type != given.type)
            return found ? ofAnotherKind(given) : missing(given);
        // A list that nothing is ever added to has no fields, and fails for being empty.
        for (const rule::Field& field : given.fields) {
            if (!found->fields.empty() && std::ranges::count(found->fields, field) == 0)
                return Message{TRANSLATABLE("core", "Each item of “%1” needs “%2”, as in the starting rule."),
                               {given.name, field.name}};
        }
        return std::nullopt;
    }

    [[nodiscard]] int frame() const override { return machine_->frame(); }
    [[nodiscard]] rule::Input input() const override { return machine_->input(); }
    [[nodiscard]] std::int64_t work() const override {
        return machine_->work() + static_cast<std::int64_t>(machine_->bytes() / 64);
    }
    [[nodiscard]] std::optional<rule::Value> valueOf(const rule::Declaration& given) const override {
        return machine_->get(given.name);
    }

    [[nodiscard]] std::vector<double> rowsOf(const std::string& list,
                                             const std::vector<rule::Field>& fields) const override {
        const std::vector<rule::Table> lists = machine_->snapshot().lists;
        const std::string& sameAs = std::ranges::find(lists, list, &rule::Table::name)->sameAs;
        const rule::Table& table =
            *std::ranges::find(lists, sameAs.empty() ? list : sameAs, &rule::Table::name);
        std::map<std::string_view, std::size_t> offsets;
        std::size_t rowLength = 0;
        for (const rule::Field& field : table.fields) {
            offsets[field.name] = rowLength;
            rowLength += rule::widthOf(field.type);
        }
        std::vector<double> numbers;
        for (std::size_t row = 0; row < table.numbers.size(); row += rowLength)
            for (const rule::Field& field : fields)
                for (int part = 0; part < rule::widthOf(field.type); ++part)
                    numbers.push_back(table.numbers[row + offsets[field.name] + part]);
        return numbers;
    }

private:
    rule::SharedProgram program_;
    std::optional<rule::Machine> machine_;
};

// Nobody sees the picture, so any measure will do.
class NoPlatform : public drawing::Platform {
public:
    void paint(const drawing::Drawing& /*drawing*/, drawing::Bitmap& /*bitmap*/) override {}
    drawing::FontMetrics metricsOf(const drawing::Font& font) override {
        return {font.size, 0, font.size, 0, font.size};
    }
    double widthOf(const drawing::Lettering& lettering) override {
        return lettering.font.size * static_cast<double>(lettering.letters.size()) / 2;
    }
    std::optional<drawing::Colour> namedColour(const std::string& /*name*/) override {
        return drawing::opaque;
    }
    Result<drawing::Bitmap> loadImage(const std::string& /*name*/, bool /*followsProfile*/) override {
        return drawing::Bitmap{1, 1, {drawing::opaque}};
    }
    Result<std::u16string> loadText(const std::string& /*name*/) override { return refusal(); }
    Result<std::string> loadFont(const std::string& name) override { return name; }
    Result<std::vector<std::vector<int>>> match(std::u16string_view /*pattern*/,
                                                std::u16string_view /*flags*/, std::u16string_view /*text*/,
                                                int /*from*/, int /*most*/) override {
        return std::vector<std::vector<int>>();
    }
    Result<drawing::Rows> rowsOf(std::u16string_view /*text*/, drawing::DataFormat /*format*/) override {
        return refusal();
    }
    std::u16string withCase(std::u16string_view text, bool /*upper*/) override {
        return std::u16string(text);
    }

private:
    static Problem refusal() {
        return {{TRANSLATABLE("core", "An answer to an exercise cannot read files.")}};
    }
};

class SketchAnswer : public Answer {
public:
    explicit SketchAnswer(sketch::SharedProgram program) : program_(std::move(program)) {}

    std::optional<Problem> start(const rule::Setup& setup) override {
        sketch::Setup given{.platform = std::make_shared<NoPlatform>(),
                            .seed = static_cast<std::int64_t>(setup.seed),
                            .keepsPictures = false,
                            .workShare = 0.01,
                            .size = setup.size};
        for (const auto& [name, value] : setup.overrides) {
            if (const Vec2* vector = std::get_if<Vec2>(&value))
                given.settings.insert(given.settings.end(),
                                      {{name + ".x", vector->x}, {name + ".y", vector->y}});
            else if (!std::holds_alternative<Vec3>(value))
                given.settings.push_back({name, std::holds_alternative<bool>(value)
                                                    ? std::get<bool>(value)
                                                    : std::get<double>(value)});
        }
        take(setup.input);
        return machine_.emplace(program_, given).start();
    }

    std::optional<Problem> step(const rule::Input& input) override {
        take(input);
        sketch::Input given{input_.mouse,
                            input.mousePressed ? sketch::Input::Button::Left : sketch::Input::Button::None};
        for (const auto& [down, key] : {std::pair(input.keyLeft, "ArrowLeft"),
                                        {input.keyRight, "ArrowRight"},
                                        {input.keyUp, "ArrowUp"},
                                        {input.keyDown, "ArrowDown"}})
            if (down)
                given.keys.emplace_back(key);
        return machine_->step(given);
    }

    [[nodiscard]] std::optional<Message> troubleWith(const rule::Declaration& given) const override {
        const std::optional<sketch::Part> part = machine_->part(given.name);
        if (!part)
            return missing(given);
        const bool fits = given.type == rule::Type::List ? part->kind == sketch::Part::Kind::List
                                                         : valueOf(given).has_value();
        return fits ? std::nullopt : std::optional(ofAnotherKind(given));
    }

    [[nodiscard]] int frame() const override { return machine_->frame(); }
    [[nodiscard]] rule::Input input() const override { return input_; }
    // Most of it is for drawing, which is left undone.
    [[nodiscard]] std::int64_t work() const override { return machine_->workDone() / 32; }

    [[nodiscard]] std::optional<rule::Value> valueOf(const rule::Declaration& given) const override {
        const sketch::Part part = machine_->part(given.name).value_or(sketch::Part());
        if (given.type == rule::Type::List || given.type == rule::Type::Vector3 ||
            !std::isfinite(part.numbers.x + part.numbers.y) ||
            part.kind !=
                (given.type == rule::Type::Vector2 ? sketch::Part::Kind::Vector : sketch::Part::Kind::Number))
            return std::nullopt;
        return given.type == rule::Type::Vector2   ? rule::Value(part.numbers)
               : given.type == rule::Type::Boolean ? rule::Value(part.numbers.x != 0)
                                                   : part.numbers.x;
    }

    [[nodiscard]] std::vector<double> rowsOf(const std::string& list,
                                             const std::vector<rule::Field>& fields) const override {
        constexpr int mostRows = 5000;
        std::vector<double> numbers;
        for (const sketch::Part& item : machine_->parts(list, mostRows)) {
            for (const rule::Field& field : fields) {
                const Vec2 held =
                    machine_->part(list + item.name + '.' + field.name).value_or(sketch::Part()).numbers;
                for (int part = 0; part < rule::widthOf(field.type); ++part)
                    numbers.push_back(!std::isfinite(held.x + held.y) ? 0 : part == 0 ? held.x : held.y);
            }
        }
        return numbers;
    }

private:
    // Processing's pointer is always on a whole pixel.
    void take(const rule::Input& input) {
        input_ = input;
        if (program_->source.dialect == Dialect::Processing)
            input_.mouse = {std::round(input.mouse.x), std::round(input.mouse.y)};
    }

    sketch::SharedProgram program_;
    std::optional<sketch::Machine> machine_;
    rule::Input input_;
};

} // namespace

std::unique_ptr<Answer> answerOf(rule::SharedProgram program) {
    return std::make_unique<RuleAnswer>(std::move(program));
}

std::unique_ptr<Answer> answerOf(sketch::SharedProgram program) {
    return std::make_unique<SketchAnswer>(std::move(program));
}

} // namespace motionlab
