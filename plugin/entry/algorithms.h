#pragma once

#include <QCoreApplication>
#include <QList>
#include <QString>
#include <vector>

class QgsProcessingOutputDefinition;
class QgsProcessingParameterDefinition;

namespace relocus::plugin {

struct AlgorithmDescription {
  using Parameters = QList<QgsProcessingParameterDefinition*>;
  using Outputs = QList<QgsProcessingOutputDefinition*>;

  QString name;
  QString title;
  QString help;
  // The caller owns what these return.
  Parameters (*parameters)() = nullptr;
  Outputs (*outputs)() = nullptr;
};

//! \brief What Processing shows of each algorithm. plugin/module/algorithms.cpp runs them.
class Algorithms {
  Q_DECLARE_TR_FUNCTIONS(relocus::plugin::Algorithms)

 public:
  static std::vector<AlgorithmDescription> all();

 private:
  static AlgorithmDescription index();
  static AlgorithmDescription locate();
  static AlgorithmDescription georeference();
  static AlgorithmDescription batch();
  static AlgorithmDescription read();
  static AlgorithmDescription graphs();
  static AlgorithmDescription train();
  static AlgorithmDescription align();
};

}  // namespace relocus::plugin
