#pragma once

#include <QString>
#include <QVariantMap>

class QgisInterface;
class QgsProcessingAlgorithm;
class QgsProcessingContext;
class QgsProcessingFeedback;

namespace relocus {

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

  //! Throws only QgsProcessingException. It runs on any thread.
  virtual QVariantMap runAlgorithm(const QgsProcessingAlgorithm& algorithm,
                                   const QVariantMap& parameters, QgsProcessingContext& context,
                                   QgsProcessingFeedback& feedback) = 0;
};

//! The type of `relocus_module`, which the module's library exports.
using ModuleFunction = Module* (*)();

}  // namespace relocus
