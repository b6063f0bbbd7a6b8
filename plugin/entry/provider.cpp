#include "plugin/entry/provider.h"

#include <qgsapplication.h>
#include <qgsprocessingprovider.h>
#include <qgsprocessingregistry.h>

#include "plugin/entry/algorithms.h"
#include "plugin/entry/loader.h"

namespace relocus::plugin {
namespace {

const QString kProviderId = QStringLiteral("relocus");

QIcon providerIcon() { return QIcon(installedPath("share/relocus/icons/locate.svg")); }

//! \brief An algorithm that is described here, and run by the module.
class Algorithm : public QgsProcessingAlgorithm {
 public:
  explicit Algorithm(AlgorithmDescription description) : mDescription(std::move(description)) {}

  QString name() const override { return mDescription.name; }
  QString displayName() const override { return mDescription.title; }
  QString shortHelpString() const override { return mDescription.help; }
  QIcon icon() const override { return providerIcon(); }

  void initAlgorithm(const QVariantMap& /*configuration*/) override {
    for (QgsProcessingParameterDefinition* parameter : mDescription.parameters())
      addParameter(parameter);
    if (mDescription.outputs == nullptr) return;
    for (QgsProcessingOutputDefinition* output : mDescription.outputs()) addOutput(output);
  }

 protected:
  QgsProcessingAlgorithm* createInstance() const override { return new Algorithm(mDescription); }

  bool prepareAlgorithm(const QVariantMap& parameters, QgsProcessingContext& context,
                        QgsProcessingFeedback* /*feedback*/) override {
    QString error;
    Module* module = loadModule(error);
    if (module == nullptr) throw QgsProcessingException(error);
    mRun = module->prepareAlgorithm(*this, parameters, context);
    return true;
  }

  QVariantMap processAlgorithm(const QVariantMap& /*parameters*/, QgsProcessingContext& context,
                               QgsProcessingFeedback* feedback) override {
    QgsProcessingFeedback unheard;
    return mRun(context, feedback != nullptr ? *feedback : unheard);
  }

 private:
  AlgorithmDescription mDescription;
  AlgorithmRun mRun;
};

class Provider : public QgsProcessingProvider {
 public:
  QString id() const override { return kProviderId; }
  QString name() const override { return QStringLiteral("Relocus"); }
  QIcon icon() const override { return providerIcon(); }
  bool supportsNonFileBasedOutput() const override { return false; }
  QStringList supportedOutputRasterLayerExtensions() const override { return {"tif", "tiff"}; }

 protected:
  void loadAlgorithms() override {
    for (const AlgorithmDescription& description : Algorithms::all())
      addAlgorithm(new Algorithm(description));
  }
};

}  // namespace

void addProvider() {
  installTranslation();
  QgsProcessingRegistry* registry = QgsApplication::processingRegistry();
  if (registry->providerById(kProviderId) == nullptr) registry->addProvider(new Provider);
}

void removeProvider() { QgsApplication::processingRegistry()->removeProvider(kProviderId); }

}  // namespace relocus::plugin

//! For the Python packages through which qgis_process finds the provider.
extern "C" Q_DECL_EXPORT void relocus_add_provider() {
  if (relocus::plugin::claimProcess().isEmpty()) relocus::plugin::addProvider();
}
