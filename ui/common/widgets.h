#pragma once

#include <QLabel>
#include <QPushButton>

namespace relocus::ui {

//! A label that wraps, and shows a user's text as it is.
inline QLabel* makeTextLabel(const QString& name = {}, const QString& text = {}) {
  auto* label = new QLabel(text);
  label->setObjectName(name);
  label->setTextFormat(Qt::PlainText);
  label->setWordWrap(true);
  return label;
}

//! A push button with an object name, connected to a slot or function of the receiver.
template <class Receiver, class Slot>
QPushButton* makeButton(const char* name, const QString& text, Receiver* receiver, Slot slot) {
  auto* button = new QPushButton(text);
  button->setObjectName(name);
  QObject::connect(button, &QPushButton::clicked, receiver, slot);
  return button;
}

}  // namespace relocus::ui
