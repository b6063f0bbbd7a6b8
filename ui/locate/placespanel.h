#pragma once

#include <QWidget>

#include "ui/locate/searchresult.h"

class QCheckBox;
class QgsDoubleSpinBox;
class QgsMapCanvas;
class QLabel;
class QListWidget;
class QProgressBar;
class QToolButton;

namespace relocus::ui {

//! \brief Lists the places that a search has found, says how sure it is, and takes hints.
class PlacesPanel : public QWidget {
  Q_OBJECT

 public:
  explicit PlacesPanel(QgsMapCanvas* canvas, QWidget* parent = nullptr);

  const SearchResult& result() const { return mResult; }
  void setResult(SearchResult result);
  //! Says something in place of the verdict, such as what to do first.
  void setStatus(const QString& text);
  void setBusy(bool busy);
  void setProgress(double percent);

  //! The index of the highlighted place, or -1.
  int current() const;
  void setCurrent(int place);

  locate::LocateOptions options() const;
  //! If not, the marks alone are searched for.
  bool readsPicture() const;
  QJsonObject hintsToJson() const;
  void setHints(const QJsonObject& json);

 signals:
  void searchRequested();
  void cancelRequested();
  //! By the user.
  void chosen(int place);

 private:
  QWidget* createHints();
  QString describe(const jobs::ScanPlace& place) const;

  QgsMapCanvas* mCanvas;
  SearchResult mResult;
  QProgressBar* mSureness;
  QLabel* mStatus;
  QListWidget* mList;
  QToolButton* mCancel;
  QCheckBox* mReadsPicture;
  QCheckBox* mInExtent;
  QgsDoubleSpinBox* mLeastScale;
  QgsDoubleSpinBox* mMostScale;
  std::optional<Box<LonLatSpace>> mRegion;
};

//! Never rounds a doubt up to 100%.
QString confidenceText(double confidence);

}  // namespace relocus::ui
