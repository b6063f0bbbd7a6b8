#pragma once

#include <QPushButton>

namespace relocus {

//! A push button with an object name, connected to a slot or function of the receiver.
template <class Receiver, class Slot>
QPushButton* makeAreasButton(const char* name, const QString& text, Receiver* receiver, Slot slot) {
  auto* button = new QPushButton(text);
  button->setObjectName(name);
  QObject::connect(button, &QPushButton::clicked, receiver, slot);
  return button;
}

}  // namespace relocus
