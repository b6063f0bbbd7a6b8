#pragma once

#include <qgsprocessingalgorithm.h>

#include <filesystem>
#include <vector>

#include "core/io/file/output_file.h"
#include "ui/qgis/layersource.h"

namespace relocus::plugin {

//! \brief The values of an algorithm's parameters, as the core takes them. For the main thread.
class Arguments {
 public:
  Arguments(const QgsProcessingAlgorithm& algorithm, const QVariantMap& values,
            QgsProcessingContext& context);

  bool has(const QString& name) const;
  std::string text(const QString& name) const;
  double number(const QString& name) const;
  //! By its key or its position in the table that the parameter was made of.
  template <class Choices>
  auto choice(const QString& name, const Choices& choices) const {
    const std::string given = mValues.value(name).toString().toStdString();
    const auto* keyed = std::ranges::find(choices, given, &Choices::value_type::key);
    return keyed != choices.end() ? keyed->value : choices.at(position(name)).value;
  }
  bool flag(const QString& name) const;
  io::Crs crs(const QString& name) const;
  Box<LonLatSpace> region(const QString& name) const;
  //! With the classes that the user has assigned in the project.
  io::AttributeOptions attributeOptions() const;

  // These note the files, for policy().
  std::filesystem::path input(const QString& name);
  std::vector<ui::LayerSource> layers(const QString& name);
  //! The files of raster layers, each with the CRS that its layer has.
  std::vector<io::VectorSource> rasters(const QString& name);

  //! Empty if it is optional and not given. A layer is loaded afterwards, if the user asked for
  //! that.
  std::filesystem::path output(const QString& name);
  std::filesystem::path outputFolder(const QString& name);

  //! Naming a file is how one tells Processing to replace it, but the inputs so far are protected.
  const io::OutputPolicy& policy() const { return mPolicy; }

  //! The paths that output() has given, by name.
  const QVariantMap& results() const { return mResults; }

 private:
  int position(const QString& name) const;

  const QgsProcessingParameterDefinition* definition(const QString& name) const {
    return mAlgorithm.parameterDefinition(name);
  }

  const QgsProcessingAlgorithm& mAlgorithm;
  const QVariantMap& mValues;
  QgsProcessingContext& mContext;
  io::OutputPolicy mPolicy{io::IfExists::kReplace};
  QVariantMap mResults;
};

using TableStyler = void (*)(QgsVectorLayer*, const QString& table);

//! Has Processing's dialog add every table of a GeoPackage to the project; not so within a model.
//! \a style may be null.
void loadTables(const QString& path, TableStyler style, QgsProcessingContext& context);

}  // namespace relocus::plugin
