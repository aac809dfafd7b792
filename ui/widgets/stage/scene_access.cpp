#include "ui/widgets/stage/scene_access.h"

#include "ui/widgets/common/announce.h"
#include "ui/widgets/stage/scene.h"

#include <QAccessibleWidget>
#include <QPointer>

#include <algorithm>

namespace motionlab {
namespace {

int focusedObjectOf(const Scene& scene) {
    const std::vector<StageObject> objects = scene.objects();
    const auto focused = std::ranges::find(objects, true, &StageObject::focused);
    return focused == objects.end() ? -1 : static_cast<int>(focused - objects.begin());
}

class AccessibleStageObject : public QAccessibleInterface {
public:
    AccessibleStageObject(Scene* scene, int index) : scene_(scene), index_(index) {}

    [[nodiscard]] int index() const { return index_; }
    [[nodiscard]] bool isValid() const override { return scene_ && index_ < std::ssize(scene_->objects()); }
    [[nodiscard]] QObject* object() const override { return nullptr; }
    [[nodiscard]] QAccessibleInterface* parent() const override {
        return QAccessible::queryAccessibleInterface(scene_);
    }
    [[nodiscard]] QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    [[nodiscard]] QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    [[nodiscard]] int childCount() const override { return 0; }
    [[nodiscard]] int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    [[nodiscard]] QAccessible::Role role() const override { return QAccessible::Graphic; }
    void setText(QAccessible::Text /*which*/, const QString& /*text*/) override {}

    [[nodiscard]] QString text(QAccessible::Text which) const override {
        if (which == QAccessible::Name)
            return described().name;
        // Some screen readers speak a graphic's description but not its value.
        return which == QAccessible::Value || which == QAccessible::Description ? described().value
                                                                                : QString();
    }

    [[nodiscard]] QRect rect() const override {
        if (!scene_)
            return {};
        const QPointF at = scene_->toWidget(described().at);
        const QPointF inside(std::clamp<double>(at.x(), 0, scene_->width()),
                             std::clamp<double>(at.y(), 0, scene_->height()));
        return {scene_->mapToGlobal(inside.toPoint()) - QPoint(20, 20), QSize(40, 40)};
    }

    [[nodiscard]] QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = true;
        state.focused = described().focused && scene_->hasFocus();
        return state;
    }

private:
    [[nodiscard]] StageObject described() const {
        return isValid() ? scene_->objects()[index_] : StageObject{};
    }

    QPointer<Scene> scene_;
    int index_;
};

class AccessibleScene : public QAccessibleWidget {
public:
    explicit AccessibleScene(Scene* scene) : QAccessibleWidget(scene, QAccessible::Canvas) {}
    ~AccessibleScene() override {
        for (const auto& [index, id] : children_)
            QAccessible::deleteAccessibleInterface(id);
    }

    [[nodiscard]] int childCount() const override {
        return scene() ? static_cast<int>(scene()->objects().size()) : 0;
    }

    [[nodiscard]] QAccessibleInterface* child(int index) const override {
        if (index < 0 || index >= childCount())
            return nullptr;
        if (!children_.contains(index))
            children_[index] =
                QAccessible::registerAccessibleInterface(new AccessibleStageObject(scene(), index));
        return QAccessible::accessibleInterface(children_[index]);
    }

    [[nodiscard]] int indexOfChild(const QAccessibleInterface* candidate) const override {
        const auto* object = dynamic_cast<const AccessibleStageObject*>(candidate);
        return object && object->parent() == this ? object->index() : -1;
    }

    [[nodiscard]] QAccessibleInterface* focusChild() const override {
        return scene() && scene()->hasFocus() ? child(focusedObjectOf(*scene())) : nullptr;
    }

    // Orca speaks an object when the focus comes to it, and after that only what is announced.
    void tellOfFocus() {
        QAccessibleInterface* focused = focusChild();
        if (!focused)
            return;
        const QString value = focused->text(QAccessible::Value);
        const bool changed = std::exchange(valueTold_, value) != value;
        if (std::exchange(focusTold_, indexOfChild(focused)) != indexOfChild(focused)) {
            // The first two refresh what the screen reader remembers of it.
            for (const auto type :
                 {QAccessible::NameChanged, QAccessible::DescriptionChanged, QAccessible::Focus}) {
                QAccessibleEvent event(focused, type);
                QAccessible::updateAccessibility(&event);
            }
        } else if (changed) {
            announceFrom(scene(), value);
        }
    }

private:
    // Null while the scene is being destroyed.
    [[nodiscard]] Scene* scene() const { return qobject_cast<Scene*>(object()); }

    mutable std::map<int, QAccessible::Id> children_;
    int focusTold_ = -1;
    QString valueTold_;
};

QAccessibleInterface* makeAccessibleScene(const QString& /*className*/, QObject* object) {
    auto* scene = qobject_cast<Scene*>(object);
    return scene ? new AccessibleScene(scene) : nullptr;
}

} // namespace

void installSceneAccessibility() {
    // Qt ignores a factory that it already has.
    QAccessible::installFactory(makeAccessibleScene);
}

void announceFocusIn(Scene& scene) {
    if (!QAccessible::isActive())
        return;
    if (auto* whole = dynamic_cast<AccessibleScene*>(QAccessible::queryAccessibleInterface(&scene)))
        whole->tellOfFocus();
}

} // namespace motionlab
