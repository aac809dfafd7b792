#pragma once

#include <QWidget>

namespace motionlab {

// Past this, the squares are too small to scan from the back of a room.
inline constexpr qsizetype longestScannedLink = 1200;

// False if the program was built without the library.
bool canShowQrCodes();
// Covers the window with the address's code, until a key or a tap.
void showQrCode(QWidget& window, const QString& address);

} // namespace motionlab
