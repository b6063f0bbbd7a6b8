#pragma once

#include <QWidget>
#include <optional>

#include "core/archive/archive.h"
#include "ui/common/taskrunner.h"

class QComboBox;

namespace relocus::ui {

//! \brief Chooses an archive: a recent one, one on the disk, or one built from the project's
//! layers.
class ArchiveChooser : public QWidget {
  Q_OBJECT

 public:
  explicit ArchiveChooser(QWidget* parent = nullptr);

  //! The folder that was chosen, even if it cannot be opened at present.
  const QString& path() const { return mPath; }
  //! An empty path chooses none. Emits failed() if it is no archive.
  void setPath(const QString& path);
  const std::optional<archive::Archive>& archive() const { return mArchive; }

 signals:
  void archiveChanged();
  // These carry plain text for the user.
  void failed(const QString& message);
  void built(const QString& message);

 private:
  void browse();
  void build();
  void fineTune();
  void listRecent();
  QString summary() const;

  QComboBox* mRecent;
  TaskRunner* mBuilder;
  QString mPath;
  std::optional<archive::Archive> mArchive;
};

}  // namespace relocus::ui
