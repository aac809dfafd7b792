#pragma once

#include "app/features/features.h"
#include "ui/session/storage/shelf.h"

// Each of these is in the file of its name, with a script of the same name in page/.
namespace motionlab::web {

// Before the application is made.
void storeSettingsInBrowser();
std::unique_ptr<Shelf> makeStorageShelf();

// Before the window is made.
void installFonts();
void installKeyboard();
void installClipboard();
void installWindows();
void installScreenReader();

void installAddress(FullWindow& window);

} // namespace motionlab::web
