#pragma once

#include <QString>
#include <QVariantMap>
#include <functional>

class QgisInterface;
class QgsProcessingAlgorithm;
class QgsProcessingContext;
class QgsProcessingFeedback;

namespace relocus::plugin {

//! The work of an algorithm, for any thread. It gives the results.
using AlgorithmRun = std::function<QVariantMap(QgsProcessingContext&, QgsProcessingFeedback&)>;

/**
 * \brief What the entry library asks of the library that does the work.
 *
 * QGIS loads every library in its plugin folders when it starts. So the entry library holds only
 * actions and the descriptions of algorithms, and loads the module when one is first used.
 */
class Module {
 public:
  virtual ~Module() = default;

  //! Creates the dock if need be, and raises it. With \a withSample, it opens the sample.
  virtual void showDock(QgisInterface* qgis, const QString& id, bool withSample) = 0;
  //! Puts the docks' work into the project, and destroys them.
  virtual void closeDocks() = 0;

  //! Reads the parameters, on the context's thread. It and the run throw only
  //! QgsProcessingException.
  virtual AlgorithmRun prepareAlgorithm(const QgsProcessingAlgorithm& algorithm,
                                        const QVariantMap& parameters,
                                        QgsProcessingContext& context) = 0;
};

//! The type of `relocus_module`, which the module's library exports.
using ModuleFunction = Module* (*)();

}  // namespace relocus::plugin
