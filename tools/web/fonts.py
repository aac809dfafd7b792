"""Cuts Noto Sans CJK, and DejaVu Sans for the signs that it lacks, into the pieces that app/web/page/fonts.js fetches."""

import gzip
import hashlib
import io
import subprocess
from dataclasses import dataclass
from pathlib import Path

from fontTools.ttLib import TTFont

FAMILY = "Noto Sans CJK JP"
MONO = "Noto Sans Mono CJK JP"
SIGNS = "DejaVu Sans"
BLOCK_BITS = 10
LATIN_AND_JAPANESE = 1 | 1 << 17


@dataclass
class Piece:
    name: str
    files: list[Path]
    # Either the characters that it answers for, or their block.
    characters: str | None = None
    block: int | None = None


class Face:
    def __init__(self, cache: Path, family: str, style: str = "Regular") -> None:
        found = subprocess.check_output(["fc-match", "-f", "%{file}\n%{index}\n%{family}", f"{family}:{style.lower()}"], text=True)
        self.path, self.index, matched = found.split("\n")
        if family not in matched:
            raise SystemExit(f"The site needs the font {family}, which is not installed.")
        self.cache = cache
        self.style = style
        self.covered = {chr(code) for code in TTFont(self.path, fontNumber=int(self.index), lazy=True).getBestCmap()}

    def cut(self, characters: set[str], name: str) -> Path:
        """Qt keeps one font of each name, so every piece has its own."""
        path, index, style = self.path, self.index, self.style
        text = "".join(sorted(characters & self.covered))
        recipe = f"{Path(path).stat().st_size} {name} {style} {text}".encode() + Path(__file__).read_bytes()
        made = self.cache / f"font-{hashlib.sha1(recipe).hexdigest()[:12]}.bin"
        if not made.exists():
            command = ["hb-subset", path, f"--face-index={index}", "--text-file=-", "--output-file=/dev/stdout", "--layout-features=kern,liga,ccmp,mark",
                       "--name-IDs=*", "--notdef-outline", "--desubroutinize"]
            cut = subprocess.run(command, input=text.encode(), stdout=subprocess.PIPE, check=True).stdout
            font = TTFont(io.BytesIO(cut), recalcBBoxes=False, recalcTimestamp=False)
            for record in font["name"].names:
                if record.nameID in (1, 4, 6, 16):
                    record.string = f"{name}-{style}".replace(" ", "") if record.nameID == 6 else name
            # Qt takes a sign after a kanji only from a font that claims Japanese.
            font["OS/2"].ulCodePageRange1 |= LATIN_AND_JAPANESE
            renamed = io.BytesIO()
            font.save(renamed)
            made.with_suffix(".part").write_bytes(gzip.compress(renamed.getvalue(), mtime=0))
            made.with_suffix(".part").rename(made)
        return made


def everyday_japanese() -> set[str]:
    """JIS X 0208 up to the end of its first level: kana, signs and 2,965 kanji."""
    codes = (bytes([row, cell]) for row in range(0xA1, 0xD0) for cell in range(0xA1, 0xFF))
    return {character for code in codes for character in code.decode("euc_jp", "ignore")}


def cut_fonts(root: Path, cache: Path) -> list[Piece]:
    cache.mkdir(parents=True, exist_ok=True)
    regular, bold = Face(cache, FAMILY), Face(cache, FAMILY, "Bold")
    mono, signs = Face(cache, MONO), Face(cache, SIGNS)
    texts = [path for top in ("core", "ui", "app", "resources") for path in (root / top).rglob("*")
             if path.is_file() and "page" not in path.parts]
    used = {character for path in texts for character in path.read_text(encoding="utf-8", errors="ignore")}
    # With the words by which the language is chosen.
    english = {each for each in used if each < "\u2e80"} | set(map(chr, range(32, 256))) | set("日本語言")
    japanese = (used | set(map(chr, range(0x3000, 0x3100))) | set(map(chr, range(0xFF01, 0xFF5F)))) - english
    everyday = everyday_japanese() - english - japanese

    latin = [regular.cut(english, FAMILY), bold.cut(english, FAMILY), mono.cut(english, MONO),
             signs.cut(english - regular.covered, "Signs")]
    pieces = [
        Piece("en", latin, "".join(sorted(english))),
        Piece("ja", [regular.cut(japanese, "Japanese"), bold.cut(japanese, "Japanese")], "".join(sorted(japanese))),
        Piece("everyday", [regular.cut(everyday, "Everyday")], "".join(sorted(everyday))),
    ]
    blocks: dict[int, set[str]] = {}
    for character in (regular.covered | signs.covered) - english - japanese - everyday:
        if character > " ":
            blocks.setdefault(ord(character) >> BLOCK_BITS, set()).add(character)
    for block, characters in sorted(blocks.items()):
        shares = [(regular, characters & regular.covered, "Rare"), (signs, characters - regular.covered, "Signs")]
        pieces.append(Piece("rare", [face.cut(share, f"{name} {block}") for face, share, name in shares if share], block=block))
    return pieces
