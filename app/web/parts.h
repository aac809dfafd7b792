#pragma once

#include "app/features/features.h"
#include "ui/session/storage/shelf.h"

// Each of these is in the file of its name.
namespace motionlab::web {

// Before the application is made.
void storeSettingsInBrowser();
std::unique_ptr<Shelf> makeStorageShelf();

// Before the window is made.
void quickenFills();
void installFonts();
void installKeyboard();
void installClipboard();
void installWindows();
void installScreenReader();

void installAddress(FullWindow& window);
// As each window is shown.
void paintToCanvas(QWidget& window);

} // namespace motionlab::web
