#pragma once

#include <QUndoCommand>
#include <functional>
#include <utility>

namespace relocus::ui {

//! \brief An undoable change of a value, which keeps the value from before and after.
template <class Value>
class ValueCommand : public QUndoCommand {
 public:
  ValueCommand(const QString& text, Value before, Value after,
               std::function<void(const Value&)> assign)
      : QUndoCommand(text),
        mBefore(std::move(before)),
        mAfter(std::move(after)),
        mAssign(std::move(assign)) {}

  void undo() override { mAssign(mBefore); }
  void redo() override { mAssign(mAfter); }

 private:
  Value mBefore;
  Value mAfter;
  std::function<void(const Value&)> mAssign;
};

}  // namespace relocus::ui
