#pragma once

#include <qgsprocessingparameters.h>

#include <QCoreApplication>
#include <QStringList>

#include "core/base/choice.h"

namespace relocus::plugin {

/**
 * \brief A parameter for a table of Choice, whose first row is the default.
 *
 * Scripts may give a key. Dialogs and saved models give a position, as with any enumeration.
 */
class ChoiceParameter : public QgsProcessingParameterEnum {
 public:
  template <class Choices>
  ChoiceParameter(const QString& name, const QString& title, const Choices& choices)
      : QgsProcessingParameterEnum(name, title, {}, false, 0) {
    QStringList labels;
    for (const auto& choice : choices) {
      labels << QCoreApplication::translate("Core", choice.label);
      mKeys << QString::fromStdString(std::string(choice.key));
    }
    setOptions(labels);
  }

  QgsProcessingParameterDefinition* clone() const override { return new ChoiceParameter(*this); }

  bool checkValueIsAcceptable(const QVariant& input, QgsProcessingContext* context) const override {
    return mKeys.contains(input.toString()) ||
           QgsProcessingParameterEnum::checkValueIsAcceptable(input, context);
  }

 private:
  QStringList mKeys;
};

}  // namespace relocus::plugin
