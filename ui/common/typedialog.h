#pragma once

#include <QDialog>
#include <map>
#include <string>

#include "ui/qgis/projecttypes.h"

class QTableWidget;

namespace relocus::ui {

/**
 * \brief A table in which type values that Relocus does not know are given classes.
 *
 * Accepting it stores the choices in the project, for projectAttributeOptions(). Earlier choices
 * are listed too, so that they can be changed.
 */
class TypeDialog : public QDialog {
  Q_OBJECT

 public:
  //! Takes ReadReport::unknown_types.
  explicit TypeDialog(const std::map<std::string, std::size_t>& unknownTypes,
                      QWidget* parent = nullptr);

  void accept() override;

 private:
  void addRow(const QString& type, const QString& count, const QString& className);

  QTableWidget* mTable;
};

}  // namespace relocus::ui
