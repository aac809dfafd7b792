"""Puts the compiled program, the page, the fonts and the notices together as a folder of static files."""

import argparse
import hashlib
import json
import shutil
import subprocess
import tempfile
from pathlib import Path
from string import Template

from fonts import Piece, cut_fonts
from notices import notices_html, pack_sources

ROOT = Path(__file__).resolve().parents[2]
PAGE = ROOT / "app/web/page"
ICON = ROOT / "resources/icons/motionlab.svg"


def entry_of(file: Path) -> dict[str, str | int]:
    return {"name": file.name, "size": file.stat().st_size}


def bundle_scripts(folder: Path, program: Path, pieces: list[Piece]) -> None:
    fonts = [{**vars(piece), "files": [entry_of(file) for file in piece.files]} for piece in pieces]
    with tempfile.TemporaryDirectory() as scratch:
        scripts = Path(shutil.copytree(PAGE, f"{scratch}/page"))
        (scripts / "motionlab.js").write_text(program.read_text() + "\nexport default motionlab_entry;\n")
        (scripts / "contents.js").write_text(f"export const programFile = {json.dumps(entry_of(folder / 'program.bin'))};\n"
                                             f"export const fontPieces = {json.dumps(fonts)};\n")
        subprocess.run(["esbuild", scripts / "start.js", "--bundle", "--minify", "--format=esm", "--charset=utf8",
                        "--log-level=error", f"--outfile={folder}/start.js"], check=True)


def fill_folder(folder: Path, program: Path, pieces: list[Piece]) -> None:
    folder.mkdir(parents=True)
    for font in (font for piece in pieces for font in piece.files):
        shutil.copy(font, folder)
    # Not .gz, which some servers would unpack on the way.
    # This packs 4% smaller than zlib.
    packed = subprocess.check_output(["libdeflate-gzip", "-12"], input=program.with_suffix(".wasm").read_bytes())
    (folder / "program.bin").write_bytes(packed)
    bundle_scripts(folder, program, pieces)
    shutil.copy(ICON, folder / "icon.svg")
    for size in (192, 512):
        subprocess.run(["rsvg-convert", f"--width={size}", f"--output={folder}/icon-{size}.png", ICON], check=True)


def fingerprint(files: list[Path]) -> str:
    return hashlib.sha1(b"".join(file.read_bytes() for file in sorted(files))).hexdigest()[:10]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("program", "site", "cache", "sources", "emscripten"):
        parser.add_argument(f"--{name}", type=Path, required=True)
    parser.add_argument("--qt-version", required=True)
    options = parser.parse_args()
    site: Path = options.site

    shutil.rmtree(site, ignore_errors=True)
    pieces = cut_fonts(ROOT, options.cache)
    fill_folder(site / "app", options.program, pieces)
    # Each version has a folder of its own, so that no cache can mix two.
    version = fingerprint([*(site / "app").iterdir(), *PAGE.iterdir()])
    folder = (site / "app").rename(site / f"app-{version}")
    archives = pack_sources(ROOT, options.sources, site)
    qt_links = [f'<a href="{name}">{name}</a>' for name in archives] or ['<a href="https://download.qt.io/archive/qt/">download.qt.io</a>']
    blanks = {
        "folder": folder.name,
        "style": (PAGE / "page.css").read_text(),
        "icon": ICON.read_text(),
        "qt_version": options.qt_version,
        "qt_sources": "Qt: " + ", ".join(qt_links),
        "notices": notices_html(ROOT, options.sources, options.emscripten),
    }
    pages = ["index.html", "manifest.json", "licences.html"]
    for name in pages:
        (site / name).write_text(Template((PAGE / name).read_text(encoding="utf-8")).substitute(blanks), encoding="utf-8")
    rare = {file.name for piece in pieces if piece.name == "rare" for file in piece.files}
    essentials = pages + [f"{folder.name}/{file.name}" for file in sorted(folder.iterdir()) if file.name not in rare]
    (site / "worker.js").write_text(f'const version = "{version}";\nconst essentials = {json.dumps(essentials)};\n' + (PAGE / "worker.js").read_text())


if __name__ == "__main__":
    main()
