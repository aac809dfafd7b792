"""What the licences of the things linked into the site ask to be passed on with it."""

import html
import json
import shutil
import tarfile
from collections.abc import Iterator
from pathlib import Path

SYSTEM_NOTICES = {
    "GNU General Public License 3": "/usr/share/common-licenses/GPL-3",
    "GNU Lesser General Public License 3": "/usr/share/common-licenses/LGPL-3",
    "Noto Sans CJK": "/usr/share/doc/fonts-noto-cjk/copyright",
    "DejaVu Sans": "/usr/share/doc/fonts-dejavu-core/copyright",
    "minizip": "/usr/share/doc/libminizip-dev/copyright",
    "giflib": "/usr/share/doc/libgif-dev/copyright",
    "QR Code generator": "/usr/share/doc/libqrcodegen-dev/copyright",
}
SOURCE_PARTS = (".ci .clang-format .clang-tidy CMakeLists.txt CMakePresets.json LICENSE README.ja.md README.md "
                "app cmake core docs packaging resources run tests tools ui")


def qt_notices(sources: Path) -> Iterator[tuple[str, str]]:
    for listing in sorted(sources.glob("qt6-*/src/**/qt_attribution.json")):
        parts = json.loads(listing.read_text(encoding="utf-8"), strict=False)
        for part in parts if isinstance(parts, list) else [parts]:
            if part.get("QDocModule") not in ("qtcore", "qtgui", "qtsvg"):
                continue
            holders = part.get("Copyright", [])
            files = [listing.parent / name for name in [part.get("CopyrightFile"), part.get("LicenseFile"), *part.get("LicenseFiles", [])] if name]
            files = files or [sources / "qt6-base/LICENSES" / f"{part['LicenseId']}.txt"]
            texts = [file.read_text(encoding="utf-8", errors="replace") for file in files if file.is_file()]
            yield f"In Qt: {part['Name']}", "\n\n".join([*([holders] if isinstance(holders, str) else holders), part["License"], *texts])


def notices_html(root: Path, sources: Path, emscripten: Path) -> str:
    files = {"Motion Lab": root / "LICENSE", **{name: Path(path) for name, path in SYSTEM_NOTICES.items()},
             "Emscripten": emscripten / "LICENSE", "musl": emscripten / "system/lib/libc/musl/COPYRIGHT",
             "libc++": emscripten / "system/lib/libcxx/LICENSE.TXT"}
    notices = [(name, path.read_text(encoding="utf-8")) for name, path in files.items() if path.is_file()]
    return "\n".join(f"<details><summary>{html.escape(name)}</summary><pre>{html.escape(text)}</pre></details>"
                     for name, text in [*notices, *qt_notices(sources)])


def pack_sources(root: Path, sources: Path, site: Path) -> list[str]:
    """Returns the names of Qt's archives."""
    with tarfile.open(site / "motionlab-source.tar.gz", "w:gz", compresslevel=6) as archive:
        for part in SOURCE_PARTS.split():
            archive.add(root / part, f"motionlab/{part}",
                        filter=lambda entry: None if entry.name.endswith(("node_modules", "__pycache__")) else entry)
    return [Path(shutil.copy(each, site)).name for each in sorted(sources.glob("qt6-*/*.orig.tar.*"))]
