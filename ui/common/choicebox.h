#pragma once

#include <QComboBox>
#include <span>

#include "core/base/choice.h"
#include "ui/qgis/convert.h"

namespace relocus::ui {

//! \brief A combo box of a table of Choice, whose keys are its items' data. It starts at the first.
template <class Value>
class ChoiceBox : public QComboBox {
 public:
  explicit ChoiceBox(std::span<const Choice<Value>> choices, QWidget* parent = nullptr)
      : QComboBox(parent), mChoices(choices) {
    for (const Choice<Value>& choice : choices)
      addItem(translated(choice.label), toQString(choice.key));
  }

  Value value() const { return mChoices[currentIndex()].value; }
  void setValue(const Value& value) { setCurrentIndex(indexOf(value)); }
  QString textOf(const Value& value) const { return itemText(indexOf(value)); }

 private:
  int indexOf(const Value& value) const { return findData(toQString(KeyOf(mChoices, value))); }

  std::span<const Choice<Value>> mChoices;
};

}  // namespace relocus::ui
